import type { Offense } from './book.js';
import type { BattlePosition, CardFace, Place } from './card.js';
import type { Dice, LifeChange, Phase, Result } from './duel.js';
import type { Seat, Team } from './seats.js';

/** Why a player was tagged in. `opening` is the automatic change of player in turns 1 to 4. */
export type TagReason = 'opening' | 'tag' | 'hot-tag' | 'elimination' | 'penalty' | 'ruling';

/**
 * Why Life Points changed: the `kind` of a reported change, an attack or battle, a penalty, a ruling, a concession, or
 * a failure to draw.
 */
export type LifeReason = LifeChange['kind'] | 'battle' | 'penalty' | 'ruling' | 'concession' | 'deck-out';

/**
 * Why a player was eliminated. `lp` means that their Life Points reached 0, and `deck-out` that they could not draw.
 */
export type EliminationReason = 'lp' | 'deck-out' | 'concession' | 'ruling';

/**
 * Why a card moved. `replaced` is for a Field Spell that was replaced by another, and `unequipped` is for an Equip Card
 * that lost its monster.
 */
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

/** A Special Summon that uses materials. */
export type SummonKind = 'ritual' | 'fusion' | 'synchro' | 'xyz' | 'link';

/** Why a monster changed position. */
export type PositionReason = 'player' | 'flip-summon' | 'battle' | 'effect';

/** A monster in a battle. */
export interface Combatant {
  /** The monster's id. */
  readonly card: string;
  /** What is known about the card. */
  readonly face: CardFace;
  /** The ATK or DEF that the monster fought with. */
  readonly value: number;
}

/** Events about turns, tags, Life Points, coins and dice. */
export type DuelEvent =
  | {
      /** A turn began. */
      readonly type: 'turn-started';
      /** The turn's number, counted from 1 over both teams' turns. */
      readonly turn: number;
      /** The team whose turn it is. */
      readonly team: Team;
    }
  | {
      /**
       * A tag window opened. From turn 6, every turn starts with this pause, in which the team whose turn it is may
       * swap its players. The duel waits for the team to tag or to continue.
       */
      readonly type: 'window-opened';
      /** The team whose turn it is. */
      readonly team: Team;
    }
  | {
      /**
       * The turn entered a phase. An action that jumps ahead also gives this event for each Draw Phase, Standby Phase
       * and Main Phase 1 that it passes through.
       */
      readonly type: 'phase-entered';
      /** The phase that began. */
      readonly phase: Phase;
    }
  | {
      /** Turn 4 ended, and the duel waits for the `roll`. */
      readonly type: 'opening-ended';
    }
  | {
      /** The teams rolled dice to decide who chooses the team that plays turn 5. */
      readonly type: 'rolled';
      /** Each team's die. */
      readonly dice: Dice;
      /** The team that rolled higher; `null` for a tie, which is rolled again. */
      readonly winner: Team | null;
    }
  | {
      /**
       * After the roll, a team chose its starting player, who is now tagged in. The team that won the roll chooses
       * first.
       */
      readonly type: 'start-chosen';
      /** The team that chose. */
      readonly team: Team;
      /** Who starts for that team. */
      readonly starter: Seat;
      /** The team that plays turn 5, if this is the choice of the roll's winner; otherwise `null`. */
      readonly first: Team | null;
    }
  | {
      /** A player was tagged in, and replaces their partner as the team's active player. */
      readonly type: 'tagged-in';
      /** The player who was tagged in. */
      readonly player: Seat;
      /** Why the player was tagged in. */
      readonly reason: TagReason;
    }
  | {
      /**
       * A player reported an `attack`, which names no cards. A `battle` between cards gives a `battled` event instead.
       */
      readonly type: 'attacked';
      /** The attacker. */
      readonly player: Seat;
      /** The player who was attacked. */
      readonly target: Seat;
      /** The reported damage. Unless the damage is 0, an `lp-changed` event follows. */
      readonly damage: number;
    }
  | {
      /** A player used an Action Card, which is now public. The card's effect is reported with further actions. */
      readonly type: 'action-card-used';
      /** The player who owns the Action Card. */
      readonly player: Seat;
      /** The Action Card's name, as the setup gave it. It is not a card id. */
      readonly card: string;
    }
  | {
      /** A player's Life Points changed. */
      readonly type: 'lp-changed';
      /** The player whose Life Points changed, who need not be the one who caused the change. */
      readonly player: Seat;
      /** The player's Life Points before. */
      readonly from: number;
      /** The player's Life Points now, which are never below 0. After a reported change, `to` can equal `from`. */
      readonly to: number;
      /** What kind of change it was. */
      readonly reason: LifeReason;
      /**
       * The seat whose report or battle caused the change; `null` if the cause was the referee, a penalty or a failed
       * draw in the Draw Phase.
       */
      readonly by: Seat | null;
      /** The `source` of the `life` action, if it had one: free text, such as a card's name. */
      readonly source?: string;
    }
  | {
      /** Coins were tossed or dice rolled, for an effect. */
      readonly type: 'tossed';
      /** One result for each coin or die: `heads` or `tails` for a coin, and 1 to 6 for a die. */
      readonly results: readonly ('heads' | 'tails' | number)[];
      /** `true` if the results came from real coins or dice, and `false` if the engine generated them. */
      readonly reported: boolean;
    }
  | {
      /** A player was eliminated, and has 0 Life Points. The monsters that they own or control leave play next. */
      readonly type: 'eliminated';
      /** The eliminated player. */
      readonly player: Seat;
      /** Why the player was eliminated. */
      readonly reason: EliminationReason;
    }
  | {
      /** The duel has a result. The referee can still change the result, or clear it, which gives a `resumed` event. */
      readonly type: 'game-ended';
      /** The winner, and the reason that the game ended. */
      readonly result: Result;
    };

