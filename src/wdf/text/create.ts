import { renameBy } from '../../core/language.js';
import { oneLine } from '../../core/text.js';
import { actionLabel, type describeAction } from './action.js';
import { english } from './english/english.js';
import { eventLine, type describeEvent } from './event.js';
import type { WdfLanguage } from './language/language.js';
import type { describePenalty } from './penalty.js';
import { refusalText, type describeRefusal } from './refusal.js';

/** WDF's `describe…` functions in one language. Later releases add to them. */
export interface WdfText {
  /** One line that says what happened. */
  readonly describeEvent: typeof describeEvent;
  /** What an offense of a level costs. */
  readonly describePenalty: typeof describePenalty;
  /** The label of a button that sends an action. */
  readonly describeAction: typeof describeAction;
  /** Why something was refused, in a referee's words. */
  readonly describeRefusal: typeof describeRefusal;
}

/**
 * The `describe…` functions in a language, with English for whatever it leaves out.
 *
 * `names` says what this viewer reads for a card, by its passcode (with no leading zeros) or else its exact name, and
 * for an Action Card, by its name. It wins over the language's names. Players and teams have the names in the view.
 *
 * @example
 * ```ts
 * import { createText } from 'tag-team-rules/wdf';
 *
 * const { describePenalty } = createText({ penalty: (level) => `strike ${level}` });
 * describePenalty(2); // => 'strike 2'
 * ```
 */
export function createText(
  language: WdfLanguage,
  options: { readonly names?: Readonly<Record<string, string>> } = {},
): WdfText {
  const rename = renameBy(options.names, language.names);
  return {
    describeEvent: (event, view) => eventLine(language, rename, event, view),
    describePenalty: (level) => oneLine((language.penalty ?? english.penalty)(level)),
    describeAction: (action, view) => actionLabel(language, rename, action, view),
    describeRefusal: (error, view) => refusalText(language, rename, error, view),
  };
}
