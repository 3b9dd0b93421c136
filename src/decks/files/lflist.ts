import { MAX_BANLIST_LINES, MAX_COPIES, type Banlist } from '../banlist.js';
import { MAX_PASSCODE } from '../deck.js';
import { isComment, readLines, refuseFile, type FileFailure, type Line, type TextLimits } from './lines.js';

/** What {@link parseBanlists} returns. */
export type ParsedBanlists = { readonly ok: true; readonly banlists: readonly Banlist[] } | FileFailure;

const LIMITS: TextLimits = { characters: 20_000_000, lines: MAX_BANLIST_LINES };
const MAX_LISTS = 1000;
const ENTRY = /^(\d+) (\d+)(?:$| ?(?:--|#|\/\/|[\u2013\u2014])| \D)/;

/** Anything that may have been meant as an entry is refused, since skipping it would lift a limit. */
const isMeantAsEntry = ({ text }: Line, inList: boolean): boolean =>
  (inList ? /^\d/ : /^\d{5}/).test(text) || /^\S{0,3}\d{5,} \d|^[^\p{L}\d]+\d{5,}\W+\d/u.test(text);

/** A Japanese keyboard types full-width digits and marks. A list's name stays as it was written. */
function withPlainSigns({ number, text }: Line): Line {
  const isName = /^[!\uff01]/.test(text);
  return {
    number,
    text: isName ? `!${text.slice(1)}` : text.replace(/[\uff01-\uff5e]+/g, (wide) => wide.normalize('NFKC')),
  };
}

/**
 * Reads an lflist.conf file: one list or many, in the file's order. Where a list names a passcode twice, the last entry
 * holds, as in the simulators. It never throws: a line that it cannot read fails with a {@link FileErrorCode} and its
 * `line`. The limits are 20,000,000 characters, 1,000,000 on a line, 500,000 lines that are not blank, and 1,000 lists.
 *
 * @example
 * ```ts
 * import { parseBanlists } from 'tag-team-rules/decks';
 *
 * const read = parseBanlists('!Club night\n55144522 0 --Pot of Greed');
 * read.ok && read.banlists; // => [{ name: 'Club night', whitelist: false, limits: { 55144522: 0 } }]
 * ```
 */
export function parseBanlists(text: string): ParsedBanlists {
  const read = readLines(text, LIMITS, 'not-a-banlist');
  if (!read.ok) return read;
  const lines = read.lines.map(withPlainSigns).filter((line) => !isComment(line));
  const isDeck = lines.some(({ text }) => /^!side$/i.test(text)) && !lines.some(({ text }) => ENTRY.test(text));
  if (isDeck || !lines.some(({ text }) => text.startsWith('!') || /^\d{5,} \d/.test(text))) {
    return refuseFile(
      'not-a-banlist',
      'This is not a banlist. Give an lflist.conf file: a "!name" line, then lines of "passcode limit".',
    );
  }

  const banlists: { name: string; whitelist: boolean; limits: Record<number, number> }[] = [];
  for (const line of lines) {
    const list = banlists.at(-1);
    const entry = ENTRY.exec(line.text);
    const isWhitelist = /^\$ ?whitelist\b/i.test(line.text);
    if (line.text.startsWith('!')) {
      if (banlists.length === MAX_LISTS)
        return refuseFile('too-large', `takes the file past the limit of ${MAX_LISTS} lists.`, line);
      banlists.push({ name: line.text.slice(1).trim(), whitelist: false, limits: {} });
    } else if (!isWhitelist && !isMeantAsEntry(line, list !== undefined)) {
      continue;
    } else if (!list) {
      return refuseFile('invalid-line', 'belongs to no list. Put a line such as "!My list" above it.', line);
    } else if (isWhitelist) {
      list.whitelist = true;
    } else if (!entry || Number(entry[1]) > MAX_PASSCODE || Number(entry[2]) > MAX_COPIES) {
      return refuseFile(
        'invalid-line',
        `is not a passcode and a limit from 0 to ${MAX_COPIES}, such as "12345678 1".`,
        line,
      );
    } else {
      list.limits[Number(entry[1])] = Number(entry[2]);
    }
  }
  return { ok: true, banlists };
}
