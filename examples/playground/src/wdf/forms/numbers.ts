/** Plain digits, or thousands grouped by one mark throughout. Nothing in a duel has a fraction, so a point groups too. */
const WHOLE_NUMBER = /^(?:\d+|[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*)$/;

/** "1000", "1,000", "1.000" and "1 000" are all 1000. Anything doubtful, such as "1.5", is `undefined`. */
export function readNumber(typed: string): number | undefined {
  const text = typed.trim();
  return WHOLE_NUMBER.test(text) ? Number(text.replace(/\D/g, '')) : undefined;
}

/** What to ask about an entry that is neither blank nor a number. */
export function numberQuestion(label: string, typed: string): string | undefined {
  const text = typed.trim();
  return text && readNumber(text) === undefined ? `${label}: which whole number is “${text}”?` : undefined;
}
