import { renameBy } from '../../core/language.js';
import { actionLabel, type describeAction } from './action.js';
import { boardRules, type describeBoard } from './board.js';
import { eventLine, type describeEvent } from './event.js';
import type { TagTeamLanguage } from './language/language.js';
import { needsText, type describeNeeds } from './needs.js';
import { refusalText, type describeRefusal } from './refusal.js';
import {
  cardText,
  effectsText,
  tokenText,
  type describeCard,
  type describeEffects,
  type describeToken,
} from './rules.js';

/**
 * Tag Team's `describe…` functions in one language, as {@link createText} returns them. Later releases add more
 * functions.
 */
export interface TagTeamText {
  /** Returns a card's rules text. */
  readonly describeCard: typeof describeCard;
  /** Describes any list of effects. */
  readonly describeEffects: typeof describeEffects;
  /** Describes the rules of one kind of token. */
  readonly describeToken: typeof describeToken;
  /** Describes an event in one line. */
  readonly describeEvent: typeof describeEvent;
  /** Describes every rule of a Fighter's board. */
  readonly describeBoard: typeof describeBoard;
  /** Returns the label for a button that sends an action. */
  readonly describeAction: typeof describeAction;
  /** Explains a refusal to a player. */
  readonly describeRefusal: typeof describeRefusal;
  /** Returns the question that a Position asks, and a label for each answer. */
  readonly describeNeeds: typeof describeNeeds;
}

/**
 * Creates the `describe…` functions for a language. Whatever the language leaves out is shown in English.
 *
 * `names` gives the name to show for a Fighter (`shango`), a card (`joan/holy-shield`) or a piece
 * (`shango/tokens/aflame`, `bodvar/counters/rage`, `bodvar/forms/bear`, `milady/bags/schemes`,
 * `milady/bags/schemes/poison`). These names override the language's names, which override those in the Fighter's
 * definition.
 *
 * @example
 * ```ts
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { createText } from 'tag-team-rules/tag-team';
 *
 * const { describeEvent } = createText(
 *   { events: { 'knocked-out': ({ fighter }, words) => `Down goes ${words.fighter(fighter)}!` } },
 *   { names: { joan: 'Jeanne' } },
 * );
 * describeEvent({ type: 'knocked-out', fighter: 'joan' }, { definitions: baseSet });
 * // => 'Down goes Jeanne!'
 * ```
 */
export function createText(
  language: TagTeamLanguage,
  options: { readonly names?: Readonly<Record<string, string>> } = {},
): TagTeamText {
  const rename = renameBy(options.names, language.names);
  return {
    describeCard: cardText.bind(null, language, rename),
    describeEffects: effectsText.bind(null, language, rename),
    describeToken: tokenText.bind(null, language, rename),
    describeEvent: eventLine.bind(null, language, rename),
    describeBoard: boardRules.bind(null, language, rename),
    describeAction: actionLabel.bind(null, language, rename),
    describeNeeds: needsText.bind(null, language, rename),
    describeRefusal: refusalText.bind(null, language, rename),
  };
}
