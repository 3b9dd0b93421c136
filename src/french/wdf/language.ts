import type { Complete } from '../../core/language.js';
import type { WdfLanguage } from '../../wdf/index.js';
import { unknownAction, unknownEvent, unknownRefusal } from '../common.js';
import { sentence } from '../grammar.js';
import { actions } from './actions.js';
import { events } from './events.js';
import { penalty } from './referee-lines.js';
import { refusals } from './refusals.js';

/**
 * WDF Tag Match in French, model-translated and unofficial, in the words of the card game's French edition. Cards keep
 * their names unless the app gives `names`. The wording may change in any release.
 *
 * @example
 * ```ts
 * import { wdfFrench } from 'tag-team-rules/french';
 * import { createText } from 'tag-team-rules/wdf';
 *
 * const { describePenalty } = createText(wdfFrench);
 * describePenalty(1); // => 'un avertissement'
 * ```
 */
export const wdfFrench: WdfLanguage = {
  events,
  unknownEvent,
  sentence,
  penalty,
  actions,
  unknownAction,
  refusals,
  unknownRefusal,
} satisfies Complete<WdfLanguage>;
