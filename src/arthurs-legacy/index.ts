/**
 * Five Fighters of the expansion Arthur's Legacy, as data. Its rulebook was not found, so Morgan and the Dragon are
 * `provisional`, and Merlin is left out: nearly all that he does rests on rules that are not on his cards or board.
 *
 * @packageDocumentation
 */
import type { Fighter } from '../tag-team/index.js';
import { dragon } from './dragon.js';
import { excalibur } from './excalibur.js';
import { greenKnight } from './green-knight.js';
import { morgan } from './morgan.js';
import { perceval } from './perceval.js';

export { excalibur, morgan, perceval, dragon, greenKnight };

/** All five. */
export const arthursLegacy: readonly Fighter[] = Object.freeze([excalibur, morgan, perceval, dragon, greenKnight]);
