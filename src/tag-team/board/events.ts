import type { Board, CardId, FighterId, Pair, Player, Result } from './board.js';

/** Why something happened, and the Fighter whose card, board or token caused it. */
export type Cause =
  | {
      /** `card` is a card's own effect. `block` is the card's Block, including the Block's bonus or penalty. */
      readonly type: 'card' | 'block';
      /** The Fighter who owns the card. */
      readonly fighter: FighterId;
      /** The card's id. */
      readonly card: CardId;
    }
  | {
      /** An icon on a track. */
      readonly type: 'icon';
      /** The Fighter whose track has the icon. */
      readonly fighter: FighterId;
      /** The id of the special track; `null` for the Health track. */
      readonly counter: string | null;
      /** The space that the icon is on. */
      readonly space: number;
    }
  | {
      /** A token unleashed from a bag. */
      readonly type: 'token';
      /** The Fighter who owns the bag. */
      readonly fighter: FighterId;
      /** The bag's id. */
      readonly bag: string;
      /** The token's id in that bag. */
      readonly token: string;
    }
  | {
      /**
       * `bonus` is an Instant Bonus, whose card is secret. `board` is a rule of a Fighter's board, such as its setup, a
       * passive or a choice of form, or a token's own rule.
       */
      readonly type: 'bonus' | 'board';
      /** The Fighter who owns the bonus, board or token. */
      readonly fighter: FighterId;
    };

/** An Attack, Direct Damage or Heal that contributed to a move of a Health marker. */
export interface HealthSource {
  /** `damage` is Direct Damage. */
  readonly kind: 'attack' | 'damage' | 'heal';
  /**
   * How many HP this source contributed, which is at least 1. A Stop or the end of the track does not lower the amount.
   */
  readonly amount: number;
  /**
   * What caused the Attack, damage or Heal. A redirected Attack keeps its own cause, and a stolen Heal has the cause of
   * the effect that stole it.
   */
  readonly cause: Cause;
}

/** The two cards that were revealed in a turn. Each pair is indexed by player. */
export interface TurnCards {
  /** The round, counted from 1; 0 in a Position. */
  readonly round: number;
  /** The turn of that round's Fight step, counted from 1; 0 in a Position. */
  readonly turn: number;
  /** The revealed cards. */
  readonly cards: Pair<CardId>;
  /** Whether each card is the starred copy of a Starting Card. */
  readonly starred: Pair<boolean>;
  /** Whether each card has been turned over, and so plays its `turned` effects. */
  readonly turned: Pair<boolean>;
  /** Whether each card resolves twice. */
  readonly doubled: Pair<boolean>;
}

