import type { CardId, FighterId, Pair, Player } from '../../board/board.js';
import type { Cause } from '../../board/events.js';
import type { Amount } from '../../effects/amounts.js';
import type { Condition } from '../../effects/conditions.js';
import type { CardEffect } from '../../effects/effect.js';
import type { Target } from '../../effects/targets.js';
import type { HealthTrack } from '../../fighter/fighter.js';

/** The helpers that a translation's event functions receive, for looking up names and describing causes. */
export interface EventWords {
  /** A player's name. */
  readonly player: (player: Player) => string;
  /** A Fighter's name. */
  readonly fighter: (id: FighterId) => string;
  /** A card's name. */
  readonly card: (id: CardId) => string;
  /** The name of the special track or token that an event's `counter` stands for on this Fighter. */
  readonly counter: (fighter: FighterId, counter: string) => string;
  /**
   * Whether an event's `counter` is a special track, the number of tokens planted from a bag, or a token that is
   * carried.
   */
  readonly counterKind: (fighter: FighterId, counter: string) => 'track' | 'planted' | 'token';
  /** The name of a Fighter's form. */
  readonly form: (fighter: FighterId, id: string) => string;
  /** The name of a Fighter's bag. */
  readonly bag: (fighter: FighterId, id: string) => string;
  /** The name of a token in a bag, if it has one. */
  readonly bagToken: (fighter: FighterId, bag: string, id: string) => string | undefined;
  /**
   * The kinds of token in this game that defeat a Fighter who carries `at` of them. A game's result does not say which
   * kind caused a defeat.
   */
  readonly defeatingTokens: () => readonly { readonly name: string; readonly at: number }[];
  /** Describes why something happened. `subject` is a Fighter whom the line has already named. */
  readonly cause: (cause: Cause, subject?: FighterId) => string;
}

/** Where an effect's text goes: in its own sentence, in the last of several sentences, or inside another effect. */
export type EffectPlace = 'sentence' | 'closing' | 'nested';

/**
 * The helpers that a translation's rules text functions receive, for naming the Fighter's counters, tokens, bags and
 * forms, and for describing nested effects.
 */
export interface RulesWords {
  /** The name of a special track, or of a token that an amount counts. */
  readonly counter: (id: string) => string;
  /** A token's name. */
  readonly token: (id: string) => string;
  /** A bag's name. */
  readonly bag: (id: string) => string;
  /** A form's name. */
  readonly form: (id: string) => string;
  /** Describes effects in whole sentences. */
  readonly rules: (effects: readonly CardEffect[]) => string;
  /** Describes effects as part of one sentence. */
  readonly phrase: (effects: readonly CardEffect[]) => string;
  /** Describes one effect. */
  readonly effect: (effect: CardEffect, place: EffectPlace) => string;
  /**
   * Describes an amount. `whose` is the wording that refers to the effect's target, and also applies to any amounts
   * inside this one.
   */
  readonly amount: (amount: Amount, whose?: string) => string;
  /** The statement that a condition is true. */
  readonly condition: (condition: Condition) => string;
  /** The statement that a condition is false. */
  readonly negation: (condition: Condition) => string;
  /** Describes a target in a form that refers to its Fighters one by one, as in "each Opponent". */
  readonly target: (target: Target) => string;
}

/** The helpers that a translation's `board` functions receive. */
export interface BoardWords extends RulesWords {
  /** Describes a Health track, for a form that has its own. */
  readonly track: (track: HealthTrack) => string;
}

/** The helpers that a translation's `actions` functions receive. */
export interface ActionWords extends EventWords {
  /** The name of an option that a board offers. */
  readonly option: (option: string) => string;
  /** The Fight Deck that a Build goes into, top first, if the view shows it. */
  readonly fightDeck: readonly CardId[] | undefined;
}

/** The helpers that a translation's `refusals` functions receive. */
export interface RefusalWords extends EventWords {
  /** The players' names, if the app gave them. If there are no names, write "you" and "the other player". */
  readonly players: Pair<string> | undefined;
}
