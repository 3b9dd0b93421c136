/**
 * Tag Team's twelve base Fighters, as data.
 *
 * @packageDocumentation
 */
import type { Fighter } from '../tag-team/index.js';
import { bodvar } from './bodvar.js';
import { chingShih } from './ching-shih.js';
import { feyFolk } from './fey-folk.js';
import { golem } from './golem.js';
import { joan } from './joan.js';
import { mamanBrijit } from './maman-brijit.js';
import { mephisto } from './mephisto.js';
import { milady } from './milady.js';
import { mordred } from './mordred.js';
import { shango } from './shango.js';
import { wildBunch } from './wild-bunch.js';
import { wongFeiHung } from './wong-fei-hung.js';

export {
  joan,
  chingShih,
  bodvar,
  wongFeiHung,
  golem,
  wildBunch,
  shango,
  mamanBrijit,
  mephisto,
  mordred,
  milady,
  feyFolk,
};

/** All twelve base Fighters. The first four are the ones suggested for a first game. */
export const baseSet: readonly Fighter[] = Object.freeze([
  joan,
  chingShih,
  bodvar,
  wongFeiHung,
  golem,
  wildBunch,
  shango,
  mamanBrijit,
  mephisto,
  mordred,
  milady,
  feyFolk,
]);
