// The English text of cards and tokens. Events have a separate table, so that an app can bundle one without the other.
import type { Complete } from '../../../core/language.js';
import { listOf } from '../../../core/text.js';
import type { Card, Token } from '../../fighter/fighter.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { RulesWords } from '../language/words.js';
import type { actionText } from './actions.js';
import { amounts } from './amounts.js';
import type { boardText } from './board.js';
import { conditions, negations } from './conditions.js';
import { effects } from './effects.js';
import type { eventText } from './events.js';
import { capitalize, counted, sentencesOf } from './phrases.js';
import { targets } from './targets.js';

type OtherTables =
  keyof (typeof eventText & typeof boardText & typeof actionText) | 'questions' | 'refusals' | 'unknownRefusal';

export const rulesText: Omit<Complete<TagTeamLanguage>, OtherTables> = {
  effects,
  amounts,
  conditions,
  negations,
  targets,

  rules(list, words) {
    const texts = list.map((effect, i) =>
      words.effect(effect, i > 0 && i === list.length - 1 ? 'closing' : 'sentence'),
    );
    return list.length === 0 ? 'No effect.' : texts.map((text) => `${capitalize(text)}.`).join(' ');
  },

  phrase: (list, words) =>
    list.length === 0 ? 'do nothing' : joinClauses(list.map((effect) => words.effect(effect, 'nested'))),

  card: ({ effects: front, countsAs = 1, turned, bonus = [] }, words) =>
    sentencesOf<Omit<Card, 'copies' | 'starting'>>({
      // This sentence goes first, so that it does not seem to belong to a condition or to one face.
      countsAs: countsAs !== 1 && `Your board counts this as ${counted(countsAs, 'card')} played.`,
      effects: (front.length > 0 || countsAs === 1) && words.rules(front),
      turned: turned && `Once turned over: ${words.rules(turned)}`,
      bonus: bonus.length > 0 && `Instant Bonus: ${words.rules(bonus)}`,
    }),

  plantsAndUnleashes: 'A card cannot unleash the token that it is planting, only one that was planted earlier.',

  token: tokenRules,
};

/** A command begins with its verb, and any other clause with a pronoun or a determiner. */
const hasSubject = (clause: string): boolean =>
  /^(you|your|whoever|the|this|an?|any|each|every|all|both|either|neither|no) /.test(clause);

/** After a clause with its own subject, a command gets "you", or it would seem to share that subject. */
function joinClauses(clauses: readonly string[]): string {
  const first = clauses.findIndex(hasSubject);
  const needsYou = (clause: string, i: number): boolean => first !== -1 && i > first && !hasSubject(clause);
  return listOf(
    clauses.map((clause, i) => (needsYou(clause, i) ? `you ${clause}` : clause)),
    'and',
  );
}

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
