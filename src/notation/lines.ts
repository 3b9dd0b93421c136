// The lines of a written game: the check that ends each one, and how to find them again in a chat message.
import { seedFrom as sha256Hex } from '../core/random.js';
import { fail, type Failure } from '../core/result.js';
import { LINE_BREAK } from '../core/text.js';

export const NOTATION_VERSION = 1;
export const MAX_TEXT = 200_000;

const TITLE = ['Tag', 'Team', 'notation'];
const SHORT_CHECK = 3;
const LAST_CHECK = 16;
/** A message may go on directly after the last check. */
const CHECK = /^\[(?:([0-9a-f]{3})\]$|([0-9a-f]{16})\])/;

/** A line without its check. `number` is where it begins in the pasted text, from 1. */
export interface Line {
  readonly text: string;
  readonly number: number;
}

export const titleLine = (rulesVersion: number): string =>
  `${TITLE.join(' ')} ${NOTATION_VERSION} rules ${rulesVersion}`;

export const refuseLine = <Code extends string>(
  code: Code,
  line: number,
  message: string,
  details?: Record<string, unknown>,
): Failure<Code> => fail(code, `Line ${line}: ${message}`, undefined, { line, ...details });

export const refuseChanged = (line: number): Failure<'invalid-notation'> =>
  refuseLine('invalid-notation', line, 'this line was changed, or a line before it is missing. Copy the game again.');

/** Each hash covers all the lines so far, so a line that is lost or moved is noticed too. */
const nextHash = (hash: string, text: string): string => sha256Hex(`${hash}\n${text}`);

/** The last check also covers the Fighters' whole fingerprints, of which the text shows only the first digits. */
export const lastCheck = (hash: string, fingerprints: readonly string[]): string =>
  nextHash(hash, fingerprints.join(' ')).slice(0, LAST_CHECK);

export function writeLines(lines: readonly string[], fingerprints: readonly string[]): string {
  let hash = '';
  const checked = lines.map((text, index) => {
    hash = nextHash(hash, text);
    return `${text} [${index < lines.length - 1 ? hash.slice(0, SHORT_CHECK) : lastCheck(hash, fingerprints)}]`;
  });
  return checked.join('\n');
}

/** Splits a message into words, and undoes what chats do to text. Reading by words lets lines be wrapped or joined. */
function wordsOf(message: string): Line[] {
  return message
    .replace(/\p{Cf}/gu, '')
    .replace(/[“”„‟«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .split(LINE_BREAK)
    .flatMap((line, index) =>
      line
        .replace(/^[\s>]+/, '')
        .replace(/^(```|~~~)[`~]*\w*\s*$/, '')
        .split(/[\s`]+/)
        .filter((text) => text !== '')
        .map((text) => ({ text, number: index + 1 })),
    );
}

/** Finds the first line of a game. The check tells it from chat that only mentions the notation. */
function findTitle(words: readonly Line[], from: number): number {
  const at = (index: number): string => words[index]?.text ?? '';
  return words.findIndex(
    (_, index) => index >= from && TITLE.every((word, i) => at(index + i) === word) && CHECK.test(at(index + 6)),
  );
}

/** Returns a game's lines if their short checks hold. The caller verifies `check` once it knows the Fighters. */
export function readLines(
  message: string,
): { ok: true; lines: Line[]; hash: string; check: string } | Failure<'invalid-notation' | 'unsupported-version'> {
  const words = wordsOf(message);
  const start = findTitle(words, 0);
  if (start < 0) {
    const line = words.find(({ text }) => CHECK.test(text))?.number ?? 1;
    return refuseLine('invalid-notation', line, `a game must begin with its whole "${TITLE.join(' ')}" line.`);
  }

  const lines: Line[] = [];
  let hash = '';
  let first = start;
  for (let index = start; index < words.length; index++) {
    const [, short, last] = CHECK.exec(words[index]!.text) ?? [];
    if (!short && !last) continue;
    const { number } = words[first]!;
    const parts = words.slice(first, index).map((word) => word.text);
    const text = parts.join(' ').normalize('NFC');
    hash = nextHash(hash, text);
    first = index + 1;
    if (short ? !hash.startsWith(short) : parts[0] !== 'Result') return refuseChanged(number);
    if (lines.length === 0 && parts[TITLE.length] !== String(NOTATION_VERSION)) {
      const advice = `this release reads only notation ${NOTATION_VERSION}; upgrade tag-team-rules.`;
      return refuseLine('unsupported-version', number, advice);
    }
    lines.push({ text, number });
    if (!last) continue;
    const second = words[findTitle(words, first)];
    if (second) return refuseLine('invalid-notation', second.number, 'a second game begins here. Pass one at a time.');
    return { ok: true, lines, hash, check: last };
  }
  const { number } = words[first] ?? words[first - 1]!;
  return refuseLine('invalid-notation', number, 'the game is cut off here. It must end with a whole "Result" line.');
}