/** Events that mark the progress of a game. */
export type FlowEvent =
  | {
      /** The game began. This event is the first in `publicLog`, and `apply` never returns it. */
      readonly type: 'game-started';
      /**
       * The board before any setup effect. In a draft, the four places are still empty. In a game with a `start`, this
       * is the board that the game starts from.
       */
      readonly fighters: Board;
    }
  | {
      /**
       * A player made a secret choice: a draft pick, a lead, a form or a Build. The event does not say what they chose.
       */
      readonly type: 'answered';
      /** Who answered. */
      readonly player: Player;
    }
  | {
      /** Both players' draft picks were revealed. This event occurs twice in a draft. */
      readonly type: 'drafted';
      /** The picks, by player. */
      readonly fighters: Pair<FighterId>;
    }
  | {
      /** A Fighter has no form in play, and the game waits for their player to `choose` one. */
      readonly type: 'choice-asked';
      /** The Fighter who needs a form. */
      readonly fighter: FighterId;
      /** The ids of the forms to choose from. */
      readonly options: readonly string[];
    }
  | {
      /** A Fight step began. */
      readonly type: 'fight-started';
      /** The round, counted from 1. */
      readonly round: number;
    }
  | ({
      /** A turn began: both players revealed their next card. */
      readonly type: 'turn-started';
    } & TurnCards)
  | {
      /** A doubled card began to resolve for the second time. */
      readonly type: 'card-repeated';
      /** The player who played the card. */
      readonly player: Player;
      /** The doubled card. */
      readonly card: CardId;
    }
  | ({
      /** A turn ended, and all of its effects have resolved. */
      readonly type: 'turn-ended';
      /** The board at the end of the turn. */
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
      /** The Fighter who owns the card. */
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
      /** The reason, as the host typed it. Escape it before it goes into HTML. */
      readonly reason?: string;
    }
  | {
      /**
       * A Fighter was Knocked Out after all effects had resolved. Read the winner from `game-ended`, because both
       * players can lose at once, and a card can turn a loss into a win.
       */
      readonly type: 'knocked-out';
      /** The Fighter who is Knocked Out. */
      readonly fighter: FighterId;
      /** The effect that Knocked the Fighter Out. The field is absent if the Fighter simply ran out of HP. */
      readonly cause?: Cause;
    }
  | {
      /** A Fighter carries enough tokens of one kind to lose the game. */
      readonly type: 'defeated';
      /** The Fighter who carries the tokens, who need not be their owner. */
      readonly fighter: FighterId;
      /** The token's key in that Fighter's `counters`. */
      readonly counter: string;
      /** How many of the tokens the Fighter carries. */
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

/**
 * Events about Health. `attacked`, `damaged` and `healed` give the amounts that effects declared, and `marker-moved`
 * gives the actual change in HP.
 */
export type HealthEvent =
  | {
      /**
       * An Attack was declared. It may still be Blocked or absorbed. An Attack on several Fighters has one event for
       * each target.
       */
      readonly type: 'attacked';
      /** The attacker. */
      readonly fighter: FighterId;
      /** The Fighter at whom the Attack is aimed. */
      readonly target: FighterId;
      /** The Attack's damage against this target. A later `attack-revalued` event may change it. */
      readonly amount: number;
      /** What caused the Attack. `cause.fighter` is not always the attacker. */
      readonly cause: Cause;
      /** Present if no Block can negate the Attack. */
      readonly unblockable?: true;
    }
  | {
      /** An Attack with `afterMoving` has a different amount, now that the attacker's Health marker has moved. */
      readonly type: 'attack-revalued';
      /** The attacker. */
      readonly fighter: FighterId;
      /** The Fighter at whom the Attack is aimed. */
      readonly target: FighterId;
      /** The Attack's new damage, which replaces the `amount` of the `attacked` event. */
      readonly amount: number;
    }
  | {
      /**
       * A Block negated no Attack, and the events of its penalty follow. A Block that has no penalty fails without an
       * event.
       */
      readonly type: 'block-failed';
      /** Who Blocked. */
      readonly fighter: FighterId;
      /** The Block. */
      readonly cause: Cause;
    }
  | {
      /** Armor reduced the total damage of the Attacks that reached a Fighter at the same time. */
      readonly type: 'armor-absorbed';
      /** The Fighter who has the armor. */
      readonly fighter: FighterId;
      /** How much damage the armor prevented, which is at least 1. */
      readonly amount: number;
    }
  | {
      /**
       * Points of a counter were spent to prevent a loss of HP, one point for each HP. A `counter-changed` event
       * follows.
       */
      readonly type: 'loss-absorbed';
      /** The Fighter who would have lost the HP, and who owns the counter. */
      readonly fighter: FighterId;
      /** How many HP of the loss were prevented. */
      readonly amount: number;
      /** The counter's id. */
      readonly counter: string;
    }
  | {
      /**
       * A Fighter's maximum HP changed. If the Health marker is now above the maximum, a `marker-placed` event lowers
       * it.
       */
      readonly type: 'max-hp-changed';
      /** The Fighter whose maximum changed. */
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
      /** The Fighter whom the Attack now hits. The original target is in the `blocked` event. */
      readonly target: FighterId;
      /** The Attack's damage. */
      readonly amount: number;
      /** What redirected the Attack. */
      readonly cause: Cause;
    }
  | {
      /**
       * A token absorbed all the Attacks that reached its carrier at the same time. The token goes back to its owner.
       */
      readonly type: 'absorbed';
      /** The Fighter who was Attacked and carried the token, not the attacker. */
      readonly fighter: FighterId;
      /** The total damage of those Attacks. */
      readonly amount: number;
      /** The token's key in that Fighter's `counters`. */
      readonly counter: string;
    }
  | {
      /** Direct Damage was declared. No HP are lost until `marker-moved`. */
      readonly type: 'damaged';
      /** Who takes the Direct Damage. */
      readonly fighter: FighterId;
      /** How much damage was declared, before any is ignored or absorbed. */
      readonly amount: number;
      /** What deals the damage. */
      readonly cause: Cause;
    }
  | {
      /** A Heal was declared. No HP are gained until `marker-moved`. */
      readonly type: 'healed';
      /** Who Heals. */
      readonly fighter: FighterId;
      /** How many HP the Heal declared, before any are stolen or ignored. */
      readonly amount: number;
      /** What causes the Heal. */
      readonly cause: Cause;
    }
  | {
      /** A Fighter's Heals were stolen. A `healed` event follows for each Fighter who receives them instead. */
      readonly type: 'heal-stolen';
      /** The victim, who would have Healed. The thief is `cause.fighter`. */
      readonly fighter: FighterId;
      /** How much the victim would have Healed. */
      readonly amount: number;
      /** What stole the Heals. */
      readonly cause: Cause;
    }
  | {
      /**
       * A Fighter ignored losses or Heals that had been declared. This happens because of an effect, when the Fighter
       * has no Health track in play, or when a Fighter on a KO space would Heal.
       */
      readonly type: 'health-ignored';
      /** The Fighter who ignored the losses or Heals. */
      readonly fighter: FighterId;
      /** How much loss was ignored; 0 if none. */
      readonly loss: number;
      /** How much Healing was ignored; 0 if none. */
      readonly heal: number;
    }
  | {
      /**
       * A Health marker moved. Attacks, Direct Damage and Heals that happen at the same time are added up into one
       * move, so the marker may end where it began.
       */
      readonly type: 'marker-moved';
      /** The Fighter whose marker it is. */
      readonly fighter: FighterId;
      /** The space that the marker left. Some tracks go below 0. */
      readonly from: number;
      /** The space that the marker reached. */
      readonly to: number;
      /**
       * Heals minus losses, without any that were ignored or absorbed. A Stop or the end of the track can make the
       * actual move shorter.
       */
      readonly net: number;
      /** Whether the marker entered a Stop space, and so halted there. */
      readonly stopped: boolean;
      /**
       * The Attacks, Direct Damage and Heals that counted in this move, after Blocks, redirects, armor, absorbing
       * tokens, stolen Heals and ignored amounts. The Heals in the list, minus its losses, plus any `loss-absorbed`
       * amount, equal `net`.
       *
       * Attacks are listed first, then Direct Damage, then Heals, each sorted by `cause.fighter`. Armor is taken off
       * the last Attacks in the list. The list is empty only in the `lastFight` of a state that release 1.0.0 or 1.1.0
       * stored.
       */
      readonly sources: readonly HealthSource[];
    }
  | {
      /**
       * A Health marker was put directly on another space, by an effect or because the maximum HP fell. Stops and icons
       * do not apply.
       */
      readonly type: 'marker-placed';
      /** The Fighter whose marker it is. */
      readonly fighter: FighterId;
      /** The space that the marker is now on. */
      readonly to: number;
      /** What put the marker there. */
      readonly cause: Cause;
    };

/** Events about Power, counters, tokens, forms and cards. */
export type PieceEvent =
  | {
      /**
       * A Fighter gained or lost Power. A Transfer gives two of these events with the same cause, and the giver's comes
       * first.
       */
      readonly type: 'power-changed';
      /** The Fighter whose Power changed. */
      readonly fighter: FighterId;
      /** The Fighter's Power before. */
      readonly from: number;
      /** The Fighter's Power now. */
      readonly to: number;
      /** What caused the change. */
      readonly cause: Cause;
    }
  | {
      /**
       * One of a Fighter's `counters` changed: a special track, the number of tokens planted from a bag, or the number
       * of tokens that the Fighter carries.
       */
      readonly type: 'counter-changed';
      /**
       * The Fighter who owns the track or bag. For a token, this is the Fighter who carries it, who need not be its
       * owner.
       */
      readonly fighter: FighterId;
      /** The counter's key in that Fighter's `counters`. */
      readonly counter: string;
      /** The count before. */
      readonly from: number;
      /** The count now. */
      readonly to: number;
      /** What caused the change. */
      readonly cause: Cause;
    }
  | {
      /** A Fighter entered a form, or their form retired, which means that it left play for good. */
      readonly type: 'form-changed';
      /** The Fighter whose form changed. */
      readonly fighter: FighterId;
      /** The id of the form before; `null` if none was in play. */
      readonly from: string | null;
      /** The id of the form now; `null` if the old one retired. */
      readonly to: string | null;
      /** The Fighter's HP now. Entering a form with its own Health track changes the HP without any other event. */
      readonly hp: number;
      /** What caused the change. */
      readonly cause: Cause;
    }
  | {
      /** An icon fired, because a marker entered or passed its space. The events of its effects follow. */
      readonly type: 'icon-fired';
      /** The Fighter whose track has the icon. */
      readonly fighter: FighterId;
      /** The id of the special track; `null` for the Health track. */
      readonly counter: string | null;
      /** The space that the icon is on. */
      readonly space: number;
    }
  | {
      /** A planted token was revealed and discarded. The events of its effects follow. */
      readonly type: 'unleashed';
      /** The Fighter whose bag the token came from. */
      readonly fighter: FighterId;
      /** The bag's id. */
      readonly bag: string;
      /** The token's id in that bag. */
      readonly token: string;
      /** What unleashed the token. */
      readonly cause: Cause;
    }
  | {
      /**
       * A Transfer moved no Power, and the events of its `failure` effects follow. A Transfer that has no `failure`
       * fails without an event.
       */
      readonly type: 'transfer-failed';
      /** Who was to give the Power. */
      readonly fighter: FighterId;
      /** What caused the Transfer. */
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
      /** A card was turned over for the rest of the game. From now on the card plays its `turned` effects. */
      readonly type: 'card-turned';
      /** The card that turned. */
      readonly card: CardId;
      /** What turned the card: its own effect, or its Block. */
      readonly cause: Cause;
    }
  | {
      /** Both of this turn's cards left the game. */
      readonly type: 'cards-removed';
      /** The two cards, by player. */
      readonly cards: Pair<CardId>;
    }
  | {
      /** A player's next card will resolve twice, even if that card is revealed in the next round. */
      readonly type: 'doubling-readied';
      /** The player whose next card resolves twice. */
      readonly player: Player;
      /** What caused the doubling. */
      readonly cause: Cause;
    };

/** A public fact about what happened. Tell events apart by `type`, and expect later releases to add more types. */
export type TagTeamEvent = FlowEvent | HealthEvent | PieceEvent;