/**
 * Events about cards. These events never reveal a hidden card's face, or the id of a card in a hand or Deck unless that
 * card has been excavated.
 */
export type FieldEvent =
  | {
      /** A card changed places, as in a Normal or Special Summon, a Set, a Tribute or a destruction. */
      readonly type: 'card-moved';
      /** Why the card moved. */
      readonly reason: MoveReason;
      /** The card's owner, who need not be the player who controls or moved it. */
      readonly owner: Seat;
      /** What is known about the card; `null` if the card was hidden both before and after the move. */
      readonly face: CardFace | null;
      /** Where the card was; `null` for a new Token. */
      readonly from: Place | null;
      /** Where the card is now; `null` for a Token that vanished. */
      readonly to: Place | null;
      /**
       * The card's id before the move; `null` if the card was out of sight, as in a hand or Deck, or is new to the
       * duel.
       */
      readonly was: string | null;
      /**
       * The card's id now, which is a new id unless the card stayed in the Monster Zones; `null` if the card is out of
       * sight or gone.
       */
      readonly card: string | null;
      /** The card's battle position now; `null` outside a Monster Zone. */
      readonly position: BattlePosition | null;
      /** The player who Normal Summoned the monster, if they summoned it to another player's field. */
      readonly by?: Seat;
      /** The kind of Special Summon, if the summon used materials and the monster's kind is known. */
      readonly summon?: SummonKind;
    }
  | {
      /** A card or its effect was activated. What the effect does is reported with further actions. */
      readonly type: 'activated';
      /** The player who activated the card. */
      readonly player: Seat;
      /** The card's id; `null` if the card is out of sight, as in a hand. */
      readonly card: string | null;
      /** What is known about the card. */
      readonly face: CardFace;
      /** Where the card is, after any move to the field. */
      readonly at: Place;
    }
  | {
      /** A card was shown to everyone, and stays where it is. */
      readonly type: 'revealed';
      /** The player who reported the reveal, who need not own the card. */
      readonly player: Seat;
      /** The card's id; `null` if the card is out of sight, as in a hand. */
      readonly card: string | null;
      /** What is known about the card. */
      readonly face: CardFace;
      /** Where the card is. */
      readonly at: Place;
    }
  | {
      /** A monster changed its battle position, or was flipped. */
      readonly type: 'position-changed';
      /** The monster's id. */
      readonly card: string;
      /**
       * What is known about the monster. The monster was face-up before the change or is face-up now, so its face is
       * public.
       */
      readonly face: CardFace;
      /** The monster's controller, who need not be the player who changed its position. */
      readonly seat: Seat;
      /** The monster's position now. */
      readonly position: BattlePosition;
      /** Why the position changed. */
      readonly reason: PositionReason;
    }
  | {
      /** An effect changed a monster's ATK, DEF or Level. */
      readonly type: 'stats-changed';
      /** The monster's id. */
      readonly card: string;
      /** What is known about the monster, with its printed values. */
      readonly face: CardFace;
      /** The monster's ATK now, whether or not this action changed it; `null` means the printed value. */
      readonly atk: number | null;
      /** The monster's DEF now, whether or not this action changed it; `null` means the printed value. */
      readonly def: number | null;
      /** The monster's Level or Rank now, present only if this action set it; `null` means the printed value. */
      readonly level?: number | null;
    }
  | {
      /** A monster attacked. The damage follows as `lp-changed`, and any destruction as `card-moved`. */
      readonly type: 'battled';
      /** The attacking player. */
      readonly player: Seat;
      /** The defending player. */
      readonly target: Seat;
      /** The attacking monster. */
      readonly attacker: Combatant;
      /** The monster that was attacked; `null` for a direct attack. */
      readonly defender: Combatant | null;
    }
  | {
      /**
       * A face-down defender was flipped, and its DEF is not known. Send the `battle` action again with `defenderDef`.
       */
      readonly type: 'battle-paused';
      /** The defender's id. */
      readonly card: string;
      /** What is known about the defender. */
      readonly face: CardFace;
    }
  | {
      /**
       * A player drew cards, which stay secret. If the engine does not hold the decks, the normal draw of the Draw
       * Phase has no event.
       */
      readonly type: 'drew';
      /** Who drew. */
      readonly player: Seat;
      /** How many cards the player drew. */
      readonly count: number;
    }
  | {
      /** A Deck was shuffled, which ends any search of it. */
      readonly type: 'shuffled';
      /** The Deck's owner, who need not be the player who sent the action. */
      readonly player: Seat;
    }
  | {
      /**
       * A search of a Deck began. The views of the owner's team list the Deck's cards until a `shuffle` or the end of
       * the turn.
       */
      readonly type: 'searched';
      /** The Deck's owner, who need not be the player who sent the action. */
      readonly player: Seat;
    }
  | {
      /** The top cards of a Deck were turned over for everyone to see. They stay on the Deck. */
      readonly type: 'excavated';
      /** Who excavated. */
      readonly player: Seat;
      /** The Deck's owner. */
      readonly seat: Seat;
      /** How many cards are excavated, including any that were already excavated. */
      readonly count: number;
      /** The cards, top first. The list is empty if the engine does not hold the decks. */
      readonly cards: readonly {
        /** The card's id. */
        readonly card: string;
        /** What is known about the card. */
        readonly face: CardFace;
      }[];
    }
  | {
      /** A hand or Extra Deck was shown to the other team. The cards are in that team's views, never in the event. */
      readonly type: 'shown';
      /** The player who showed the cards. */
      readonly player: Seat;
      /** The owner of the hand or Extra Deck: that player, or their partner. */
      readonly seat: Seat;
      /** What was shown. */
      readonly zone: 'hand' | 'extra-deck';
    }
  | {
      /** Counters were placed on a card, or removed from it. */
      readonly type: 'counters-changed';
      /** The card's id. */
      readonly card: string;
      /** What is known about the card. */
      readonly face: CardFace;
      /** The name of the counters, as the player gave it. */
      readonly name: string;
      /** How many counters were placed. A negative number means that counters were removed. */
      readonly change: number;
      /** How many counters of that name the card has now. */
      readonly count: number;
    }
  | {
      /** A card in a Spell and Trap Zone was equipped to a monster. */
      readonly type: 'equipped';
      /** The id of the Equip Card, not of the monster. */
      readonly card: string;
      /** What is known about the Equip Card. */
      readonly face: CardFace;
      /** The monster that the card is equipped to. */
      readonly to: {
        /** The monster's id. */
        readonly card: string;
        /** What is known about the card. */
        readonly face: CardFace;
      };
    }
  | {
      /** A player added details to a card, or the referee corrected its details. */
      readonly type: 'described';
      /** The player who described the card, or on whose behalf the referee did. */
      readonly player: Seat;
      /** The card's id; `null` if the card is out of sight, as in a hand. */
      readonly card: string | null;
      /** Everything that is now known about the card; `null` unless the card is face-up. */
      readonly face: CardFace | null;
      /** Where the card is. */
      readonly at: Place;
    };

