const PENALTIES = [
  'a warning',
  'the loss of 2,000 LP',
  'a forced tag and a skipped Battle Phase',
  'the loss of the duel',
];

/**
 * What an offense of a level from 1 to 4 costs, as an English phrase, for warning a player with the `level` that
 * `check` gives. Any other level costs "no penalty". The wording may change in any release. It cannot fail.
 *
 * @example
 * ```ts
 * import { describePenalty } from 'tag-team-rules/wdf';
 *
 * describePenalty(4); // => 'the loss of the duel'
 * ```
 */
export const describePenalty = (level: number): string => PENALTIES[level - 1] ?? 'no penalty';
