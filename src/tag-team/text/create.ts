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

/** Tag Team's `describe…` functions in one language. Later releases add to them. */
export interface TagTeamText {
  /** A card's rules text. */
  readonly describeCard: typeof describeCard;
  /** The text of any list of effects. */
  readonly describeEffects: typeof describeEffects;
  /** The rules of one kind of token. */
  readonly describeToken: typeof describeToken;
  /** One line that says what happened. */
  readonly describeEvent: typeof describeEvent;
  /** Every rule of a Fighter's board. */
  readonly describeBoard: typeof describeBoard;
  /** The label of a button that sends an action. */
  readonly describeAction: typeof describeAction;
  /** Why something was refused, for a player. */
  readonly describeRefusal: typeof describeRefusal;
  /** The question that a Position asks, and a label for each answer. */
  readonly describeNeeds: typeof describeNeeds;
}

/**
 * The `describe…` functions in a language, with English for whatever it leaves out.
 *
 * `names` says what this viewer reads for a Fighter (`shango`), a card (`joan/holy-shield`) or a piece
 * (`shango/tokens/aflame`, `bodvar/counters/rage`, `bodvar/forms/bear`, `milady/bags/schemes`,
 * `milady/bags/schemes/poison`). These names override the language's, which override the Fighter's own.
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
 * describeEvent({ type: 'knocked-out', fighter: 'joan' }, { definitions: baseSet }); // => 'Down goes Jeanne!'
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
