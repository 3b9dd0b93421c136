import { inflateSync } from 'fflate';
import { fromBase64, readPasscodes } from './base64.js';
import { refuseFile, type Line } from './lines.js';
import { looksLikeCard } from './list.js';
import type { ParsedDeck } from './parse-deck.js';

/** The format's 510 cards take 2,042 bytes, and under 3,000 characters. */
const MAX_CHARACTERS = 10_000;
const MAX_BYTES = 16_384;
const MIN_CHARACTERS = 12;

const isBase64 = ({ text }: Line): boolean => /^[\w+/=-]+$/.test(text);

/** Reads an Omega code, which may be wrapped and have a title. It returns nothing for text that is not one. */
export function readOmega(lines: readonly Line[]): ParsedDeck | undefined {
  const at = lines.findIndex(
    (line) =>
      isBase64(line) && line.text.length >= MIN_CHARACTERS && /[a-z]/i.test(line.text) && /[\d+/=]/.test(line.text),
  );
  const code = lines.slice(at);
  if (at < 0 || lines.slice(0, at).some(looksLikeCard) || !code.every(isBase64)) return undefined;
  // A one-word title above a list of passcodes.
  if (code.length > 1 && code.slice(1).every(looksLikeCard)) return undefined;

  const line = code[0]!;
  const text = code.map(({ text }) => text).join('');
  if (text.length > MAX_CHARACTERS)
    return refuseFile(
      'too-large',
      `is longer than the ${MAX_CHARACTERS} characters that an Omega code can have.`,
      line,
    );
  const bytes = inflate(fromBase64(text));
  if (bytes && bytes.length > MAX_BYTES)
    return refuseFile('too-large', `unpacks to more than the ${MAX_BYTES} bytes that an Omega code can hold.`, line);

  const [main = 0, side = 0] = bytes ?? [];
  if (bytes && main + side > 0 && bytes.length >= 2 + 4 * (main + side)) {
    return {
      ok: true,
      deck: { main: readPasscodes(bytes, 2, main), extra: [], side: readPasscodes(bytes, 2 + 4 * main, side) },
    };
  }
  // The first line may have been a one-word title.
  const below = code.length > 1 && at === 0 ? readOmega([{ ...line, text: 'title:' }, ...code.slice(1)]) : undefined;
  return below?.ok
    ? below
    : refuseFile('invalid-code', 'is not a whole Omega code, or any other kind of deck. Copy it again.', line);
}

/** The output has a fixed size, so a code that inflates without end costs no memory. */
function inflate(packed: Uint8Array | undefined): Uint8Array | undefined {
  try {
    return packed && inflateSync(packed, { out: new Uint8Array(MAX_BYTES + 1) });
  } catch {
    return undefined;
  }
}
