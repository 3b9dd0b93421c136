import type { Offense } from './book.js';
import type { BattlePosition, CardFace, Place } from './card.js';
import type { Dice, LifeChange, Phase, Result } from './duel.js';
import type { Seat, Team } from './seats.js';

/** Why a player came in. `opening` is the change of turn player in turns 1 to 4. */
export type TagReason = 'opening' | 'tag' | 'hot-tag' | 'elimination' | 'penalty' | 'ruling';

/** Why Life Points changed: the kind of a reported change, an attack or battle, a penalty or a ruling. */
export type LifeReason = LifeChange['kind'] | 'battle' | 'penalty' | 'ruling';

/** Why a player is out. */
export type EliminationReason = 'lp' | 'deck-out' | 'concession' | 'ruling';

/** Why a card moved. `replaced` is a Field Spell that made way for another, and `unequipped` a card that lost its monster. */
export type MoveReason =
  | 'normal-summon'
  | 'special-summon'
  | 'set'
  | 'activation'
  | 'token'
  | 'tribute'
  | 'material'
  | 'attached'
  | 'detached'
  | 'control'
  | 'destroyed'
  | 'replaced'
  | 'unequipped'
  | 'hand-limit'
  | 'elimination'
  | 'effect';

/** Why a monster changed position. */
export type PositionReason = 'player' | 'flip-summon' | 'battle' | 'effect';

/** A monster in a battle. */
export interface Combatant {
  /** Its id. */
  readonly card: string;
  /** What it is. */
  readonly face: CardFace;
  /** The ATK or DEF that it fought with. */
  readonly value: number;
}

/** Events about turns, tags, Life Points, coins and dice. A `rolled` event without a winner is a tie. */
export type DuelEvent =
  | { readonly type: 'turn-started'; readonly turn: number; readonly team: Team }
  | { readonly type: 'window-opened'; readonly team: Team }
  | { readonly type: 'phase-entered'; readonly phase: Phase }
  | { readonly type: 'opening-ended' }
  | { readonly type: 'rolled'; readonly dice: Dice; readonly winner: Team | null }
  | { readonly type: 'start-chosen'; readonly team: Team; readonly starter: Seat; readonly first: Team | null }
  | { readonly type: 'tagged-in'; readonly player: Seat; readonly reason: TagReason }
  | { readonly type: 'attacked'; readonly player: Seat; readonly target: Seat; readonly damage: number }
  | { readonly type: 'action-card-used'; readonly player: Seat; readonly card: string }
  | {
      readonly type: 'lp-changed';
      readonly player: Seat;
      readonly from: number;
      readonly to: number;
      readonly reason: LifeReason;
      readonly source?: string;
    }
  | {
      readonly type: 'tossed';
      readonly results: readonly ('heads' | 'tails' | number)[];
      readonly reported: boolean;
    }
  | { readonly type: 'eliminated'; readonly player: Seat; readonly reason: EliminationReason }
  | { readonly type: 'game-ended'; readonly result: Result };

/**
 * Events about cards. `face` is `null` for a card that stayed hidden, and an id is `null` in a hand or Deck
 * unless the card has been excavated.
 *
 * - `card-moved`: `was` and `card` are its ids before and after. A Token comes `from`, and goes `to`, `null`. `by` is
 *   who Normal Summoned it to another player's field.
 * - `battle-paused`: a face-down defender turned out to have no known DEF; report the battle again with it.
 * - `stats-changed`: `null` is the printed value. `level` is there if the play changed it.
 * - `excavated`: `cards` are top first, and empty without decks.
 * - `counters-changed`: `count` is how many of that name the card now has.
 */
export type FieldEvent =
  | {
      readonly type: 'card-moved';
      readonly reason: MoveReason;
      readonly owner: Seat;
      readonly face: CardFace | null;
      readonly from: Place | null;
      readonly to: Place | null;
      readonly was: string | null;
      readonly card: string | null;
      readonly position: BattlePosition | null;
      readonly by?: Seat;
    }
  | {
      readonly type: 'activated';
      readonly player: Seat;
      readonly card: string | null;
      readonly face: CardFace;
      readonly at: Place;
    }
  | {
      readonly type: 'revealed';
      readonly player: Seat;
      readonly card: string | null;
      readonly face: CardFace;
      readonly at: Place;
    }
  | {
      readonly type: 'position-changed';
      readonly card: string;
      readonly face: CardFace;
      readonly seat: Seat;
      readonly position: BattlePosition;
      readonly reason: PositionReason;
    }
  | {
      readonly type: 'stats-changed';
      readonly card: string;
      readonly face: CardFace;
      readonly atk: number | null;
      readonly def: number | null;
      readonly level?: number | null;
    }
  | {
      readonly type: 'battled';
      readonly player: Seat;
      readonly target: Seat;
      readonly attacker: Combatant;
      readonly defender: Combatant | null;
    }
  | { readonly type: 'battle-paused'; readonly card: string; readonly face: CardFace }
  | { readonly type: 'drew'; readonly player: Seat; readonly count: number }
  | { readonly type: 'shuffled'; readonly player: Seat }
  | { readonly type: 'searched'; readonly player: Seat }
  | {
      readonly type: 'excavated';
      readonly player: Seat;
      readonly seat: Seat;
      readonly count: number;
      readonly cards: readonly { readonly card: string; readonly face: CardFace }[];
    }
  | { readonly type: 'shown'; readonly player: Seat; readonly seat: Seat; readonly zone: 'hand' | 'extra-deck' }
  | {
      readonly type: 'counters-changed';
      readonly card: string;
      readonly face: CardFace;
      readonly name: string;
      readonly change: number;
      readonly count: number;
    }
  | {
      readonly type: 'equipped';
      readonly card: string;
      readonly face: CardFace;
      readonly to: { readonly card: string; readonly face: CardFace };
    }
  | {
      readonly type: 'described';
      readonly player: Seat;
      readonly card: string | null;
      readonly face: CardFace | null;
      readonly at: Place;
    };

/**
 * Events about penalties and rulings. In an `offense` that the engine judged, `player` is the offender and `reason` is
 * `null`; in one from the referee it is the other way round. `tag-forced` is a forced tag that has to wait.
 * `corrected` comes before the events of a play that the referee made in `player`'s name.
 */
export type RefereeEvent =
  | {
      readonly type: 'offense';
      readonly team: Team;
      readonly offense: Offense | null;
      readonly level: number;
      readonly player: Seat | null;
      readonly reason: string | null;
    }
  | { readonly type: 'tag-forced'; readonly player: Seat }
  | { readonly type: 'battle-skipped'; readonly team: Team }
  | { readonly type: 'ruling'; readonly reason: string }
  | { readonly type: 'corrected'; readonly player: Seat; readonly reason: string | null }
  | { readonly type: 'rewound'; readonly to: number }
  | { readonly type: 'penalty-repeated'; readonly team: Team; readonly level: number }
  | { readonly type: 'offenses-set'; readonly team: Team; readonly count: number }
  | { readonly type: 'hot-tags-set'; readonly team: Team; readonly count: number }
  | { readonly type: 'revived'; readonly player: Seat }
  | { readonly type: 'resumed' };

/** A public fact about what happened. Narrow it by `type`, and allow for types that are added later. */
export type WdfEvent = DuelEvent | FieldEvent | RefereeEvent;
