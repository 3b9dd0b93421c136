import { fromUint8Array as toBase64 } from 'js-base64';
import { RulesError } from '../../core/result.js';
import { describeProblem, validate } from '../../core/schema.js';
import { quote } from '../../core/text.js';
import { deckSchema, SECTIONS, type Deck } from '../deck.js';
import { writePasscodes } from './base64.js';

const YDK_HEADERS = ['#main', '#extra', '!side'];

/**
 * Writes a deck as the text of a .ydk file or as a ydke:// link. Both formats hold only passcodes. To write a deck that
 * has card names, first pass it to `validateDeck` with card data, and use the `deck` of the report.
 *
 * @throws A `RulesError` with the code `invalid-deck` if the deck has a name in it or the wrong shape, or
 * `invalid-format` for any other format.
 * @example
 * ```ts
 * import { formatDeck } from 'tag-team-rules/decks';
 *
 * formatDeck({ main: [89631139], extra: [], side: [] }, 'ydke'); // => 'ydke://o6lXBQ==!!!'
 * ```
 */
export function formatDeck(deck: Deck, format: 'ydk' | 'ydke'): string {
  const read = validate(deckSchema(), deck);
  if (!read.ok) refuse(describeProblem('The deck', read.problems[0]));
  const sections = SECTIONS.map((section) =>
    read.value[section].map((entry) =>
      typeof entry === 'number'
        ? entry
        : refuse(
            `${quote(entry)} is a name, and ${format} holds only passcodes. Use the deck that validateDeck returns with card data.`,
          ),
    ),
  );
  switch (format) {
    case 'ydk':
      return `${sections.flatMap((passcodes, i) => [YDK_HEADERS[i], ...passcodes]).join('\n')}\n`;
    case 'ydke':
      return `ydke://${sections.map((passcodes) => `${toBase64(writePasscodes(passcodes))}!`).join('')}`;
    default:
      throw new RulesError({ code: 'invalid-format', message: `The format is "ydk" or "ydke", not ${quote(format)}.` });
  }
}

function refuse(message: string): never {
  throw new RulesError({ code: 'invalid-deck', message });
}
