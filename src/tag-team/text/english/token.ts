import type { Token } from '../../fighter/fighter.js';
import type { RulesWords } from '../language/words.js';
import { counted } from './grammar.js';

export function tokenRules(
  { id, supply, start, absorbsAttack, defeat }: Token,
  words: Pick<RulesWords, 'token'>,
): string {
  const sentences = [`${counted(supply, `${words.token(id)} token`)}${start ? `, ${start} starting on you` : ''}.`];
  if (absorbsAttack) sentences.push('On another Fighter, one absorbs the next unblocked Attack and returns to you.');
  if (defeat) {
    const rank = defeat.outranksKo ? ', even if the other player has a Fighter on KO' : '';
    sentences.push(`A Fighter who ends a turn with ${defeat.at} is defeated${rank}.`);
  }
  return sentences.join(' ');
}
