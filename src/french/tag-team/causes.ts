// Why something happened, as a label with no article: it is always shown in brackets.
import type { Cause, EventWords, FighterId } from '../../tag-team/index.js';
import { typeOf } from '../common.js';
import { de, figure, quoted } from '../grammar.js';
import type { EventOf, French } from './terms.js';

/** Whose doing it was, unless the line has said so already. */
const whose = ({ fighter }: Cause, words: EventWords, subject?: FighterId): string =>
  fighter === subject ? '' : ` ${de(words.fighter(fighter))}`;

export const iconName = ({ fighter, counter, space }: Omit<EventOf<'icon-fired'>, 'type'>, words: EventWords): string =>
  `icône en case ${figure(space)} ${counter === null ? 'de la piste de vie' : `du compteur ${words.counter(fighter, counter)}`}`;

export const causes: French['causes'] = {
  card: (cause, words, subject) => quoted(words.card(cause.card)) + whose(cause, words, subject),
  block: (cause, words, subject) => `Blocage${whose(cause, words, subject)} avec ${quoted(words.card(cause.card))}`,
  icon: (cause, words, subject) => iconName(cause, words) + whose(cause, words, subject),
  token: (cause, words, subject) => {
    const name = words.bagToken(cause.fighter, cause.bag, cause.token);
    return `jeton ${name === undefined ? words.bag(cause.fighter, cause.bag) : quoted(name)}${whose(cause, words, subject)}`;
  },
  bonus: (cause, words, subject) => `Bonus immédiat${whose(cause, words, subject)}`,
  board: (cause, words, subject) => `règle du plateau${whose(cause, words, subject)}`,
};

export const unknownCause: French['unknownCause'] = (cause) => `effet de type ${typeOf(cause)}`;

/** A line with its cause. `subject` is a Fighter whom the line names already. */
export const because = (line: string, cause: Cause, words: EventWords, subject?: FighterId): string =>
  `${line} (${words.cause(cause, subject)})`;
