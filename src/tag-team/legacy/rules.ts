// How each older rules version differs from the next one. Stored games depend on these, so a released version never changes.
// To correct a rule, wrap it in `overridable` where it is written, change it, and state the old behaviour here.
import { NO_OVERRIDES, override, overrideParts, versionBefore, type Overrides } from '../../core/overrides.js';
import { once } from '../../core/schema.js';
import { EDIT_RULES, type Editing } from '../edit/edits.js';
import { isSeenByConditions } from '../effects/attacks.js';
import { logsPlacement } from '../effects/health.js';
import { carried, totalInPlay, writeCarried } from '../table/counts.js';
import { isKo } from '../table/table.js';
import { budgetOf } from '../table/turn.js';
import { beginsDefeated, startWithinMaximum } from '../turn/between-turns.js';
import { settle, settleCards } from '../turn/settle.js';

/** The overrides of each older rules version, by its number. */
export const olderRules = /* @__PURE__ */ once((): ReadonlyMap<number, Overrides> => {
  // Release 1.1.0.
  const version2 = versionBefore(NO_OVERRIDES, [
    // Tokens that a track unleashed resolved before the cards' THEN effects.
    override(settleCards, () => (_, turn) => {
      settle(turn);
    }),
    // A marker that began above its Fighter's `maxHp` stayed there until the first move.
    override(startWithinMaximum, () => () => undefined),
    // A marker that was put on its own space was logged too, and views of stored games show those events.
    override(logsPlacement, () => () => true),
    // A Fighter who began with enough tokens to be defeated was judged only once a setup or a turn had resolved.
    override(beginsDefeated, () => (_, fighter) => isKo(fighter)),
    // A `start` only had to keep each piece on its track.
    overrideParts(EDIT_RULES, () => ({
      balanceTokens: takeTokensFromOwners,
      matchCounterToForm: () => undefined,
      matchCountersToRetired: () => undefined,
      findEditFault: () => undefined,
    })),
  ]);

  // Release 1.0.0.
  const version1 = versionBefore(version2, [
    // Only effects, icons and laps of a dial counted towards the limit on a turn's work.
    override(budgetOf, () => () => ({ total: 2000, effect: 1, furtherTarget: 0, expression: 0 })),
    // A doubled card's Block and conditions also saw the Attacks that the other card made in steps 5 and 6.
    override(isSeenByConditions, () => () => true),
  ]);

  return new Map([
    [1, version1],
    [2, version2],
  ]);
});

/** Up to version 2, a `start` took a token only from its owner, and never gave one back. */
function takeTokensFromOwners({ table, edits }: Editing): void {
  for (const token of table.tokens) {
    const owner = table.fighters[token.owner]!;
    const excess = totalInPlay(table, token) - token.supply;
    if (excess <= 0 || edits[owner.index]!.counters?.[token.key] !== undefined) continue;
    writeCarried(table, token, owner, Math.max(0, carried(table, token, owner) - excess));
  }
}
