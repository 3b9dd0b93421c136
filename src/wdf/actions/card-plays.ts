import type { Seat } from '../duel/seats.js';
import type { BattlePosition, CardFace, Slot, Zone } from '../field/card.js';

/** A card that comes into a duel without decks, from a hand or Deck that the table keeps. */
export interface NewCard extends CardFace {
  /** Whose card it is. Default: the player's. */
  readonly owner?: Seat;
}

/**
 * Names a card: by the `id` that the player's view shows, or without decks by describing it. With decks, also the top
 * card of a Deck, or one at random from a hand.
 */
export type CardRef = string | NewCard | { readonly top: Seat } | { readonly random: Seat };

/** Normal Summons or Sets a monster: once a turn, in a Main Phase. */
export type NormalSummonAction = {
  /** Names the action. */
  readonly type: 'normal-summon';
  /** Who plays. */
  readonly player: Seat;
  /** A monster in the player's hand. */
  readonly card: CardRef;
  /** Fills in what the engine does not know of the card, and never overrules what it does. */
  readonly details?: CardFace;
  /** Sets it face-down. */
  readonly set?: boolean;
  /** The ids of the team's monsters to Tribute: one for Levels 5 and 6, two from Level 7. */
  readonly tributes?: readonly string[];
  /** Which zone. Default: the first free one. */
  readonly slot?: Slot;
  /** An effect lifts the limits: once a turn, Main Phase, Tributes. It still counts as this turn's Normal Summon. */
  readonly byEffect?: boolean;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Special Summons a monster from anywhere. */
export type SpecialSummonAction = {
  /** Names the action. */
  readonly type: 'special-summon';
  /** Who plays. */
  readonly player: Seat;
  /** The monster. */
  readonly card: CardRef;
  /** Fills in what the engine does not know of the card, and never overrules what it does. */
  readonly details?: CardFace;
  /** Default: `attack`. */
  readonly position?: BattlePosition;
  /** Whose zones it goes to. Default: the player's. */
  readonly seat?: Seat;
  /** Which zone, or `extra`. Default: the first free Main Monster Zone. */
  readonly slot?: Slot;
  /** The ids of cards that go to the Graveyard for it. */
  readonly materials?: readonly string[];
  /** The materials are attached to it instead. */
  readonly xyz?: boolean;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Special Summons a Token, which vanishes when it leaves the field. */
export type MakeTokenAction = {
  /** Names the action. */
  readonly type: 'make-token';
  /** Who plays. */
  readonly player: Seat;
  /** What it is. */
  readonly details?: CardFace;
  /** Default: `defense`. */
  readonly position?: 'attack' | 'defense';
  /** Whose zones it goes to. Default: the player's. */
  readonly seat?: Seat;
  /** Which zone. Default: the first free one. */
  readonly slot?: Slot;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Changes a monster's battle position, or Flip Summons it: once a turn, in the player's Main Phase. */
export type ChangePositionAction = {
  /** Names the action. */
  readonly type: 'change-position';
  /** Who plays. */
  readonly player: Seat;
  /** The monster's id. */
  readonly card: string;
  /** Fills in what the engine does not know of the card, and never overrules what it does. */
  readonly details?: CardFace;
  /** The new position. */
  readonly position: BattlePosition;
  /** An effect does it: to any monster, at any time, and face-down too. */
  readonly byEffect?: boolean;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** An effect gives control of a monster to another player. */
export type ChangeControlAction = {
  /** Names the action. */
  readonly type: 'change-control';
  /** Who plays. */
  readonly player: Seat;
  /** The monster's id. */
  readonly card: string;
  /** Who takes it. Default: the player. */
  readonly seat?: Seat;
  /** Which zone. Default: the first free one. */
  readonly slot?: Slot;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** An effect changes a face-up monster's ATK or DEF, until it is changed again, turned face-down or leaves the field. */
export type ChangeStatsAction = {
  /** Names the action. */
  readonly type: 'change-stats';
  /** Who plays. */
  readonly player: Seat;
  /** The monster's id. */
  readonly card: string;
  /** Its new ATK; `null` restores the printed one. */
  readonly atk?: number | null;
  /** Its new DEF; `null` restores the printed one. */
  readonly def?: number | null;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Sets a Spell or Trap from the hand in the team's shared zones. */
export type SetCardAction = {
  /** Names the action. */
  readonly type: 'set-card';
  /** Who plays. */
  readonly player: Seat;
  /** A card in the player's hand. */
  readonly card: CardRef;
  /** Fills in what the engine does not know of the card, and never overrules what it does. */
  readonly details?: CardFace;
  /** Which zone. Default: `field` for a Field Spell, otherwise the first free one. */
  readonly slot?: Slot;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/**
 * Activates a card or its effect. A Spell or Trap in the hand is placed face-up, a Set one turns over, and any other
 * card is shown and stays where it is. Report what it does, and where it then goes, with further plays.
 */
export type ActivateAction = {
  /** Names the action. */
  readonly type: 'activate';
  /** Who plays. */
  readonly player: Seat;
  /** A card of the player's, or in the team's shared zones. */
  readonly card: CardRef;
  /** Fills in what the engine does not know of the card, and never overrules what it does. */
  readonly details?: CardFace;
  /** Where a card from the hand goes, as for `set-card`. A Pendulum Monster goes in 0 or 4. */
  readonly slot?: Slot;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** An effect or cost moves a card between any zones. Off the field it goes to its owner's, or their team's. */
export type MoveAction = {
  /** Names the action. */
  readonly type: 'move';
  /** Who plays. */
  readonly player: Seat;
  /** The card. */
  readonly card: CardRef;
  /** Where it goes. An Extra Deck monster sent to the hand or Deck goes to the Extra Deck. */
  readonly to: Exclude<Zone, 'material' | 'out'>;
  /** On the field: whose zones. Default: the player's. */
  readonly seat?: Seat;
  /** On the field: which zone. Default: the first free one. */
  readonly slot?: Slot;
  /** For a monster that enters the field. Default: `attack`. */
  readonly position?: BattlePosition;
  /** When banished or in a Spell and Trap Zone (default: yes), or in the Extra Deck (default: no). */
  readonly faceUp?: boolean;
  /** It goes under the pile, not on top. */
  readonly bottom?: boolean;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Attaches a card to a monster as Xyz material. */
export type AttachAction = {
  /** Names the action. */
  readonly type: 'attach';
  /** Who plays. */
  readonly player: Seat;
  /** The material. */
  readonly card: CardRef;
  /** The monster's id. */
  readonly to: string;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Detaches Xyz material, which goes to the Graveyard. */
export type DetachAction = {
  /** Names the action. */
  readonly type: 'detach';
  /** Who plays. */
  readonly player: Seat;
  /** The material's id. */
  readonly card: string;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** An effect shows a card to everyone. It stays where it is. */
export type RevealAction = {
  /** Names the action. */
  readonly type: 'reveal';
  /** Who plays. */
  readonly player: Seat;
  /** The card. */
  readonly card: CardRef;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** An effect makes a player draw. One who cannot is eliminated. The Draw Phase's own draw needs no report. */
export type DrawAction = {
  /** Names the action. */
  readonly type: 'draw';
  /** Who plays. */
  readonly player: Seat;
  /** Who draws. Default: the player. */
  readonly seat?: Seat;
  /** How many. Default: 1. */
  readonly count?: number;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Shuffles a Deck, and ends a search of it. */
export type ShuffleAction = {
  /** Names the action. */
  readonly type: 'shuffle';
  /** Who plays. */
  readonly player: Seat;
  /** Whose Deck. Default: the player's. */
  readonly seat?: Seat;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Shuffles a Deck and lists its cards, with ids but not in order, in its team's views until a `shuffle` or the turn's end. */
export type SearchAction = {
  /** Names the action. */
  readonly type: 'search';
  /** Who plays. */
  readonly player: Seat;
  /** Whose Deck. Default: the player's. */
  readonly seat?: Seat;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** Discards for the hand limit, which moves the turn to its End Phase. A discard for an effect is a `move`. */
export type DiscardAction = {
  /** Names the action. */
  readonly type: 'discard';
  /** The turn player, who holds more than six. */
  readonly player: Seat;
  /** The id of a card in the hand. */
  readonly card: string;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** A battle that the engine works out from the field. Report it after all responses. */
export type BattleAction = {
  /** Names the action. */
  readonly type: 'battle';
  /** Who attacks. */
  readonly player: Seat;
  /** The id of the player's own monster. */
  readonly attacker: string;
  /** The id of the opposing tagged-in player's monster. Leave it out for a direct attack. */
  readonly defender?: string;
  /** The attacker's ATK for this battle. */
  readonly atk?: number;
  /** The defender's ATK for this battle. */
  readonly defenderAtk?: number;
  /** The defender's DEF for this battle. */
  readonly defenderDef?: number;
  /** Beating a Defense Position monster deals the difference as damage. */
  readonly piercing?: boolean;
  /** Overrides whether each monster is destroyed. */
  readonly destroy?: { readonly attacker?: boolean; readonly defender?: boolean };
  /** Overrides the damage that each monster's controller takes. */
  readonly damage?: { readonly attacker?: number; readonly defender?: number };
  /** An effect lifts the limits: once a turn, from Attack Position, directly only at an empty field. */
  readonly byEffect?: boolean;
  /** The view's `step`. Required with `as`. */
  readonly step?: number;
};

/** A play that names cards. The engine keeps the books, and does not know what a card says. */
export type CardPlay =
  | NormalSummonAction
  | SpecialSummonAction
  | MakeTokenAction
  | ChangePositionAction
  | ChangeControlAction
  | ChangeStatsAction
  | SetCardAction
  | ActivateAction
  | MoveAction
  | AttachAction
  | DetachAction
  | RevealAction
  | DrawAction
  | ShuffleAction
  | SearchAction
  | DiscardAction
  | BattleAction;