/** Events about penalties and rulings. */
export type RefereeEvent =
  | {
      /**
       * A team committed an offense: an Illegal Tag, or one that the referee called. The events of the penalty follow.
       */
      readonly type: 'offense';
      /** The offending team. */
      readonly team: Team;
      /** The kind of Illegal Tag; `null` if the referee named none. */
      readonly offense: Offense | null;
      /**
       * The offense's level, from 1 to 4, which decides its penalty. The level is also the team's offense count now.
       */
      readonly level: number;
      /** The offender; `null` if the referee named none. */
      readonly player: Seat | null;
      /** The referee's reason, as free text; `null` if the engine detected the offense. */
      readonly reason: string | null;
    }
  | {
      /**
       * A penalty forces a tag, but the tag must wait until the other team's Battle Phase ends or turn 5 begins. A
       * forced tag that happens at once gives a `tagged-in` event instead.
       */
      readonly type: 'tag-forced';
      /** The player who will be tagged in, and who is now on the bench. */
      readonly player: Seat;
    }
  | {
      /** A penalty took away this turn's Battle Phase, or what was left of it. */
      readonly type: 'battle-skipped';
      /** The penalized team, whose turn it is. */
      readonly team: Team;
    }
  | {
      /** The referee gave a ruling. The events of the ruling's changes follow. */
      readonly type: 'ruling';
      /** The referee's reason, as free text. */
      readonly reason: string;
    }
  | {
      /** The referee made a card play on a player's behalf. That play's events follow. */
      readonly type: 'corrected';
      /** The player on whose behalf the referee played. */
      readonly player: Seat;
      /** The referee's reason, as free text; `null` if none was given. */
      readonly reason: string | null;
    }
  | {
      /**
       * The referee rewound the duel to an earlier step. No events describe the changes that this undoes, so read the
       * view again.
       */
      readonly type: 'rewound';
      /**
       * The `step` that the duel went back to. Offenses are not undone, and the view's own `step` goes on counting up.
       */
      readonly to: number;
    }
  | {
      /**
       * The penalty for an earlier offense is applied, either because a rewind undid the penalty or because a pardon
       * changed that offense's level.
       */
      readonly type: 'penalty-repeated';
      /** The penalized team. */
      readonly team: Team;
      /** The penalty's level, from 1 to 4. */
      readonly level: number;
    }
  | {
      /** A ruling pardoned one of a team's offenses, or set the team's offense count. */
      readonly type: 'offenses-set';
      /** The team whose count changed. */
      readonly team: Team;
      /** The team's offense count now. */
      readonly count: number;
      /** The steps of the offenses that the ruling pardoned. An event that was stored before release 2.0.0 lacks it. */
      readonly pardoned?: readonly number[];
    }
  | {
      /** A penalty no longer applies, because of a pardon. The events of anything that the team gets back follow. */
      readonly type: 'penalty-lifted';
      /** The team that had the penalty. */
      readonly team: Team;
      /** The penalty's level, from 1 to 4. */
      readonly level: number;
    }
  | {
      /** A ruling set how many Hot Tags a team has left. */
      readonly type: 'hot-tags-set';
      /** The team whose Hot Tags were set. */
      readonly team: Team;
      /** The number of Hot Tags left. */
      readonly count: number;
    }
  | {
      /** A ruling gave an eliminated player Life Points, so they are in the duel again. */
      readonly type: 'revived';
      /** The player who is back in the duel. */
      readonly player: Seat;
    }
  | {
      /** A ruling or a rewind cleared the duel's result, and play continues. */
      readonly type: 'resumed';
    };

/** A public fact about what happened. Tell events apart by `type`, and expect later releases to add more types. */
export type WdfEvent = DuelEvent | FieldEvent | RefereeEvent;
