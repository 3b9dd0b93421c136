import type { FighterId, Player } from '../../board/board.js';
import type { Cause, TagTeamEvent } from '../../board/events.js';
import type { CardEffect } from '../../effects/effect.js';
import type { Card, Token } from '../../fighter/fighter.js';
import type { Amount } from '../../effects/amounts.js';
import type { Condition } from '../../effects/conditions.js';
import type { Target } from '../../effects/targets.js';
import type { EffectPlace, EventWords, RulesWords } from './words.js';

/**
 * Tag Team's wording, for {@link createText}. Any table or line may be left out, and is then in English. Later releases
 * add tables and lines.
 */
export interface TagTeamLanguage {
  /** The language's own names, by id. Those given to {@link createText} win over them. */
  readonly names?: Readonly<Record<string, string>>;

  /** What happened, by the event's type. `sentence` finishes the line. */
  readonly events?: {
    readonly [Type in TagTeamEvent['type']]?: (event: TagTeamEvent & { type: Type }, words: EventWords) => string;
  };
  /** Why it happened, by the cause's type. `subject` is a Fighter whom the line names already. */
  readonly causes?: {
    readonly [Type in Cause['type']]?: (
      cause: Cause & { type: Type },
      words: EventWords,
      subject?: FighterId,
    ) => string;
  };
  /** The line for an event from a later release. */
  readonly unknownEvent?: (event: { readonly type: string }) => string;
  /** The words for a cause from a later release. */
  readonly unknownCause?: (cause: { readonly type: string }) => string;
  /** What to call a player who was given no name. */
  readonly player?: (player: Player) => string;
  /** Finishes an event's line. English adds a full stop if there is none. */
  readonly sentence?: (line: string) => string;

  /** What an effect does, with any effects that it holds, by its type. `rules` adds the capital and the full stop. */
  readonly effects?: {
    readonly [Type in CardEffect['type']]?: (
      effect: CardEffect & { type: Type },
      words: RulesWords,
      place: EffectPlace,
    ) => string;
  };
  /** An amount, by its type. `whose` is how the effect's line refers to its target, for an amount `of: 'target'`. */
  readonly amounts?: {
    readonly [Type in Exclude<Amount, number>['type'] | 'number']?: (
      amount: Type extends 'number' ? number : Extract<Amount, { type: Type }>,
      words: RulesWords,
      whose?: string,
    ) => string;
  };
  /** The statement that a condition is true, by its type. */
  readonly conditions?: {
    readonly [Type in Condition['type']]?: (condition: Condition & { type: Type }, words: RulesWords) => string;
  };
  /** The statement that a condition is false, by its type. */
  readonly negations?: TagTeamLanguage['conditions'];
  /** A target, taking its Fighters one by one, as in "each Opponent". */
  readonly targets?: {
    readonly [Type in Extract<Target, string> | 'holder']?: (
      target: Type extends 'holder' ? Exclude<Target, string> : Type,
      words: RulesWords,
    ) => string;
  };
  /** Makes whole sentences of a list of effects, which may be empty. */
  readonly rules?: (effects: readonly CardEffect[], words: RulesWords) => string;
  /** Joins a list of effects, which may be empty, into part of one sentence. */
  readonly phrase?: (effects: readonly CardEffect[], words: RulesWords) => string;
  /** A card's whole text: its faces and its Instant Bonus. */
  readonly card?: (card: Card, words: RulesWords) => string;
  /** A kind of token's own rules. */
  readonly token?: (token: Token, words: RulesWords) => string;
}
