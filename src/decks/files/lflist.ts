import { LINE_BREAK } from '../../core/text.js';
import { MAX_BANLIST_LINES, MAX_COPIES, type Banlist } from '../banlist.js';
import { MAX_NAME, MAX_PASSCODE } from '../deck.js';
import { markParsed } from '../parsed.js';
import { isComment, readLines, type TextLimits } from '../text/lines.js';
import { refuseFile, skip, type FileFailure, type Line, type SkippedLine } from '../text/results.js';

/** The result of {@link parseBanlists}. */
export type ParsedBanlists =
  { readonly ok: true; readonly banlists: readonly Banlist[]; readonly skipped: readonly SkippedLine[] } | FileFailure;

const LIMITS: TextLimits = { characters: 20_000_000, lines: MAX_BANLIST_LINES };
const MAX_LISTS = 1000;
const ENTRY = /^(\d+) (\d+|-1)(?:$| ?(?:--|#|\/\/|[\u2013\u2014])| \D)/;
/** An entry's comment, up to the tab or run of spaces that may set a heading apart from the name. */
const NAME = /\p{Nd}\s+[-\uff0d]?\p{Nd}+\s*(?:[-\uff0d\u2013\u2014]+|[#\uff03]|\/\/)?\s*(.*?)(?:\t| {2}|$)/u;
const WHITELIST = /^\$ ?whitelist\b/i;
const POINTS = /^(?:\d+ )?\$ ?genesys\b/i;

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

function nameIn(entry: string): string {
  const name = NAME.exec(entry)?.[1] ?? '';
  return name.normalize('NFKC').replace(/\s+/g, ' ').trim();
}

/**
 * Reads the banlists in an lflist.conf file, in the file's order. If a list has a passcode twice, the last entry
 * applies, as in the duel simulators. An entry's comment is read as the card's name. A Genesys list gives points
 * instead of limits, so such a list is left out and reported in `skipped`.
 *
 * Each banlist is frozen, so that it is indexed only once, however many decks are checked against it.
 *
 * `parseBanlists` never throws: a line that cannot be read fails with a {@link FileErrorCode} and its `line`. The
 * limits are 20,000,000 characters, 1,000,000 characters on one line, 500,000 lines that are not blank, and 1,000
 * lists.
 *
 * @example
 * ```ts
 * import { parseBanlists } from 'tag-team-rules/decks';
 *
 * const read = parseBanlists('!Club night\n55144522 0 --Pot of Greed');
 * read.ok && read.banlists[0]?.limits; // => { 55144522: 0 }
 * read.ok && read.banlists[0]?.names; // => { 55144522: 'Pot of Greed' }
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

  const starts = lines.flatMap(({ text }, i) => (text.startsWith('!') ? [i] : []));
  if (starts.length > MAX_LISTS)
    return refuseFile('too-large', `takes the file past the limit of ${MAX_LISTS} lists.`, lines[starts[MAX_LISTS]!]);
  const title = lines.slice(0, starts[0]);
  const stray = title.find((line) => WHITELIST.test(line.text) || isMeantAsEntry(line, false));
  if (stray) return refuseFile('invalid-line', 'belongs to no list. Put a line such as "!My list" above it.', stray);

  // `readLines` collapses spaces, so names are read from the lines as they were written.
  const written = text.split(LINE_BREAK);
  const banlists: Banlist[] = [];
  const skipped: (readonly SkippedLine[])[] = [skip(title, 'It was taken for a title.')];
  for (const [i, at] of starts.entries()) {
    const list = readBanlist(lines[at]!, lines.slice(at + 1, starts[i + 1]), written);
    if (!list.ok) return list;
    banlists.push(...list.banlists);
    skipped.push(list.skipped);
  }
  return banlists.length > 0
    ? { ok: true, banlists, skipped: skipped.flat() }
    : refuseFile('not-a-banlist', 'opens a Genesys list, which gives points and not limits.', lines[starts[0]!]);
}

function readBanlist(opening: Line, lines: readonly Line[], written: readonly string[]): ParsedBanlists {
  if (lines.some(({ text }) => POINTS.test(text))) {
    const reason = 'This Genesys list gives points and not limits.';
    return { ok: true, banlists: [], skipped: [{ line: opening.number, text: opening.text, reason }] };
  }
  const limits: Record<number, number> = {};
  const names: Record<number, string> = {};
  const others: Line[] = [];
  let whitelist = false;
  for (const line of lines) {
    const entry = ENTRY.exec(line.text);
    if (WHITELIST.test(line.text)) {
      whitelist = true;
    } else if (entry && Number(entry[1]) <= MAX_PASSCODE && Number(entry[2]) <= MAX_COPIES) {
      // EDOPro reads -1 as no copies.
      limits[Number(entry[1])] = Math.max(0, Number(entry[2]));
      const name = nameIn(written[line.number - 1]!);
      if (/[\p{L}\p{N}]/u.test(name) && name.length <= MAX_NAME) names[Number(entry[1])] = name;
    } else if (isMeantAsEntry(line, true)) {
      return refuseFile(
        'invalid-line',
        `is not a passcode and a limit from 0 to ${MAX_COPIES}, such as "12345678 1".`,
        line,
      );
    } else {
      others.push(line);
    }
  }
  const banlist = {
    name: opening.text.slice(1).trim(),
    whitelist,
    limits,
    ...(Object.keys(names).length > 0 && { names }),
  };
  return { ok: true, banlists: [markParsed('banlist', banlist)], skipped: skip(others, 'It is not a banlist entry.') };
}
