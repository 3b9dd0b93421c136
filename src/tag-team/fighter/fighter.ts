import type { CardId, FighterId } from '../board/board.js';
import type { Amount } from '../effects/amounts.js';
import type { CardEffect, Effect } from '../effects/effect.js';
import type { Passive } from '../effects/passives.js';

/** A kind of card, with its number of copies. */
export interface Card {
  /** `<fighter id>/<card id>`. A definition may give the part after the slash alone. */
  readonly id: CardId;
  /** The name to show. */
  readonly name: string;
  /** How many of the Fighter's ten cards are this one. */
  readonly copies: number;
  /** One copy is starred: the Starting Card. Exactly one of a Fighter's cards has this. */
  readonly starting?: boolean;
  /** What it does when revealed. */
  readonly effects: readonly CardEffect[];
  /** What it does once turned over. A card with two faces has a single copy. */
  readonly turned?: readonly CardEffect[];
  /** Its Instant Bonus, applied when it is inserted. */
  readonly bonus?: readonly Effect[];
  /** What it adds to a counter that `countsCards`. Default: 1. */
  readonly countsAs?: number;
  /** The app's own JSON, such as a picture's address. The library stores it and never reads it. */
  readonly meta?: unknown;
}

/** An icon on a track. It fires when the marker enters or passes one of its spaces, in either direction. */
export interface Icon {
  /** The spaces that show it. */
  readonly at: readonly number[];
  /** What it does, for the marker's owner. */
  readonly effects: readonly Effect[];
}

/** An icon on a special track. */
export interface CounterIcon extends Icon {
  /** It fires as soon as the counter changes, before any Health marker moves. */
  readonly immediate?: boolean;
}

/** A Health track. Every space under 1 is a KO space. */
export interface HealthTrack {
  /** The top space. */
  readonly max: number;
  /** The bottom space, 0 or lower. Default: 0. */
  readonly min?: number;
  /** Where the marker starts: a space, or as many HP as the Fighter then has Power. Default: the top. */
  readonly start?: number | 'power';
  /** The Stop spaces. */
  readonly stops?: readonly number[];
  /** The icons. */
  readonly icons?: readonly Icon[];
}

/** One of the shapes that a Fighter can be in, one at a time. */
export interface Form {
  /** The id that views show as `form`. */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /** Its own track, in place of the Fighter's. Entering the form puts the marker on it and fires that space's icon. */
  readonly health?: HealthTrack;
}

/** A special track or dial on the Fighter's own board. */
export interface Counter {
  /** Its key in a view's `counters`. */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /** The top space; the bottom is 0. */
  readonly max: number;
  /** Where it starts. Default: 0. */
  readonly start?: number;
  /** Makes it a dial: the space that follows the top one. */
  readonly loopsTo?: number;
  /** Like Power, it is always read as at the start of the turn. */
  readonly readAtTurnStart?: boolean;
  /**
   * When the Fighter would lose HP after Heals are subtracted, each point of the counter is spent to prevent 1 HP of
   * the loss. That fires no icon.
   */
  readonly absorbsLoss?: boolean;
  /** It rises as each of this Fighter's cards is revealed, and goes to 0 when the Fight step ends. That fires no icon. */
  readonly countsCards?: boolean;
  /** The icons. */
  readonly icons?: readonly CounterIcon[];
}

/** A kind of token that the Fighter puts on any Fighter. Views show it as a counter on whoever carries it. */
export interface Token {
  /** Its key in a view's `counters`. If another Fighter in the game uses the same id, the key is `<fighter>/<id>`. */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /** How many exist. */
  readonly supply: number;
  /** How many start on their owner. Default: 0. */
  readonly start?: number;
  /** On anyone but its owner, it absorbs the next unblocked Attack worth more than 0, then goes back to its owner. */
  readonly absorbsAttack?: boolean;
  /**
   * A Fighter who ends a turn carrying at least `at` of them is defeated. With `outranksKo`, their player loses even if
   * an opposing Fighter is Knocked Out in the same turn.
   */
  readonly defeat?: { readonly at: number; readonly outranksKo?: boolean };
}

/** A kind of face-down token in a {@link Bag}. */
export interface BagToken {
  /** The id by which events, `fixed.bags` and `answers` name it. */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /** How many are in the bag. */
  readonly copies: number;
  /** What it does when unleashed. */
  readonly effects: readonly Effect[];
}

