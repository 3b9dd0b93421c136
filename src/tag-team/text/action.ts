import { lineFor, renameBy, type Rename } from '../../core/language.js';
import { oneLine } from '../../core/text.js';
import { readDefinitions, readPart, readQuestion } from '../contract/read-view.js';
import { labelSchema } from '../contract/view-schema.js';
import type { TagTeamView } from '../contract/view.js';
import type { TagTeamAction } from '../game/actions.js';
import { actionText as english } from './english/actions.js';
import { eventWords, type DescribeOptions } from './event.js';
import type { TagTeamLanguage } from './language/language.js';
import type { ActionWords } from './language/words.js';
import { byId, ownerIn } from './names.js';

/**
 * Returns the English label for a button that sends an action, with no full stop. If `view` is the view that the action
 * was chosen from, the label of a Build also names the card's place in the Fight Deck. The wording may change in any
 * release.
 *
 * @throws A `RulesError` with the code `invalid-view` if the view is damaged or is not a view of this game, or
 * `unsupported-version` if the view follows a newer rules version.
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, describeAction, legalActions, view } from 'tag-team-rules/tag-team';
 *
 * const seen = view(createGame({ teams: [[bodvar, joan], [golem, shango]], seed: 'example' }), 0);
 * legalActions(seen).map((action) => describeAction(action, seen));
 * // => ['Lead with Bödvar', 'Lead with Joan']
 * ```
 */
export function describeAction(action: TagTeamAction, view: TagTeamView, options: DescribeOptions = {}): string {
  return actionLabel({}, renameBy(), action, view, options);
}

export function actionLabel(
  language: TagTeamLanguage,
  rename: Rename,
  action: TagTeamAction,
  view: TagTeamView,
  options: DescribeOptions = {},
): string {
  const { viewer, step } = readQuestion(view);
  const definitions = readDefinitions(view);
  readPart(labelSchema(), view);
  // The private part of the view applies only to the viewer's own action at the current step.
  const own = action.player === viewer && (action.step ?? step) === step ? view.own : null;
  const names = eventWords(language, rename, definitions, options.players);
  const words: ActionWords = {
    ...names,
    fightDeck: own?.fightDeck.map(({ id }) => id),
    option(form) {
      const asked = own?.prompt?.type === 'choose' ? own.prompt.fighter : undefined;
      const withForm = (action.type === 'end' ? [] : view.fighters[action.player]).find(({ id }) =>
        byId(ownerIn(definitions, id).forms, form),
      );
      return names.form(asked ?? withForm?.id ?? '', form);
    },
  };
  const line = lineFor(action.type, language.actions, english.actions, language.unknownAction ?? english.unknownAction);
  return oneLine(line(action, words));
}
