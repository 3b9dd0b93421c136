// The English of cards and tokens. It stands apart from that of events, so that an app can ship without those.
import type { Complete } from '../../../core/language.js';
import type { TagTeamLanguage } from '../language/language.js';
import { effects } from './effects.js';
import type { eventText } from './event-text.js';
import { capitalize, joinClauses } from './grammar.js';
import { targets } from './targets.js';
import { amounts, conditions, negations } from './terms.js';
import { tokenRules } from './token.js';

export const rulesText: Omit<Complete<TagTeamLanguage>, keyof typeof eventText> = {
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

  card(card, words) {
    const parts = [words.rules(card.effects)];
    if (card.turned) parts.push(`Once turned over: ${words.rules(card.turned)}`);
    if (card.bonus?.length) parts.push(`Instant Bonus: ${words.rules(card.bonus)}`);
    return parts.join(' ');
  },

  token: tokenRules,
};
