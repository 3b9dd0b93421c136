/**
 * Both games in French, for their `createText`. It is model-translated and unofficial.
 *
 * @packageDocumentation
 */
export { tagTeamFrench } from './tag-team/language.js';
export { wdfFrench } from './wdf/language.js';
