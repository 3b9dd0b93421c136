import type { Board, CardId, FighterId, Pair, Player, Result } from './board.js';

/** Why something happened, and for which Fighter. */
export type Cause =
  | {
      /** `card` is a card's own action, and `block` is its Block, with the Block's bonus or penalty. */
      readonly type: 'card' | 'block';
      /** Whose card it is. */
      readonly fighter: FighterId;
      /** The card. */
      readonly card: CardId;
    }
  | {
      /** An icon on a track. */
      readonly type: 'icon';
      /** Whose track it is. */
      readonly fighter: FighterId;
      /** The id of the special track; `null` for the Health track. */
      readonly counter: string | null;
      /** The space that the icon is on. */
      readonly space: number;
    }
  | {
      /** A token unleashed from a bag. */
      readonly type: 'token';
      /** Whose bag it is. */
      readonly fighter: FighterId;
      /** The bag's id. */
      readonly bag: string;
      /** The token's id in that bag. */
      readonly token: string;
    }
  | {
      /**
       * `bonus` is an Instant Bonus, whose card is secret. `board` is setup, a board's choice or rule, or a token's
       * own rule.
       */
      readonly type: 'bonus' | 'board';
      /** Whose bonus, board or token it is. */
      readonly fighter: FighterId;
    };

/** An Attack, Direct Damage or Heal that counted in a move of a Health marker. */
export interface HealthSource {
  /** `damage` is Direct Damage. */
  readonly kind: 'attack' | 'damage' | 'heal';
  /** How much it counted for, which is at least 1. A Stop or the end of the track does not lower it. */
  readonly amount: number;
  /** What declared it. A redirected Attack keeps its own cause, and a stolen Heal has the theft's. */
  readonly cause: Cause;
}

/** The cards of a turn, by player. */
export interface TurnCards {
  /** The round, counted from 1; 0 in a Position. */
  readonly round: number;
  /** The turn of that round's Fight step, counted from 1; 0 in a Position. */
  readonly turn: number;
  /** The revealed cards. */
  readonly cards: Pair<CardId>;
  /** Whether each is the starred copy. */
  readonly starred: Pair<boolean>;
  /** Whether each was revealed on its turned face. */
  readonly turned: Pair<boolean>;
  /** Whether each resolves twice. */
  readonly doubled: Pair<boolean>;
}

/** Events that mark the progress of a game. */
export type FlowEvent =
  | {
      /** The game began. It opens `publicLog`, and `apply` never returns it. */
      readonly type: 'game-started';
      /**
       * The board before any setup; empty places in a draft. For a game with a `start`, the board that it starts from.
       */
      readonly fighters: Board;
    }
  | {
      /** A player made their secret choice: a pick, a lead, a form or a Build. It does not say what they chose. */
      readonly type: 'answered';
      /** Who answered. */
      readonly player: Player;
    }
  | {
      /** Both players' picks were revealed. A draft has two of these. */
      readonly type: 'drafted';
      /** The picks, by player. */
      readonly fighters: Pair<FighterId>;
    }
  | {
      /** A Fighter has no form in play, and the game waits for their player to `choose` one. */
      readonly type: 'choice-asked';
      /** Who needs a form. */
      readonly fighter: FighterId;
      /** The ids of the forms to choose from. */
      readonly options: readonly string[];
    }
  | {
      /** A Fight step began. */
      readonly type: 'fight-started';
      /** Its round, counted from 1. */
      readonly round: number;
    }
  | ({
      /** A turn began: both players revealed their next card. */
      readonly type: 'turn-started';
    } & TurnCards)
  | {
      /** A doubled card began to resolve for the second time. */
      readonly type: 'card-repeated';
      /** Who played it. */
      readonly player: Player;
      /** The doubled card. */
      readonly card: CardId;
    }
  | ({
      /** A turn ended, with everything in it settled. */
      readonly type: 'turn-ended';
      /** The board as the turn left it. */
      readonly fighters: Board;
    } & TurnCards)
  | {
      /** A Build step began: each player has drawn three cards, and the game waits for their `build`. */
      readonly type: 'build-started';
      /** The round whose Fight step has just ended. */
      readonly round: number;
    }
  | {
      /** A card that was just inserted has an Instant Bonus, whose events follow. The card stays secret. */
      readonly type: 'bonus-announced';
      /** Whose card it is. */
      readonly fighter: FighterId;
    }
  | {
      /** A player gave up. `game-ended` follows. */
      readonly type: 'conceded';
      /** Who gave up. */
      readonly player: Player;
    }
  | {
      /** The host ended the game. `game-ended` follows. */
      readonly type: 'adjudicated';
      /** Why, as the host typed it. Show it as text. */
      readonly reason?: string;
    }
  | {
      /**
       * A Fighter was KO once everything had settled. `game-ended` says who won, since a loss can be shared or
       * reversed.
       */
      readonly type: 'knocked-out';
      /** Who is KO. */
      readonly fighter: FighterId;
      /** The effect that Knocked them Out. It is absent if they only ran out of HP. */
      readonly cause?: Cause;
    }
  | {
      /** A Fighter carries enough tokens of one kind to lose the game. */
      readonly type: 'defeated';
      /** Who carries them, not who owns them. */
      readonly fighter: FighterId;
      /** The token's key in that Fighter's `counters`. */
      readonly counter: string;
      /** How many they carry. */
      readonly count: number;
    }
  | {
      /** The game is over. No event follows. */
      readonly type: 'game-ended';
      /** The winner, and the reason that the game ended. */
      readonly result: Result;
      /** For a `reversal`, the effect that turned the defeat into a win. */
      readonly cause?: Cause;
    };

