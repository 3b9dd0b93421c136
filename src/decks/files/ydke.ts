import { SECTIONS } from '../deck.js';
import { looksLikeCard } from '../lists/rows.js';
import { refuseFile, skip, type Line, type ParsedDeck } from '../text/results.js';
import { fromBase64, readPasscodes } from './base64.js';

export const YDKE = /ydke(:\/\/|%3A%2F%2F)/i;

/** Reads the link that starts on `lines[at]`. Chats and mail wrap a long link, and browsers escape it. */
export function readYdke(lines: readonly Line[], at: number): ParsedDeck {
  const line = lines[at]!;
  const start = YDKE.exec(line.text)!;
  let link = unescaped(line.text.slice(start.index + start[0].length));
  let end = at + 1;
  for (let marks = marksIn(link); marks < SECTIONS.length && end < lines.length; end++) {
    const more = unescaped(lines[end]!.text);
    marks += marksIn(more);
    link += more;
  }

  // Chats drop the final "!" of a link. Only base64 padding proves that no card was cut off with it.
  const parts = (link.endsWith('=') && marksIn(link) === SECTIONS.length - 1 ? `${link}!` : link).split('!');
  if (parts.length <= SECTIONS.length) {
    return refuseFile('invalid-link', 'is cut short: a ydke link has three parts, and each ends with "!".', line);
  }
  const rest = parts.slice(SECTIONS.length).join('!');
  if (YDKE.test(rest) || /^[\w+/=]+!/.test(rest))
    return refuseFile(
      'invalid-link',
      'has more text after the three parts of the link; give one deck at a time.',
      line,
    );
  const beside = lines.filter((_, i) => i < at || i >= end);
  const other = beside.find((each) => YDKE.test(each.text) || looksLikeCard(each));
  if (other)
    return refuseFile(
      'invalid-line',
      `is in the same text as the link on line ${line.number}; give one deck at a time.`,
      other,
    );

  const deck = { main: [] as number[], extra: [] as number[], side: [] as number[] };
  for (const [i, section] of SECTIONS.entries()) {
    const bytes = fromBase64(parts[i]!);
    if (!bytes || bytes.length % 4 !== 0) {
      return refuseFile(
        'invalid-link',
        `is damaged: its ${section} part is not base64 of whole passcodes. Copy the link again.`,
        line,
      );
    }
    deck[section] = readPasscodes(bytes, 0, bytes.length / 4);
  }
  return { ok: true, deck, skipped: skip(beside, 'It is not part of the link.') };
}

const marksIn = (text: string): number => text.split('!').length - 1;

const unescaped = (text: string): string => text.replace(/%(2[1BF]|3D)/gi, decodeURIComponent);
