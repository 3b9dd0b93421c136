import { lineFor, type Rename } from '../../core/language.js';
import type { FighterId, Pair } from '../board/board.js';
import type { BagToken, Fighter } from '../fighter/fighter.js';
import { eventText as english } from './english/event-text.js';
import type { TagTeamLanguage } from './language/language.js';
import type { EventWords } from './language/words.js';
import { byId, counterIn, ownerIn, pieceName, titleOf } from './names.js';

/** The words of one game's events. An id that the definitions lack stands for itself. */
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
    card: (id) => rename(id) ?? definitions.flatMap(({ cards }) => cards).find((card) => card.id === id)?.name ?? id,
    counter(fighter, key) {
      const { owner, id } = counterIn(definitions, fighter, key);
      return pieceName(rename, owner, id, 'counters', 'tokens');
    },
    counterKind: (fighter, key) => counterIn(definitions, fighter, key).kind,
    form: (fighter, id) => pieceName(rename, ownerIn(definitions, fighter), id, 'forms'),
    bag: (fighter, id) => pieceName(rename, ownerIn(definitions, fighter), id, 'bags'),
    // Unlike other pieces, a bag token tends to have a list of its effects for an id, which makes a poor name.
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
