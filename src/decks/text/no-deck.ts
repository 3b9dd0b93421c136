import { refuseFile, type FileFailure, type Line } from './results.js';

const JSON_START = /^(?:\[ ?)*(?:\{ ?["}]|\[ ?(?:"|\d+ ?,|\d+ ?\]$))/;
const TAG = /^<(?:!doctype|\?xml|!--|[a-z][a-z\d]*[ >])/i;
const BANLIST_ENTRY = /^\d{5,} -?\d(?: ?--| ?#|$)/;

/** Names a kind of file that is picked by mistake, and that has lines which would pass for cards. */
export function findOtherKind(lines: readonly Line[]): string | undefined {
  const texts = lines.map(({ text }) => text);
  const start = texts.slice(0, 3).join(' ');
  if (JSON_START.test(start)) return 'JSON';
  if (TAG.test(start) && texts.some((text) => /<card [^>]{0,99}passcode=/.test(text))) return "DuelingBook's XML";
  if (TAG.test(start) && /<\/|<!|<\?|<br/i.test(texts.join(''))) return 'HTML or XML';
  const entries = texts.filter((text) => BANLIST_ENTRY.test(text)).length;
  return entries * 2 > texts.filter((text) => /^\d/.test(text)).length ? 'a banlist' : undefined;
}

export function refuseAsNoDeck(kind?: string): FileFailure {
  return refuseFile(
    'not-a-deck',
    `This is ${kind ? `${kind}, not a deck that can be read` : 'not a deck'}. Give a .ydk file, a ydke:// link, an Omega code, or a list such as "3 Card Name".`,
  );
}
