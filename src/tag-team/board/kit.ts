// A Fighter made ready to play: worked out once for each definition by `kitOf`, and kept outside every state.
import type { Cause } from '../events.js';
import type { CardId, Fighter, FighterId, HealthTrack, Token } from '../fighter/fighter.js';
import type { Script, Test } from '../turn/script.js';
import type { DeckCard } from './board.js';

export interface Kit {
  readonly id: FighterId;
  readonly power: number;
  /** The Fighter's own track; see {@link trackOf}. */
  readonly health: Track | undefined;
  readonly forms: readonly { readonly id: string; readonly track: Track }[];
  readonly formIds: readonly string[];
  readonly firstForm: Fighter['firstForm'];
  /** Special tracks, and then each bag's planted tokens. A counter's index is its slot in a corner's `counts`. */
  readonly counters: readonly ReadyCounter[];
  readonly tokens: readonly ReadyToken[];
  readonly bags: readonly ReadyBag[];
  readonly setup: Script;
  /** The Starting Card, and then each kind of card without a star. */
  readonly cards: readonly ReadyCard[];
  /** The nine cards that are not starred, unshuffled, as indexes of `cards`. */
  readonly buildCards: readonly number[];
  /** A corner's first `counts`, by seat. */
  readonly startingCounts: readonly (readonly number[])[];
}

export interface ReadyIcon {
  readonly cause: Extract<Cause, { type: 'icon' }>;
  readonly script: Script;
  readonly immediate: boolean;
}

export interface Space {
  readonly isStop: boolean;
  readonly icons: readonly ReadyIcon[];
}

export interface Track extends Required<Omit<HealthTrack, 'icons'>> {
  /** From `min` up; `null` if there is neither a Stop nor an icon on any. */
  readonly spaces: readonly Space[] | null;
}

export interface ReadyCounter {
  readonly id: string;
  readonly max: number;
  readonly loopsTo: number | undefined;
  /** By space. */
  readonly icons: readonly (readonly ReadyIcon[])[];
}

export interface ReadyToken extends Token {
  /** The first of four slots in its owner's `counts`, which say how many each seat carries. */
  readonly slot: number;
}

export interface ReadyBag {
  readonly id: string;
  /** Its name in `fixed.bags` and in views. */
  readonly key: string;
  /** The slot of the counter of planted tokens. */
  readonly slot: number;
  /** One id for each copy, unshuffled. */
  readonly contents: readonly string[];
  readonly tokens: readonly { readonly id: string; readonly cause: Cause; readonly script: Script }[];
}

export interface ReadyCard {
  readonly id: CardId;
  readonly shown: DeckCard;
  readonly front: Script;
  readonly back: Script | null;
  /** `null` if neither face has a Cancel anywhere on it. */
  readonly cancels: Test | null;
  readonly bonus: Script;
  readonly cause: Cause;
  readonly blockCause: Cause;
}

/** The Health track that goes with a form; none while a Fighter who has forms is without one. */
export function trackOf({ forms, health }: Kit, form: string | null): Track | undefined {
  if (form === null) return forms.length === 0 ? health : undefined;
  for (let i = 0; i < forms.length; i++) if (forms[i]!.id === form) return forms[i]!.track;
  return undefined;
}
