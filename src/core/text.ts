const MAX_QUOTE = 60;
const MAX_OPTIONS = 20;

/** A value as a message may show it: short and on one line, whatever was sent. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > MAX_QUOTE ? `${value.slice(0, MAX_QUOTE)}…` : value);
  }
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (value === undefined) return 'nothing';
  if (typeof value !== 'object') return `a ${typeof value}`;
  try {
    return Array.isArray(value) ? 'a list' : 'an object';
  } catch {
    return 'a revoked proxy';
  }
}

/** "a", "a or b", "a, b or c". */
export function listOf(items: readonly (string | number)[], joiner: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${String(items.at(-1))}`;
}

/** The distinct options, quoted, for a message that says what would be right. */
export function oneOf(options: readonly unknown[]): string {
  const distinct = [...new Set(options)];
  const shown = distinct.slice(0, MAX_OPTIONS).map(quote);
  if (distinct.length > MAX_OPTIONS) shown.push(`one of ${distinct.length - MAX_OPTIONS} more`);
  return listOf(shown, 'or');
}

/** Text as one finished line. A name or a reason in it may hold line breaks, or a terminal's control characters. */
export function asSentence(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return /[.!?…]$/.test(line) ? line : `${line}.`;
}

/** The line for an event from a later release, as when a server is upgraded before its clients. */
export function unknownEvent({ type }: { readonly type: unknown }): string {
  return `Something else happened (${quote(type)})`;
}
