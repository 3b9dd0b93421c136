import type { CardId, FighterId } from '../board/board.js';
import type { Amount } from '../effects/amounts.js';
import type { CardEffect, Effect } from '../effects/effect.js';
import type { Passive } from '../effects/passives.js';

/** A kind of card, with its number of copies. */
export interface Card {
  /** The card's id, `<fighter id>/<card id>`. A definition may give just the part after the slash. */
  readonly id: CardId;
  /** The name to show. */
  readonly name: string;
  /** How many of the Fighter's ten cards are copies of this card. */
  readonly copies: number;
  /**
   * If `true`, one copy of this card is starred, and is the Fighter's Starting Card. Exactly one of a Fighter's cards
   * must have this.
   */
  readonly starting?: boolean;
  /** The card's effects when it is revealed. */
  readonly effects: readonly CardEffect[];
  /** The card's effects once it has been turned over. A card with two faces must have a single copy. */
  readonly turned?: readonly CardEffect[];
  /** The card's Instant Bonus: the effects that happen when the card is inserted into the Fight Deck. */
  readonly bonus?: readonly Effect[];
  /** How much the card adds to a counter that has `countsCards`. Default: 1. */
  readonly countsAs?: number;
  /** The app's own JSON, such as a picture's address. The library stores it and never reads it. */
  readonly meta?: unknown;
}

/**
 * An icon on a track. The icon fires, which means that its effects happen, when the marker enters or passes one of its
 * spaces in either direction.
 */
export interface Icon {
  /** The spaces that show the icon. */
  readonly at: readonly number[];
  /** The icon's effects, in which "you" is the marker's owner. */
  readonly effects: readonly Effect[];
}

/** An icon on a special track. */
export interface CounterIcon extends Icon {
  /** If `true`, the icon fires as soon as the counter changes, before any Health marker moves. */
  readonly immediate?: boolean;
}

/** A Health track: the spaces that a Fighter's Health marker moves along. Every space below 1 is a KO space. */
export interface HealthTrack {
  /** The top space. */
  readonly max: number;
  /** The bottom space, 0 or lower. Default: 0. */
  readonly min?: number;
  /**
   * Where the marker starts: a space, or `power` for as many HP as the Fighter has Power at that time. Default: the
   * top.
   */
  readonly start?: number | 'power';
  /** The Stop spaces. A marker that enters one halts there. */
  readonly stops?: readonly number[];
  /** The icons on the track. */
  readonly icons?: readonly Icon[];
}

/** One of the shapes that a Fighter can take, such as Bödvar's Bear. A Fighter is in one form at a time. */
export interface Form {
  /** The id that views show as `form`. */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /**
   * The form's own Health track, which replaces the Fighter's. Entering the form puts the marker on this track, and
   * fires any icon on the starting space.
   */
  readonly health?: HealthTrack;
}

/** A special track or dial on the Fighter's own board. */
export interface Counter {
  /** The counter's key in a view's `counters`. */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /** The top space; the bottom is 0. */
  readonly max: number;
  /** The space that the marker starts on. Default: 0. */
  readonly start?: number;
  /** The space that follows the top space, which makes the track a dial. */
  readonly loopsTo?: number;
  /** If `true`, effects always read the counter as it was at the start of the turn, as they read Power. */
  readonly readAtTurnStart?: boolean;
  /**
   * If `true`, the counter protects the Fighter. When the Fighter would lose HP after Heals are subtracted, each point
   * of the counter is spent to prevent 1 HP of the loss. Spending fires no icon.
   */
  readonly absorbsLoss?: boolean;
  /**
   * If `true`, the counter rises whenever one of this Fighter's cards is revealed, and returns to 0 when the Fight step
   * ends. These changes fire no icon.
   */
  readonly countsCards?: boolean;
  /** The icons on the track. */
  readonly icons?: readonly CounterIcon[];
}

/**
 * A kind of token that the Fighter can put on any Fighter. Views show the tokens in the `counters` of the Fighter who
 * carries them.
 */