/** Events about Health. `attacked`, `damaged` and `healed` say what was declared, and `marker-moved` what came of it. */
export type HealthEvent =
  | {
      /** An Attack was declared, and may yet be Blocked or absorbed. One on several Fighters has an event for each. */
      readonly type: 'attacked';
      /** The attacker. */
      readonly fighter: FighterId;
      /** Whom it is aimed at. */
      readonly target: FighterId;
      /** What it is worth against this target. `attack-revalued` may change it. */
      readonly amount: number;
      /** What made the Attack. Its Fighter is not always the attacker. */
      readonly cause: Cause;
      /** Present if no Block can negate it. */
      readonly unblockable?: true;
    }
  | {
      /** An Attack that waited for the attacker's Health marker to move now has a different amount. */
      readonly type: 'attack-revalued';
      /** The attacker. */
      readonly fighter: FighterId;
      /** Whom it is aimed at. */
      readonly target: FighterId;
      /** Its new worth, in place of the one in `attacked`. */
      readonly amount: number;
    }
  | {
      /** A Block negated nothing, so its penalty follows. A Block without a penalty fails with no event. */
      readonly type: 'block-failed';
      /** Who Blocked. */
      readonly fighter: FighterId;
      /** The Block. */
      readonly cause: Cause;
    }
  | {
      /** Armor lowered the sum of the Attacks that reached a Fighter in one move. */
      readonly type: 'armor-absorbed';
      /** Whose armor. */
      readonly fighter: FighterId;
      /** How much it took off, which is at least 1. */
      readonly amount: number;
    }
  | {
      /** A counter was spent in place of HP, one for one. Its `counter-changed` follows. */
      readonly type: 'loss-absorbed';
      /** Who would have lost the HP, and whose counter it is. */
      readonly fighter: FighterId;
      /** How much of the loss it took. */
      readonly amount: number;
      /** The counter's id. */
      readonly counter: string;
    }
  | {
      /** The most HP that a Fighter can have changed. A marker left above it comes down with `marker-placed`. */
      readonly type: 'max-hp-changed';
      /** Whose maximum it is. */
      readonly fighter: FighterId;
      /** The maximum before. */
      readonly from: number;
      /** The maximum now. */
      readonly to: number;
    }
  | {
      /** A Block negated an Attack. */
      readonly type: 'blocked';
      /** The attacker, whose Attack was negated. The Blocker is `cause.fighter`. */
      readonly fighter: FighterId;
      /** Whom the Attack was aimed at. */
      readonly target: FighterId;
      /** The Block. */
      readonly cause: Cause;
    }
  | {
      /** A Blocked Attack hits someone else instead. */
      readonly type: 'redirected';
      /** The attacker. */
      readonly fighter: FighterId;
      /** Whom it now hits. The first target is in `blocked`. */
      readonly target: FighterId;
      /** What the Attack is worth. */
      readonly amount: number;
      /** What redirected it. */
      readonly cause: Cause;
    }
  | {
      /** A token absorbed all the Attacks on its carrier in one move, and goes back to its owner. */
      readonly type: 'absorbed';
      /** The victim of the Attacks, who carried the token. It is not the attacker. */
      readonly fighter: FighterId;
      /** What those Attacks were worth together. */
      readonly amount: number;
      /** The token's key in that Fighter's `counters`. */
      readonly counter: string;
    }
  | {
      /** Direct Damage was declared. No HP are lost until `marker-moved`. */
      readonly type: 'damaged';
      /** Who takes it. */
      readonly fighter: FighterId;
      /** How much was declared, before any is ignored or absorbed. */
      readonly amount: number;
      /** What deals it. */
      readonly cause: Cause;
    }
  | {
      /** A Heal was declared. No HP are gained until `marker-moved`. */
      readonly type: 'healed';
      /** Who Heals. */
      readonly fighter: FighterId;
      /** How much was declared, before any is stolen or ignored. */
      readonly amount: number;
      /** What gives it. */
      readonly cause: Cause;
    }
  | {
      /** A Fighter's declared Heals were stolen. A `healed` follows for each Fighter who gets them instead. */
      readonly type: 'heal-stolen';
      /** The victim, who would have Healed. The thief is `cause.fighter`. */
      readonly fighter: FighterId;
      /** How much the victim would have Healed. */
      readonly amount: number;
      /** What stole it. */
      readonly cause: Cause;
    }
  | {
      /**
       * Declared losses or Heals did not count: because of an effect, with no Health track in play, or for a Heal on
       * KO.
       */
      readonly type: 'health-ignored';
      /** Who ignored them. */
      readonly fighter: FighterId;
      /** How much loss was ignored; 0 if none. */
      readonly loss: number;
      /** How much Healing was ignored; 0 if none. */
      readonly heal: number;
    }
  | {
      /**
       * A Health marker moved, once, by the net of its Attacks, Direct Damage and Heals. It may end where it began.
       */
      readonly type: 'marker-moved';
      /** Whose marker it is. */
      readonly fighter: FighterId;
      /** The space that it left. Some tracks go under 0. */
      readonly from: number;
      /** The space that it reached. */
      readonly to: number;
      /**
       * Heals minus losses, leaving out what was ignored or absorbed. A Stop or the track's end can cut the move
       * shorter.
       */
      readonly net: number;
      /** Whether it entered a Stop, and so halted there. */
      readonly stopped: boolean;
      /**
       * What counted in this move, after Blocks, redirects, armor, tokens, thefts and immunity. Its Heals minus its losses,
       * plus any `loss-absorbed`, is `net`. Attacks come first, then Direct Damage, then Heals, each in order of
       * `cause.fighter`, and armor lowers the last Attacks. It is empty only in the `lastFight` of a state that release 1.0.0 or 1.1.0 stored.
       */
      readonly sources: readonly HealthSource[];
    }
  | {
      /** A Health marker was put straight on another space, by an effect or a lower maximum. No Stop or icon counts. */
      readonly type: 'marker-placed';
      /** Whose marker it is. */
      readonly fighter: FighterId;
      /** The space that it is now on. */
      readonly to: number;
      /** What put it there. */
      readonly cause: Cause;
    };

