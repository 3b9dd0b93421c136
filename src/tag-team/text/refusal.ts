import { renameBy, type Rename } from '../../core/language.js';
import { refusalLine } from '../../core/refusals.js';
import type { Refusal } from '../../core/result.js';
import { oneLine } from '../../core/text.js';
import { readDefinitions } from '../contract/read-view.js';
import type { TagTeamView } from '../contract/view.js';
import { eventText } from './english/events.js';
import { refusals as english } from './english/refusals.js';
import { eventWords, type DescribeOptions } from './event.js';
import type { TagTeamLanguage } from './language/language.js';
import type { TagTeamRefusals } from './language/refusals.js';
import type { RefusalWords } from './language/words.js';

/**
 * Explains a refusal in English for the player who was refused. The text uses names, and mentions no field, path or
 * player number. The `error` may come from an action, a Position, a save, a record or a Fighter.
 *
 * The function reads only the view's `definitions`, so pass `{ definitions: [] }` if there is no game yet. A refusal
 * with no `details` gets a general explanation of its code, and a refusal with an unknown code is shown as its
 * `message`. The wording may change in any release.
 *
 * @throws A `RulesError` with the code `invalid-view` if `view` has no `definitions`, or damaged ones.
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { apply, createGame, describeRefusal, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ teams: [[bodvar, joan], [golem, shango]], seed: 'example' });
 * const outcome = apply(state, { type: 'lead', player: 0, fighter: 'shango' });
 * !outcome.ok && describeRefusal(outcome.error, view(state, 0));
 * // => 'You cannot pick Shango now. Choose Bödvar or Joan.'
 * ```
 */
export function describeRefusal(
  error: Refusal,
  view: Pick<TagTeamView, 'definitions'>,
  options: DescribeOptions = {},
): string {
  return refusalText({}, renameBy(), error, view, options);
}

export function refusalText(
  language: TagTeamLanguage,
  rename: Rename,
  error: Refusal,
  view: Pick<TagTeamView, 'definitions'>,
  { players }: DescribeOptions = {},
): string {
  const words = { ...eventWords(language, rename, readDefinitions(view), players), players };
  const line = refusalLine<TagTeamRefusals, RefusalWords>(language, english, error, words);
  return oneLine((language.sentence ?? eventText.sentence)(line));
}
