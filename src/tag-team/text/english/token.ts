import type { Token } from '../../fighter/fighter.js';
import type { RulesWords } from '../language/words.js';
import { counted, sentencesOf } from './grammar.js';

export function tokenRules(
  { id, supply, start = 0, absorbsAttack, defeat }: Token,
  words: Pick<RulesWords, 'token'>,
): string {
  const rank = defeat?.outranksKo ? ', even if the other player has a Fighter on KO' : '';
  return sentencesOf<Token>({
    supply: `${counted(supply, `${words.token(id)} token`)}.`,
    start: start > 0 && `You start with ${supply === 1 ? 'it' : start}.`,
    absorbsAttack:
      absorbsAttack &&
      `On another Fighter, ${supply === 1 ? 'it' : 'one'} absorbs the next unblocked Attack and returns to you.`,
    defeat: defeat && `A Fighter who ends a turn with ${defeat.at} is defeated${rank}.`,
  });
}
