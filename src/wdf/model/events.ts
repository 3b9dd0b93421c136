import type { Offense } from './book.js';
import type { BattlePosition, CardFace, Place } from './card.js';
import type { Dice, LifeChange, Phase, Result } from './duel.js';
import type { Seat, Team } from './seats.js';

/** Why a player came in. `opening` is the change of turn player in turns 1 to 4. */
export type TagReason = 'opening' | 'tag' | 'hot-tag' | 'elimination' | 'penalty' | 'ruling';

/** Why Life Points changed: the kind of a reported change, an attack or battle, a penalty, a ruling, or leaving the duel. */
export type LifeReason = LifeChange['kind'] | 'battle' | 'penalty' | 'ruling' | 'concession' | 'deck-out';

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

/** A Special Summon that uses materials. */
export type SummonKind = 'ritual' | 'fusion' | 'synchro' | 'xyz' | 'link';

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

/** Events about turns, tags, Life Points, coins and dice. */
export type DuelEvent =
  | {
      /** A turn began. */
      readonly type: 'turn-started';
      /** Its number, counted from 1 over both teams' turns. */
      readonly turn: number;
      /** Whose turn it is. */
      readonly team: Team;
    }
  | {
      /**
       * A tag window opened, as at the start of every turn from turn 6. The duel waits for the team to tag or go on.
       */
      readonly type: 'window-opened';
      /** Whose turn it is. */
      readonly team: Team;
    }
  | {
      /**
       * The turn entered a phase. A jump ahead also has one for each Draw Phase, Standby Phase and Main Phase 1 on the
       * way.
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
      /** The teams rolled for the choice of who plays turn 5. */
      readonly type: 'rolled';
      /** Each team's die. */
      readonly dice: Dice;
      /** The team that rolled higher; `null` for a tie, which is rolled again. */
      readonly winner: Team | null;
    }
  | {
      /** After the roll, a team named its starter, who is now tagged in. The winner chooses first. */
      readonly type: 'start-chosen';
      /** The team that chose. */
      readonly team: Team;
      /** Who starts for that team. */
      readonly starter: Seat;
      /** The team that plays turn 5, in the winner's choice; `null` in the other team's. */
      readonly first: Team | null;
    }
  | {
      /** A player came in, and their partner is no longer the tagged-in player. */
      readonly type: 'tagged-in';
      /** Who came in. */
      readonly player: Seat;
      /** Why they came in. */
      readonly reason: TagReason;
    }
  | {
      /** The table reported an `attack`, which names no cards. A `battle` between cards gives `battled` instead. */
      readonly type: 'attacked';
      /** The attacker. */
      readonly player: Seat;
      /** The player who was attacked. */
      readonly target: Seat;
      /** The damage reported. Unless it is 0, an `lp-changed` follows. */
      readonly damage: number;
    }
  | {
      /** A player used an Action Card, which is now public. Its effect is reported by other actions. */
      readonly type: 'action-card-used';
      /** Whose card it is. */
      readonly player: Seat;
      /** Its name, as the setup gave it. It is not an id. */
      readonly card: string;
    }
  | {
      /** A player's Life Points changed. */
      readonly type: 'lp-changed';
      /** Whose Life Points they are, not who caused the change. */
      readonly player: Seat;
      /** Their Life Points before. */
      readonly from: number;
      /** Their Life Points now, never under 0. A reported change can leave them as they were. */
      readonly to: number;
      /** What kind of change it was. */
      readonly reason: LifeReason;
      /** The seat whose report or battle caused it; `null` for the referee, a penalty or a failed draw for the turn. */
      readonly by: Seat | null;
      /** The `source` of a `life` report, if it gave one: free text, such as a card's name. */
      readonly source?: string;
    }
  | {
      /** Coins were tossed or dice rolled, for an effect. */
      readonly type: 'tossed';
      /** One for each: `heads` or `tails` for a coin, 1 to 6 for a die. */
      readonly results: readonly ('heads' | 'tails' | number)[];
      /** Whether the results came from a real table, and not from the engine. */
      readonly reported: boolean;
    }
  | {
      /** A player is out, on 0 LP. The monsters that they own or control leave play next. */
      readonly type: 'eliminated';
      /** Who is out. */
      readonly player: Seat;
      /** Why they are out. */
      readonly reason: EliminationReason;
    }
  | {
      /** The duel has a result. The referee can still change it, or take it back with `resumed`. */
      readonly type: 'game-ended';
      /** The winner, and the reason that the game ended. */
      readonly result: Result;
    };

