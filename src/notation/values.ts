// Names, seeds and other values are written as JSON with an escape of its own, because chats remove backslashes.
import { parseJson } from '../core/json.js';
import { MAX_TEXT } from './lines.js';

/** Matches what a chat could change, hide, or turn into formatting, a link, a mention or an emoji. */
const UNSAFE = /[^\p{L}\p{M}\p{N} ,.'!?/-]|\p{DI}|^ | (?= |$)|-(?=-)|\.(?=[.\p{L}])/gu;

const escape = (character: string): string => `{${character.codePointAt(0)!.toString(16)}}`;

function writeString(text: string): string {
  const safe = text.replace(UNSAFE, escape);
  // The reader composes accents, so text that this would change is written in ASCII.
  return `"${safe === safe.normalize('NFC') ? safe : safe.replace(/[^ -~]/gu, escape)}"`;
}

const readString = (written: string): string =>
  written.replace(/\{((?:10|[0-9a-f])?[0-9a-f]{1,4})\}/g, (_, hex: string) => String.fromCodePoint(parseInt(hex, 16)));

export const writeValue = (value: unknown): string =>
  JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, (literal) => writeString(JSON.parse(literal) as string));

/** Returns `undefined` if the text is not a value. */
export function readValue(written: string): unknown {
  const json = written.replace(/"([^"]*)"/g, (_, text: string) => JSON.stringify(readString(text)));
  const parsed = parseJson(json, { characters: 2 * MAX_TEXT, values: MAX_TEXT, depth: 16 });
  return parsed.ok ? parsed.value : undefined;
}
