import type { Complete } from '../../core/language.js';
import type { TagTeamLanguage } from '../../tag-team/index.js';
import { unknownAction, unknownEvent, unknownRefusal } from '../common.js';
import { sentence } from '../grammar.js';
import { actions } from './actions.js';
import { amounts } from './amounts.js';
import { board, headings } from './board.js';
import { card, phrase, plantsAndUnleashes, rules, token } from './cards.js';
import { conditions, negations } from './conditions.js';
import { effects } from './effects.js';
import { causes, events, unknownCause } from './events.js';
import { names } from './names.js';
import { questions } from './questions.js';
import { refusals } from './refusals.js';
import { targets } from './targets.js';

/**
 * Tag Team in French, model-translated and unofficial. The translation names the counters, tokens, bags and forms of
 * the base set and of Arthur's Legacy. Fighters and cards keep their names unless the app gives `names`. The wording
 * may change in any release.
 *
 * @example
 * ```ts
 * import { golem } from 'tag-team-rules/fighters';
 * import { tagTeamFrench } from 'tag-team-rules/french';
 * import { createText } from 'tag-team-rules/tag-team';
 *
 * const { describeCard } = createText(tagTeamFrench);
 * const card = golem.cards.find(({ name }) => name === 'Self Sacrifice')!;
 * describeCard(card); // => 'Transférez 1 point de Puissance à votre Partenaire.'
 * ```
 */
export const tagTeamFrench: TagTeamLanguage = {
  names,
  events,
  causes,
  unknownEvent,
  unknownCause,
  unknownCard: 'Carte inconnue',
  player: (player) => `Joueur ${player}`,
  sentence,
  effects,
  amounts,
  conditions,
  negations,
  targets,
  rules,
  phrase,
  card,
  plantsAndUnleashes,
  token,
  board,
  headings,
  questions,
  actions,
  unknownAction,
  refusals,
  unknownRefusal,
} satisfies Complete<TagTeamLanguage> & Pick<TagTeamLanguage, 'names'>;
