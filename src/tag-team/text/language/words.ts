import type { CardId, FighterId, Pair, Player } from '../../board/board.js';
import type { Cause } from '../../board/events.js';
import type { Amount } from '../../effects/amounts.js';
import type { Condition } from '../../effects/conditions.js';
import type { CardEffect } from '../../effects/effect.js';
import type { Target } from '../../effects/targets.js';
import type { HealthTrack } from '../../fighter/fighter.js';

/** What a line about an event is given: the names that this viewer reads, and the language's other lines. */
export interface EventWords {
  /** A player's name. */
  readonly player: (player: Player) => string;
  /** A Fighter's name. */
  readonly fighter: (id: FighterId) => string;
  /** A card's name. */
  readonly card: (id: CardId) => string;
  /** The name of the special track or token that an event's `counter` stands for on this Fighter. */
  readonly counter: (fighter: FighterId, counter: string) => string;
  /** Whether that `counter` is a special track, the number of tokens planted from a bag, or a token that is carried. */
  readonly counterKind: (fighter: FighterId, counter: string) => 'track' | 'planted' | 'token';
  /** The name of a Fighter's form. */
  readonly form: (fighter: FighterId, id: string) => string;
  /** The name of a Fighter's bag. */
  readonly bag: (fighter: FighterId, id: string) => string;
  /** The name of a token in a bag, if it has one. */
  readonly bagToken: (fighter: FighterId, bag: string, id: string) => string | undefined;
  /** The tokens of this game that defeat whoever carries `at` of them. A result does not say which one did. */
  readonly defeatingTokens: () => readonly { readonly name: string; readonly at: number }[];
  /** Why something happened. `subject` is a Fighter whom the line names already. */
  readonly cause: (cause: Cause, subject?: FighterId) => string;
}

/** Where an effect's text goes: in its own sentence, in the last of several sentences, or inside another effect. */
export type EffectPlace = 'sentence' | 'closing' | 'nested';

/** What a line of rules text is given: the names of the Fighter's own pieces, and the language's other lines. */
export interface RulesWords {
  /** The name of a special track, or of a token that an amount counts. */
  readonly counter: (id: string) => string;
  /** A token's name. */
  readonly token: (id: string) => string;
  /** A bag's name. */
  readonly bag: (id: string) => string;
  /** A form's name. */
  readonly form: (id: string) => string;
  /** Effects as whole sentences. */
  readonly rules: (effects: readonly CardEffect[]) => string;
  /** Effects as part of one sentence. */
  readonly phrase: (effects: readonly CardEffect[]) => string;
  /** One effect. */
  readonly effect: (effect: CardEffect, place: EffectPlace) => string;
  /** An amount. `whose` is how to refer to the effect's target, and also applies to the amounts inside this one. */
  readonly amount: (amount: Amount, whose?: string) => string;
  /** The statement that a condition is true. */
  readonly condition: (condition: Condition) => string;
  /** The statement that a condition is false. */
  readonly negation: (condition: Condition) => string;
  /** A target, taking its Fighters one by one. */
  readonly target: (target: Target) => string;
}

/** What a line about a board is given. */
export interface BoardWords extends RulesWords {
  /** A Health track's rules, for a form that has its own. */
  readonly track: (track: HealthTrack) => string;
}

/** What the label of an action is given. */
export interface ActionWords extends EventWords {
  /** The name of an option that a board offers. */
  readonly option: (option: string) => string;
  /** The Fight Deck that a Build goes into, top first, if the view shows it. */
  readonly fightDeck: readonly CardId[] | undefined;
}

/** What the line for a refusal is given. */
export interface RefusalWords extends EventWords {
  /** The players' names, if the app gave them. Without them, say "you" and "the other player". */
  readonly players: Pair<string> | undefined;
}
