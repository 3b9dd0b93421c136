// Everything that exists only for duels that an earlier release began: their rules, and the migrations of their saves.
import { NO_OVERRIDES, versionBefore, type Overrides } from '../../core/overrides.js';
import type { Migration } from '../../core/save.js';
import { once } from '../../core/schema.js';
import { version1 } from './version-1.js';
import { version2 } from './version-2.js';

const olderVersions = /* @__PURE__ */ once(() => {
  const second = versionBefore(NO_OVERRIDES, version2());
  return [versionBefore(second, version1()), second];
});

/** The rules in which a version differs from today's. */
export const overridesOf = (rulesVersion: number): Overrides => olderVersions()[rulesVersion - 1] ?? NO_OVERRIDES;

/**
 * Under rules version 1 a search depends on the order of the keys in a card's face, which a database may change. So a
 * stored duel of that version is always rebuilt from its history.
 */
export const dependsOnKeyOrder = (rulesVersion: unknown): boolean => rulesVersion === 1;

export const MIGRATIONS: readonly Migration[] = [
  // Format 2 names its rules, and drops the `duel` and `book`, which follow from the history.
  ({ duel: _duel, book: _book, ...stored }) => ({ ...stored, rulesVersion: 1 }),
  // Format 3 adds a snapshot, and entries say what was decided. A state without a snapshot gets both when it is rebuilt.
  (stored) => ({ ...stored, rulesVersion: stored.rulesVersion ?? 1 }),
];
