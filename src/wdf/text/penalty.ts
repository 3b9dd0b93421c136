import { penaltyPhrase } from './english/referee-lines.js';

/**
 * What an offense of a level from 1 to 4 costs, as an English phrase, for warning a player with the `level` that
 * `check` gives. Any other level costs "no penalty". The wording may change in any release.
 *
 * @example
 * ```ts
 * import { describePenalty } from 'tag-team-rules/wdf';
 *
 * describePenalty(4); // => 'the loss of the duel'
 * ```
 */
export const describePenalty = (level: number): string => penaltyPhrase(level);
