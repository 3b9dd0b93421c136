import { renameBy, type Rename } from '../../core/language.js';
import { RulesError } from '../../core/result.js';
import { oneLine, quote } from '../../core/text.js';
import { readDefinitions } from '../contract/read-view.js';
import type { Fighter } from '../fighter/fighter.js';
import type { Needs, Outcome } from '../position/outcome.js';
import type { SavedPosition } from '../saves/format.js';
import { questions as english } from './english/questions.js';
import { eventWords } from './event.js';
import type { TagTeamLanguage } from './language/language.js';
import { byId } from './names.js';
import { effectsText } from './rules.js';

/** A Position's question, worded for the players. */
export interface NeedsText {
  /** The question, as one line. */
  readonly question: string;
  /** The choices, in the order of `needs.options`. Show the `label`, and add the chosen `id` to the answers. */
  readonly options: readonly { readonly id: string; readonly label: string }[];
}

/**
 * Returns the question that a call on a Position asks, and a label for each answer, in English. A token with no name is
 * labelled with its effects. The wording may change in any release.
 *
 * @param outcome - The source of the Fighters' names: the failure that carries `needs`, or any successful Outcome of
 * the same game.
 * @throws A `RulesError` with the code `invalid-state` if `outcome` does not hold the Fighter who asks, or
 * `invalid-view` if its Fighters are damaged.
 * @example
 * ```ts
 * import { bodvar, feyFolk, golem, joan } from 'tag-team-rules/fighters';
 * import { createPosition, describeNeeds } from 'tag-team-rules/tag-team';
 *
 * const outcome = createPosition({ teams: [[feyFolk, joan], [golem, bodvar]] });
 * const asked = !outcome.ok && outcome.needs ? describeNeeds(outcome.needs, outcome) : null;
 * asked?.options[0]; // => { id: 'fairy', label: 'Fairy' }
 * ```
 */
export function describeNeeds(needs: Needs, outcome: Outcome): NeedsText {
  return needsText({}, renameBy(), needs, outcome);
}

export function needsText(language: TagTeamLanguage, rename: Rename, needs: Needs, outcome: Outcome): NeedsText {
  const fighter = askingFighter(needs, outcome);
  const words = eventWords(language, rename, [fighter]);
  const { bag } = needs;
  const question =
    bag === null
      ? (language.questions?.form ?? english.form)({ fighter: fighter.id }, words)
      : (language.questions?.draw ?? english.draw)({ fighter: fighter.id, bag }, words);

  function labelOf(id: string): string {
    if (bag === null) return words.form(fighter.id, id);
    const effects = byId(byId(fighter.bags, bag)?.tokens, id)?.effects ?? [];
    return words.bagToken(fighter.id, bag, id) ?? effectsText(language, rename, effects, fighter);
  }
  return { question: oneLine(question), options: needs.options.map((id) => ({ id, label: oneLine(labelOf(id)) })) };
}

/** A caller in JavaScript may leave the outcome out, or pass something else. */
function askingFighter(needs: Needs, outcome: Outcome | undefined): Fighter {
  const definitions = outcome?.ok ? (outcome.position as SavedPosition | undefined)?.fighters : outcome?.definitions;
  const fighter = byId(readDefinitions({ definitions: definitions ?? [] }), needs.fighter);
  if (fighter) return fighter;
  throw new RulesError({
    code: 'invalid-state',
    message: `The outcome does not hold the Fighter ${quote(needs.fighter)}. Pass the outcome that carries these needs, or a successful one of the same game.`,
  });
}
