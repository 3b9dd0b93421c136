/**
 * Five Fighters of the expansion Arthur's Legacy, as data. The expansion's rulebook was not available, so Morgan and
 * the Dragon are marked `provisional`. Merlin is left out, because nearly everything that he does depends on rules that
 * are not printed on his cards or board.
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

/** The five Fighters of Arthur's Legacy that the library has. */
export const arthursLegacy: readonly Fighter[] = Object.freeze([excalibur, morgan, perceval, dragon, greenKnight]);
