import { lineFor, renameBy, type Rename } from '../../core/language.js';
import { oneLine } from '../../core/text.js';
import type { FighterId, Pair } from '../board/board.js';
import type { TagTeamEvent } from '../board/events.js';
import { readDefinitions } from '../contract/read-view.js';
import type { TagTeamView } from '../contract/view.js';
import type { BagToken, Fighter } from '../fighter/fighter.js';
import { eventText as english } from './english/events.js';
import type { TagTeamLanguage } from './language/language.js';
import type { EventWords } from './language/words.js';
import { byId, counterIn, ownerIn, pieceName, titleOf } from './names.js';

/** The options of {@link describeEvent}, {@link describeAction} and {@link describeRefusal}. */
export interface DescribeOptions {
  /** What to call the players. Default: `Player 0` and `Player 1`, or in a refusal "you" and "the other player". */
  readonly players?: Pair<string>;
}

/**
 * Describes an event in one line of English: what happened, to whom and why. The function reads only the view's
 * `definitions`, for names, so you can pass any view of the game, or `{ definitions }` for the events of a Position. An
 * unknown id is shown as it is, and an event of an unknown type gets a general description. The wording may change in
 * any release.
 *
 * @throws A `RulesError` with the code `invalid-view` if `view` has no `definitions`, or damaged ones.
 * @example
 * ```ts
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { apply, createGame, describeEvent, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ draft: { roster: baseSet }, seed: 'example' });
 * const outcome = apply(state, { type: 'concede', player: 1 });
 * outcome.ok && describeEvent(outcome.events[0]!, view(state, 0), { players: ['Ann', 'Bo'] });
 * // => 'Bo conceded.'
 * ```
 */
export function describeEvent(
  event: TagTeamEvent,
  view: Pick<TagTeamView, 'definitions'>,
  options: DescribeOptions = {},
): string {
  return eventLine({}, renameBy(), event, view, options);
}

export function eventLine(
  language: TagTeamLanguage,
  rename: Rename,
  event: TagTeamEvent,
  view: Pick<TagTeamView, 'definitions'>,
  options: DescribeOptions = {},
): string {
  const line = lineFor(event.type, language.events, english.events, language.unknownEvent ?? english.unknownEvent);
  const words = eventWords(language, rename, readDefinitions(view), options.players);
  return oneLine((language.sentence ?? english.sentence)(line(event, words)));
}

/** Builds the name lookups that event lines use. An id that is not in the definitions is shown as it is. */
export function eventWords(
  language: TagTeamLanguage,
  rename: Rename,
  definitions: readonly Fighter[],
  players?: Pair<string>,
): EventWords {
  const bagToken = (fighter: FighterId, bag: string, id: string): Pick<BagToken, 'name'> =>
    byId(byId(ownerIn(definitions, fighter).bags, bag)?.tokens, id) ?? { name: titleOf(id) };

  const words: EventWords = {
    player: (player) => players?.[player] ?? (language.player ?? english.player)(player),
    fighter: (id) => rename(id) ?? byId(definitions, id)?.name ?? id,
    card: (id) =>
      rename(id) ??
      byId(
        definitions.flatMap(({ cards }) => cards),
        id,
      )?.name ??
      (id.endsWith('/unknown') ? (language.unknownCard ?? english.unknownCard) : id),
    counter(fighter, key) {
      const { owner, id } = counterIn(definitions, fighter, key);
      return pieceName(rename, owner, id, 'counters', 'tokens');
    },
    counterKind: (fighter, key) => counterIn(definitions, fighter, key).kind,
    form: (fighter, id) => pieceName(rename, ownerIn(definitions, fighter), id, 'forms'),
    bag: (fighter, id) => pieceName(rename, ownerIn(definitions, fighter), id, 'bags'),
    // A bag token's id is often a list of its effects, so a token with no name does not fall back to its id.
    bagToken: (fighter, bag, id) => rename(`${fighter}/bags/${bag}/${id}`) ?? bagToken(fighter, bag, id).name,
    defeatingTokens: () =>
      definitions.flatMap((owner) =>
        (owner.tokens ?? []).flatMap(({ id, defeat }) =>
          defeat ? { name: pieceName(rename, owner, id, 'tokens'), at: defeat.at } : [],
        ),
      ),
    cause(cause, subject) {
      const line = lineFor(cause.type, language.causes, english.causes, language.unknownCause ?? english.unknownCause);
      return line(cause, words, subject);
    },
  };
  return words;
}