export interface Token {
  /**
   * The token's key in a view's `counters`. If another Fighter in the game uses the same id, the key is
   * `<fighter>/<id>`.
   */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /** How many of these tokens exist. */
  readonly supply: number;
  /** How many of the tokens start on their owner. Default: 0. */
  readonly start?: number;
  /**
   * If `true`, a token on anyone except its owner absorbs the next unblocked Attack that would deal damage to its
   * carrier. The token then goes back to its owner.
   */
  readonly absorbsAttack?: boolean;
  /**
   * A Fighter who ends a turn carrying at least `at` of these tokens is defeated. With `outranksKo`, that Fighter's
   * player loses even if an opposing Fighter is Knocked Out in the same turn.
   */
  readonly defeat?: { readonly at: number; readonly outranksKo?: boolean };
}

/** A kind of face-down token in a {@link Bag}. */
export interface BagToken {
  /** The id that events, `fixed.bags` and `answers` use for the token. */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /** How many copies of the token are in the bag. */
  readonly copies: number;
  /** The token's effects when it is unleashed. */
  readonly effects: readonly Effect[];
}

/**
 * A bag of shuffled face-down tokens. A token is first planted (set aside face-down), and later unleashed (revealed,
 * applied and discarded for good).
 */
export interface Bag {
  /** The bag's id. In `fixed.bags`, the bag's key is `<fighter id>/<bag id>`. */
  readonly id: string;
  /** The name to show. Default: made from the id. */
  readonly name?: string;
  /**
   * The id of the counter that shows how many tokens are planted. The bag creates this counter, so do not list it in
   * `counters`.
   */
  readonly counter: string;
  /** The tokens in the bag. */
  readonly tokens: readonly BagToken[];
}

/** The description of a Fighter that {@link defineFighter} takes. */
export interface FighterDefinition {
  /** The Fighter's id, which must be unique within a game. */
  readonly id: FighterId;
  /** The name to show. */
  readonly name: string;
  /** Starting Power. */
  readonly power: number;
  /** The Health track. It may be left out if every form has its own. */
  readonly health?: HealthTrack;
  /**
   * A formula for a maximum HP that changes during the game. The formula can read only the Fighter's own counters, and
   * none that has `readAtTurnStart`, `absorbsLoss` or `countsCards`. A marker above the maximum is lowered to it, which
   * does not count as losing HP. Only a Fighter without forms can have `maxHp`.
   */
  readonly maxHp?: Amount;
  /**
   * An amount that is added to every Attack that the Fighter makes, through anyone's card. The amount is worked out for
   * each target when the Attack is declared.
   */
  readonly attackBonus?: Amount;
  /**
   * An amount that is subtracted from the total of the Attacks that reach the Fighter at the same time, down to 0,
   * before a token can absorb them. The amount reads the board as it was at the start of the turn. Armor never lowers
   * Direct Damage, and an Attack that armor stops still counts as a success.
   */
  readonly armor?: Amount;
  /** The abilities that the Fighter's board uses by itself during turns. */
  readonly passives?: readonly Passive[];
  /** The forms, if the Fighter has any. */
  readonly forms?: readonly Form[];
  /**
   * How the Fighter's first form is decided. With `by: 'choice'`, the player chooses. With `by: 'chance'`, the form is
   * drawn from a bag that holds one token for each form, and `bag` is that bag's id for `fixed.bags`. Default: the
   * Fighter starts in the first form listed, and no icon fires.
   */
  readonly firstForm?: { readonly by: 'choice' } | { readonly by: 'chance'; readonly bag: string };
  /** Special tracks and dials. */
  readonly counters?: readonly Counter[];
  /** Tokens that Fighters can carry. */
  readonly tokens?: readonly Token[];
  /** Bags of face-down tokens. */
  readonly bags?: readonly Bag[];
  /** The effects that happen once, when the game is set up. */
  readonly setup?: readonly Effect[];
  /** The Fighter's cards, whose `copies` must add up to ten. */
  readonly cards: readonly Card[];
  /**
   * A sentence that says which of the Fighter's official rules is unknown. Show the sentence wherever a player can pick
   * this Fighter.
   */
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
 * Creates a card for {@link defineFighter} from positional arguments, so that a list of cards reads like a table.
 *
 * @example
 * ```ts
 * import { attack, card } from 'tag-team-rules/tag-team';
 *
 * card('epee', 'Épée', 2, [attack()]);
 * // => { id: 'epee', name: 'Épée', copies: 2, effects: [{ type: 'attack' }] }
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
 * Returns the Health track that a Fighter uses in a form, so that a UI can draw the track. Pass the `form` that a view
 * shows. The result is `undefined` while a Fighter with forms has none in play.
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
