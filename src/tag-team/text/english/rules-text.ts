// The English of cards and tokens. It stands apart from that of events, so that an app can ship without those.
import type { Complete } from '../../../core/language.js';
import type { Card } from '../../fighter/fighter.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { actionText } from './actions.js';
import type { boardText } from './board.js';
import { effects } from './effects.js';
import type { eventText } from './event-text.js';
import { capitalize, counted, joinClauses, sentencesOf } from './grammar.js';
import { targets } from './targets.js';
import { amounts, conditions, negations } from './terms.js';
import { tokenRules } from './token.js';

type Elsewhere = keyof (typeof eventText & typeof boardText & typeof actionText) | 'refusals' | 'unknownRefusal';

export const rulesText: Omit<Complete<TagTeamLanguage>, Elsewhere> = {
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
      // It goes first, so that it does not seem to belong to a condition or to one face.
      countsAs: countsAs !== 1 && `Your board counts this as ${counted(countsAs, 'card')} played.`,
      effects: (front.length > 0 || countsAs === 1) && words.rules(front),
      turned: turned && `Once turned over: ${words.rules(turned)}`,
      bonus: bonus.length > 0 && `Instant Bonus: ${words.rules(bonus)}`,
    }),

  token: tokenRules,
};
