/**
 * French text for both games, to pass to each game's `createText`. The text is model-translated and unofficial.
 *
 * @packageDocumentation
 */
export { tagTeamFrench } from './tag-team/language.js';
export { wdfFrench } from './wdf/language.js';