/** Shuffled face-down tokens, which are planted, then unleashed and discarded for good. */
export interface Bag {
  /** Its id; `fixed.bags` names it `<fighter id>/<bag id>`. */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /** The counter that shows how many are planted. The bag declares it. */
  readonly counter: string;
  /** What is in it. */
  readonly tokens: readonly BagToken[];
}

/** What {@link defineFighter} takes. */
export interface FighterDefinition {
  /** Unique in a game. */
  readonly id: FighterId;
  /** The name to show. */
  readonly name: string;
  /** Starting Power. */
  readonly power: number;
  /** The Health track. It may be left out if every form has its own. */
  readonly health?: HealthTrack;
  /**
   * The most HP that the Fighter can now have. It can read only their own counters, and none that has
   * `readAtTurnStart`, `absorbsLoss` or `countsCards`. A marker above it is lowered to it, which does not count as
   * losing HP. Only a Fighter without forms can have it.
   */
  readonly maxHp?: Amount;
  /** Added to every Attack that the Fighter makes, through anyone's card. It is read for each target as the Attack is declared. */
  readonly attackBonus?: Amount;
  /**
   * Taken off the sum of the Attacks that reach the Fighter in one move, down to 0, before a token can absorb them. It
   * reads the start-of-turn board. It never lowers Direct Damage, and an Attack that it stops still succeeds.
   */
  readonly armor?: Amount;
  /** What the board does by itself during turns. */
  readonly passives?: readonly Passive[];
  /** The forms, if the Fighter has any. */
  readonly forms?: readonly Form[];
  /**
   * How the first form is found: the player chooses, or it is drawn from a bag that holds one of each form and that
   * `fixed.bags` can name. Default: the Fighter starts in the first one listed, and no icon fires.
   */
  readonly firstForm?: { readonly by: 'choice' } | { readonly by: 'chance'; readonly bag: string };
  /** Special tracks and dials. */
  readonly counters?: readonly Counter[];
  /** Tokens that Fighters can carry. */
  readonly tokens?: readonly Token[];
  /** Bags of face-down tokens. */
  readonly bags?: readonly Bag[];
  /** What the board does at setup. */
  readonly setup?: readonly Effect[];
  /** Ten cards, counting copies. */
  readonly cards: readonly Card[];
  /** A sentence that says which of the Fighter's rules is unknown. Show it where a player picks them. */
  readonly provisional?: string;
  /** The app's own JSON, such as a picture's address. The library stores it and never reads it. */
  readonly meta?: unknown;
}

/** A checked, frozen Fighter. It is plain JSON: save it, send it, and read it back with {@link parseFighter}. */
export interface Fighter extends FighterDefinition {
  /** The version of this JSON format. `parseFighter` converts a Fighter of an older format to the current one. */
  readonly format: number;
}

export const FIGHTER_FORMAT = 3;

/**
 * A card as one row of a table, for {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { attack, card } from 'tag-team-rules/tag-team';
 *
 * card('epee', 'Épée', 2, [attack()]); // => { id: 'epee', name: 'Épée', copies: 2, effects: [{ type: 'attack' }] }
 * ```
 */
export function card(
  id: string,
  name: string,
  copies: number,
  effects: Card['effects'],
  extras?: Omit<Card, 'id' | 'name' | 'copies' | 'effects'>,
): Card {
  return { id, name, copies, effects, ...extras };
}

/**
 * The Health track that a Fighter is on in a form, for drawing it; `undefined` while a Fighter who has forms is without
 * one. Pass the `form` that a view shows.
 *
 * @example
 * ```ts
 * import { feyFolk, joan } from 'tag-team-rules/fighters';
 * import { healthTrackOf } from 'tag-team-rules/tag-team';
 *
 * healthTrackOf(joan, null)?.max; // => 18
 * healthTrackOf(feyFolk, 'elf')?.max; // => 5
 * healthTrackOf(feyFolk, null); // => undefined
 * ```
 */
export function healthTrackOf({ forms, health }: Fighter, form: string | null): HealthTrack | undefined {
  if (!forms?.length) return health;
  const current = forms.find(({ id }) => id === form);
  return current && (current.health ?? health);
}