/** Events about cards. They give no hidden face, and no id in a hand or Deck unless the card has been excavated. */
export type FieldEvent =
  | {
      /** A card changed places, as in a Normal or Special Summon, a Set, a Tribute or a destruction. */
      readonly type: 'card-moved';
      /** Why it moved. */
      readonly reason: MoveReason;
      /** Who owns the card, which need not be who controls or moved it. */
      readonly owner: Seat;
      /** What it is; `null` if it was hidden both before and after. */
      readonly face: CardFace | null;
      /** Where it was; `null` for a new Token. */
      readonly from: Place | null;
      /** Where it is now; `null` for a Token that vanished. */
      readonly to: Place | null;
      /** Its id before; `null` if it was out of sight, as in a hand or Deck, or is new to the duel. */
      readonly was: string | null;
      /** Its id now, which is new unless it stayed in the Monster Zones; `null` if it is out of sight or gone. */
      readonly card: string | null;
      /** Its battle position now; `null` outside a Monster Zone. */
      readonly position: BattlePosition | null;
      /** Who Normal Summoned it, if that was to another player's field. */
      readonly by?: Seat;
      /** The kind of Special Summon, if it was made with materials and the monster's kind is known. */
      readonly summon?: SummonKind;
    }
  | {
      /** A card or its effect was activated. What it does is reported by other actions. */
      readonly type: 'activated';
      /** Who activated it. */
      readonly player: Seat;
      /** Its id; `null` if it is out of sight, as in a hand. */
      readonly card: string | null;
      /** What it is. */
      readonly face: CardFace;
      /** Where it is, after any move to the field. */
      readonly at: Place;
    }
  | {
      /** A card was shown to everyone, and stays where it is. */
      readonly type: 'revealed';
      /** Who reported it, which need not be whose card it is. */
      readonly player: Seat;
      /** Its id; `null` if it is out of sight, as in a hand. */
      readonly card: string | null;
      /** What it is. */
      readonly face: CardFace;
      /** Where it is. */
      readonly at: Place;
    }
  | {
      /** A monster changed its battle position, or was flipped. */
      readonly type: 'position-changed';
      /** The monster's id. */
      readonly card: string;
      /** What it is. It was face-up before or is now, so this is public. */
      readonly face: CardFace;
      /** Who controls it, which need not be who changed it. */
      readonly seat: Seat;
      /** Its position now. */
      readonly position: BattlePosition;
      /** What changed it. */
      readonly reason: PositionReason;
    }
  | {
      /** An effect changed a monster's ATK, DEF or Level. */
      readonly type: 'stats-changed';
      /** The monster's id. */
      readonly card: string;
      /** What it is, with its printed values. */
      readonly face: CardFace;
      /** Its ATK now, whether or not this play changed it; `null` for the printed value. */
      readonly atk: number | null;
      /** Its DEF now, whether or not this play changed it; `null` for the printed value. */
      readonly def: number | null;
      /** Its Level or Rank now, only if this play set it; `null` for the printed value. */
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
      /** A face-down defender was flipped, and its DEF is not known. Report the `battle` again with `defenderDef`. */
      readonly type: 'battle-paused';
      /** The defender's id. */
      readonly card: string;
      /** What is known of the defender. */
      readonly face: CardFace;
    }
  | {
      /** A player drew cards, which stay secret. Without decks, the Draw Phase's own draw has no event. */
      readonly type: 'drew';
      /** Who drew. */
      readonly player: Seat;
      /** How many cards. */
      readonly count: number;
    }
  | {
      /** A Deck was shuffled, which ends any search of it. */
      readonly type: 'shuffled';
      /** Whose Deck it is, not who reported it. */
      readonly player: Seat;
    }
  | {
      /** A Deck was opened for a search: its team's views list its cards until a `shuffle` or the turn's end. */
      readonly type: 'searched';
      /** Whose Deck it is, not who reported it. */
      readonly player: Seat;
    }
  | {
      /** The top cards of a Deck were turned over for everyone to see. They stay on the Deck. */
      readonly type: 'excavated';
      /** Who excavated. */
      readonly player: Seat;
      /** Whose Deck it is. */
      readonly seat: Seat;
      /** How many, counting those that lay there excavated already. */
      readonly count: number;
      /** The cards, top first; empty without decks. */
      readonly cards: readonly {
        /** Its id. */
        readonly card: string;
        /** What it is. */
        readonly face: CardFace;
      }[];
    }
  | {
      /** A hand or Extra Deck was shown to the other team. The cards are in that team's views, never in the event. */
      readonly type: 'shown';
      /** Who showed it. */
      readonly player: Seat;
      /** Whose it is: that player's, or their partner's. */
      readonly seat: Seat;
      /** What was shown. */
      readonly zone: 'hand' | 'extra-deck';
    }
  | {
      /** Counters were placed on a card, or removed from it. */
      readonly type: 'counters-changed';
      /** The card's id. */
      readonly card: string;
      /** What it is. */
      readonly face: CardFace;
      /** Which counters, as the player named them. */
      readonly name: string;
      /** How many were placed; below 0, how many were removed. */
      readonly change: number;
      /** How many of that name the card now has. */
      readonly count: number;
    }
  | {
      /** A card in a Spell and Trap Zone was equipped to a monster. */
      readonly type: 'equipped';
      /** The id of the Equip Card, not of the monster. */
      readonly card: string;
      /** What the Equip Card is. */
      readonly face: CardFace;
      /** The monster that it is equipped to. */
      readonly to: {
        /** Its id. */
        readonly card: string;
        /** What it is. */
        readonly face: CardFace;
      };
    }
  | {
      /** More was stated about a card, or the referee corrected what had been. */
      readonly type: 'described';
      /** Who described it, or in whose name the referee did. */
      readonly player: Seat;
      /** Its id; `null` if it is out of sight, as in a hand. */
      readonly card: string | null;
      /** All that is now known of it; `null` unless it is face-up. */
      readonly face: CardFace | null;
      /** Where it is. */
      readonly at: Place;
    };

