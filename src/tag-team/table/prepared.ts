// A Fighter whose effects have been compiled to functions. It is computed once for each definition, and never stored.
import type { CardId, DeckCard, FighterId } from '../board/board.js';
import type { Cause } from '../board/events.js';
import type { InPlay } from './table.js';
import type { Source } from './turn.js';

/** Declares one effect. */
export type Act = (source: Source) => void;

export type Script = readonly Act[];

/** A condition. */
export type Test = (source: Source) => boolean;

/** Evaluates an amount for one target. */
export type Reading = (source: Source, target: InPlay) => number;

export interface PreparedFighter {
  readonly id: FighterId;
  readonly power: number;
  /** The Fighter's own track; see {@link trackOf}. */
  readonly health: PreparedTrack | undefined;
  readonly forms: readonly { readonly id: string; readonly track: PreparedTrack }[];
  readonly firstForm: { readonly by: 'choice' } | { readonly by: 'chance'; readonly bag: string } | undefined;
  /** Special tracks, and then each bag's planted tokens. */
  readonly counters: readonly PreparedCounter[];
  /** The indexes of the counters that have `absorbsLoss`. */
  readonly absorbingCounters: readonly number[];
  /** The indexes of the counters that have `countsCards`. */
  readonly cardCounters: readonly number[];
  readonly maxHp: Reading | null;
  readonly attackBonus: Reading | null;
  readonly armor: Reading | null;
  readonly passives: readonly { readonly on: 'turn-end' | 'attacked'; readonly script: Script }[];
  readonly tokens: readonly PreparedToken[];
  readonly bags: readonly PreparedBag[];
  readonly setup: Script;
  /** The starred copy, and then each kind of card without a star. */
  readonly cards: readonly PreparedCard[];
  /** The nine cards that are not starred, unshuffled. */
  readonly buildCards: readonly PreparedCard[];
  readonly boardCause: Cause;
  readonly bonusCause: Cause;
}

export interface PreparedIcon {
  readonly cause: Extract<Cause, { type: 'icon' }>;
  readonly script: Script;
  readonly immediate: boolean;
}

export interface PreparedTrack {
  readonly min: number;
  readonly max: number;
  readonly start: number | 'power';
  readonly stops: readonly number[];
  /** By space, from `min` up. */
  readonly icons: readonly (readonly PreparedIcon[])[];
}

export interface PreparedCounter {
  readonly id: string;
  readonly start: number;
  readonly max: number;
  readonly loopsTo: number | undefined;
  /** By space. */
  readonly icons: readonly (readonly PreparedIcon[])[];
}

export interface PreparedToken {
  readonly id: string;
  readonly start: number;
  readonly supply: number;
  readonly absorbsAttack: boolean;
  readonly defeat: { readonly at: number; readonly outranksKo?: boolean } | undefined;
  /** The index in its owner's `tokens`. */
  readonly index: number;
}

export interface PreparedBag {
  readonly id: string;
  /** Its name in `fixed.bags` and in views. */
  readonly key: string;
  /** The index in its owner's `counters` of the counter of planted tokens. */
  readonly counterIndex: number;
  /** One id for each copy, unshuffled. */
  readonly contents: readonly string[];
  readonly tokens: readonly { readonly id: string; readonly cause: Cause; readonly script: Script }[];
}

/** All copies of a card share one of these, except for the starred copy. */
export interface PreparedCard extends DeckCard {
  readonly id: CardId;
  readonly owner: FighterId;
  /** Its index in its Fighter's `cards`. */
  readonly number: number;
  /** The card as views show it. All views share this object, which makes `view` faster. */
  readonly shown: DeckCard;
  readonly front: Script;
  readonly back: Script | null;
  /**
   * Step 2 uses these three functions to test whether the face that is up Cancels, Cancels as an Attack's bonus, or
   * Blocks. Each is `null` if neither face has such an effect.
   */
  readonly cancels: Test | null;
  readonly cancelsByAttack: Test | null;
  readonly blocks: Test | null;
  readonly countsAs: number;
  readonly bonus: Script;
  readonly cause: Cause;
  readonly blockCause: Cause;
}

/** The Health track of a form; `undefined` while a Fighter who has forms has none in play. */
export function trackOf({ forms, health }: PreparedFighter, form: string | null): PreparedTrack | undefined {
  if (form === null) return forms.length === 0 ? health : undefined;
  for (const { id, track } of forms) if (id === form) return track;
  return undefined;
}