/** Events about Power, counters, tokens, forms and cards. */
export type PieceEvent =
  | {
      /** A Fighter gained or lost Power. A Transfer is two of these with one cause, the giver's first. */
      readonly type: 'power-changed';
      /** Whose Power it is. */
      readonly fighter: FighterId;
      /** Their Power before. */
      readonly from: number;
      /** Their Power now. */
      readonly to: number;
      /** What changed it. */
      readonly cause: Cause;
    }
  | {
      /** One of a Fighter's `counters` changed: a special track, a bag's planted tokens, or tokens that they carry. */
      readonly type: 'counter-changed';
      /** Whose track or bag it is. For a token, who carries it, not who owns it. */
      readonly fighter: FighterId;
      /** Its key in that Fighter's `counters`. */
      readonly counter: string;
      /** The count before. */
      readonly from: number;
      /** The count now. */
      readonly to: number;
      /** What changed it. */
      readonly cause: Cause;
    }
  | {
      /** A Fighter entered a form, or their form retired. */
      readonly type: 'form-changed';
      /** Whose form it is. */
      readonly fighter: FighterId;
      /** The id of the form before; `null` if none was in play. */
      readonly from: string | null;
      /** The id of the form now; `null` if the old one retired. */
      readonly to: string | null;
      /** Their HP now. A form with a Health track of its own changes them with no other event. */
      readonly hp: number;
      /** What changed it. */
      readonly cause: Cause;
    }
  | {
      /** An icon fired, because a marker entered or passed its space. The events of its effects follow. */
      readonly type: 'icon-fired';
      /** Whose track it is. */
      readonly fighter: FighterId;
      /** The id of the special track; `null` for the Health track. */
      readonly counter: string | null;
      /** The space that the icon is on. */
      readonly space: number;
    }
  | {
      /** A planted token was revealed and discarded. The events of its effects follow. */
      readonly type: 'unleashed';
      /** Whose bag it came from. */
      readonly fighter: FighterId;
      /** The bag's id. */
      readonly bag: string;
      /** The token's id in that bag. */
      readonly token: string;
      /** What unleashed it. */
      readonly cause: Cause;
    }
  | {
      /** A Transfer moves no cube, so its `failure` follows. One without a `failure` fails with no event. */
      readonly type: 'transfer-failed';
      /** Who was to give the Power. */
      readonly fighter: FighterId;
      /** What called for the Transfer. */
      readonly cause: Cause;
    }
  | {
      /** A revealed card was Cancelled, and does nothing this turn. */
      readonly type: 'card-cancelled';
      /** The card that was Cancelled. */
      readonly card: CardId;
      /** The card that Cancelled it. */
      readonly cause: Cause;
    }
  | {
      /** A card turned over for good. From now on it plays its `turned` face. */
      readonly type: 'card-turned';
      /** The card that turned. */
      readonly card: CardId;
      /** What turned it: the card itself, or its Block. */
      readonly cause: Cause;
    }
  | {
      /** Both of this turn's cards left the game. */
      readonly type: 'cards-removed';
      /** The two cards, by player. */
      readonly cards: Pair<CardId>;
    }
  | {
      /** A player's next card will resolve twice, even if it comes next round. */
      readonly type: 'doubling-readied';
      /** Whose next card it is. */
      readonly player: Player;
      /** What caused the doubling. */
      readonly cause: Cause;
    };

/** A public fact about what happened. Narrow it by `type`, and allow for types that are added later. */
export type TagTeamEvent = FlowEvent | HealthEvent | PieceEvent;
