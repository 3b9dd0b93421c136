import type { Token } from '../fighter/fighter.js';
import { counted, titleOf } from './words.js';

/**
 * A kind of token's own rules as one line of English. The wording may change in any release. It cannot fail.
 *
 * @example
 * ```ts
 * import { describeToken } from 'tag-team-rules/tag-team';
 *
 * describeToken({ id: 'curse', supply: 3, defeat: { at: 3 } });
 * // => '3 Curse tokens. A Fighter who ends a turn with 3 is defeated.'
 * ```
 */
export function describeToken({ id, supply, start, absorbsAttack, defeat }: Token): string {
  const sentences = [`${counted(supply, `${titleOf(id)} token`)}${start ? `, ${start} starting on you` : ''}.`];
  if (absorbsAttack) sentences.push('On another Fighter, one absorbs the next unblocked Attack and returns to you.');
  if (defeat) {
    const rank = defeat.outranksKo ? ', even if the other player has a Fighter on KO' : '';
    sentences.push(`A Fighter who ends a turn with ${defeat.at} is defeated${rank}.`);
  }
  return sentences.join(' ');
}
