import { inflateSync } from 'fflate';
import { looksLikeCard } from '../lists/rows.js';
import { refuseFile, skip, type Line, type ParsedDeck } from '../text/results.js';
import { fromBase64, readPasscodes } from './base64.js';

/** The format's 510 cards take 2,042 bytes, and under 3,000 characters. */
const MAX_CHARACTERS = 10_000;
const MAX_BYTES = 16_384;
const MIN_CHARACTERS = 12;
/** Invalid base64 that is shorter than this is more likely a word than a damaged code. */
const MIN_DAMAGED = 32;
/** Inflating is the costly step, so only this many lines are tried as a code's start. */
const MAX_STARTS = 4;

const isBase64 = (text: string): boolean => /^[\w+/=-]+$/.test(text);
const mayStartCode = (text: string): boolean =>
  text.length >= MIN_CHARACTERS && isBase64(text) && /[a-z]/i.test(text) && /[\d+/=]|[A-Z]{2}/.test(text);
/** Removes a label such as "Omega code:", and quotes around the code. */
const bare = (text: string): string => text.replace(/^[\p{L} ]{1,30}: /u, '').replace(/^["'`]|["'`]$/g, '');

/** Reads an Omega code, which may span several lines of a message. Returns `undefined` if the text has no code. */
export function readOmega(lines: readonly Line[]): ParsedDeck | undefined {
  const texts = lines.map(({ text }) => bare(text));
  const starts = texts.flatMap((text, i) => (mayStartCode(text) ? [i] : [])).slice(0, MAX_STARTS);
  for (const at of starts) {
    for (const end of new Set([at + 1, endOfRun(texts, at)])) {
      const parsed = decode(texts.slice(at, end).join(''), lines[at]!);
      if (!parsed) continue;
      if (!parsed.ok) return parsed;
      const beside = lines.filter((_, i) => i < at || i >= end);
      const other = beside.find((line) => looksLikeCard(line) || isLongCode(bare(line.text)));
      return other
        ? refuseFile(
            'invalid-line',
            `is in the same text as the code on line ${lines[at]!.number}; give one deck at a time.`,
            other,
          )
        : { ...parsed, skipped: skip(beside, 'It is not part of the code.') };
    }
  }
  const damaged = lines[texts.findIndex(isLongCode)];
  if (!damaged || lines.some(looksLikeCard)) return undefined;
  return damaged.text.length > MAX_CHARACTERS
    ? refuseFile('too-large', `is longer than the ${MAX_CHARACTERS} characters that an Omega code can have.`, damaged)
    : refuseFile('invalid-code', 'is not a whole Omega code, or any other kind of deck. Copy it again.', damaged);
}

const isLongCode = (text: string): boolean => text.length >= MIN_DAMAGED && mayStartCode(text);

/** A wrapped code ends at its padding, at a line shorter than its first, or before a line of other text. */
function endOfRun(texts: readonly string[], at: number): number {
  const goesOn = (text: string): boolean => !text.endsWith('=') && text.length >= texts[at]!.length;
  let end = at + 1;
  while (goesOn(texts[end - 1]!) && isBase64(texts[end] ?? '')) end++;
  return end;
}

function decode(code: string, line: Line): ParsedDeck | undefined {
  const bytes = code.length <= MAX_CHARACTERS ? inflate(fromBase64(code)) : undefined;
  if (!bytes) return undefined;
  if (bytes.length > MAX_BYTES)
    return refuseFile('too-large', `unpacks to more than the ${MAX_BYTES} bytes that an Omega code can hold.`, line);
  const [main = 0, side = 0] = bytes;
  if (main + side === 0 || bytes.length < 2 + 4 * (main + side)) return undefined;
  return {
    ok: true,
    deck: { main: readPasscodes(bytes, 2, main), extra: [], side: readPasscodes(bytes, 2 + 4 * main, side) },
    skipped: [],
  };
}

/** The output has a fixed size, so a code that inflates without end costs no memory. */
function inflate(packed: Uint8Array | undefined): Uint8Array | undefined {
  try {
    return packed && inflateSync(packed, { out: new Uint8Array(MAX_BYTES + 1) });
  } catch {
    return undefined;
  }
}
