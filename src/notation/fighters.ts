// A written game names each Fighter by its id and a fingerprint of its rules.
import { arthursLegacy } from '../arthurs-legacy/index.js';
import { seedFrom as sha256Hex } from '../core/random.js';
import { isObject } from '../core/schema.js';
import { baseSet } from '../fighters/index.js';
import type { Fighter } from '../tag-team/index.js';
import { earlierFighters } from './earlier-fighters.js';

const SHOWN_DIGITS = 6;

/** These fields cannot change a game, at any depth. The list is part of the stored format. */
const IGNORED = ['format', 'name', 'meta', 'provisional'];

function onlyRules(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  const keys = Object.keys(value).filter((key) => !IGNORED.includes(key));
  return Object.fromEntries(keys.sort().map((key) => [key, value[key]]));
}

export const fingerprintOf = (fighter: Fighter): string => sha256Hex(JSON.stringify(fighter, onlyRules));

export const writeFighter = (fighter: Fighter): string =>
  `${fighter.id}=${fingerprintOf(fighter).slice(0, SHOWN_DIGITS)}`;

/** Every version of a Fighter that is known. The app's own come first, so that their names and `meta` are used. */
export const versionsOf = (id: string, own: readonly Fighter[]): Fighter[] =>
  [...own, ...baseSet, ...arthursLegacy, ...earlierFighters].filter((fighter) => fighter.id === id);