/** Events about penalties and rulings. */
export type RefereeEvent =
  | {
      /** A team got an offense, for an Illegal Tag or from the referee. The events of its penalty follow. */
      readonly type: 'offense';
      /** The offending team. */
      readonly team: Team;
      /** Which Illegal Tag it was; `null` if the referee named none. */
      readonly offense: Offense | null;
      /** Which penalty it gets, from 1 to 4. This is also the team's count of offenses now. */
      readonly level: number;
      /** The offender; `null` if the referee named none. */
      readonly player: Seat | null;
      /** The referee's reason, as free text; `null` if the engine judged it. */
      readonly reason: string | null;
    }
  | {
      /**
       * A forced tag has to wait, for the other team's Battle Phase to end or for turn 5. One that need not is a
       * `tagged-in`.
       */
      readonly type: 'tag-forced';
      /** Who will come in: the partner who is now on the bench. */
      readonly player: Seat;
    }
  | {
      /** A penalty took away this turn's Battle Phase, or what was left of it. */
      readonly type: 'battle-skipped';
      /** The penalized team, whose turn it is. */
      readonly team: Team;
    }
  | {
      /** The referee gave a ruling. The events of what it changes follow. */
      readonly type: 'ruling';
      /** The referee's reason, as free text. */
      readonly reason: string;
    }
  | {
      /** The referee made a card play in a player's name. That play's events follow. */
      readonly type: 'corrected';
      /** In whose name. */
      readonly player: Seat;
      /** The referee's reason, as free text; `null` if none was given. */
      readonly reason: string | null;
    }
  | {
      /**
       * The referee took the duel back to an earlier step. No events undo the play since then, so read the view again.
       */
      readonly type: 'rewound';
      /** The `step` whose table is restored. Offenses are kept, and the view's own `step` goes on counting up. */
      readonly to: number;
    }
  | {
      /** A penalty is applied for an earlier offense: after a rewind undid it, or when a pardon gave that offense its level. */
      readonly type: 'penalty-repeated';
      /** The penalized team. */
      readonly team: Team;
      /** Which penalty, from 1 to 4. */
      readonly level: number;
    }
  | {
      /** A ruling pardoned one of a team's offenses, or set its count. */
      readonly type: 'offenses-set';
      /** Whose count it is. */
      readonly team: Team;
      /** The count now. */
      readonly count: number;
      /** The steps of the offenses that this pardoned. */
      readonly pardoned: readonly number[];
    }
  | {
      /** After a pardon, a penalty no longer applies. The events of what is given back follow. */
      readonly type: 'penalty-lifted';
      /** The team that had it. */
      readonly team: Team;
      /** Which penalty, from 1 to 4. */
      readonly level: number;
    }
  | {
      /** A ruling set how many Hot Tags a team has left. */
      readonly type: 'hot-tags-set';
      /** Whose Hot Tags they are. */
      readonly team: Team;
      /** How many are left now. */
      readonly count: number;
    }
  | {
      /** A ruling gave an eliminated player Life Points, so they are in the duel again. */
      readonly type: 'revived';
      /** Who is back. */
      readonly player: Seat;
    }
  | {
      /** A ruling or a rewind took the duel's result back, and play goes on. */
      readonly type: 'resumed';
    };

/** A public fact about what happened. Tell events apart by `type`, and expect later releases to add more types. */
export type WdfEvent = DuelEvent | FieldEvent | RefereeEvent;
