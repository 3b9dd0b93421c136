import { closest, distance } from 'fastest-levenshtein';

const MAX_LENGTH = 200;

/** The choice that a word is most likely a slip for, if any is within a third of its letters. Case is ignored. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0 || word.length > MAX_LENGTH) return undefined;
  const typed = word.toLowerCase();
  const folded = choices.map((choice) => choice.toLowerCase());
  const best = closest(typed, folded);
  // Two swapped letters count as two edits, which is more than a third of a short word.
  const maybeSwapped = typed.length > 3 && typed.length === best.length;
  const allowed = Math.max(maybeSwapped ? 2 : 1, typed.length / 3);
  return distance(typed, best) <= allowed ? choices[folded.indexOf(best)] : undefined;
}
