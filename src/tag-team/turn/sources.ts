// The `sources` of a `marker-moved` event, which say how much each Attack, Direct Damage and Heal counted in the move.
import type { HealthSource } from '../board/events.js';
import type { HealthChange } from '../table/declarations.js';
import type { InPlay } from '../table/table.js';

/**
 * Shares out the total that counted of each kind among the changes of that kind. The order does not depend on which
 * player is listed first.
 */
export function sourcesOf(
  fighter: InPlay,
  changes: readonly HealthChange[],
  counted: Readonly<Record<Exclude<HealthChange['kind'], 'stolen-heal'>, number>>,
): HealthSource[] {
  const left = { ...counted };
  const sources: HealthSource[] = [];
  for (const change of changes.filter(({ target }) => target === fighter).sort(byKindAndFighter)) {
    const total = change.kind === 'stolen-heal' ? 'heal' : change.kind;
    const amount = Math.min(change.amount, left[total]);
    left[total] -= amount;
    if (amount > 0) sources.push({ kind: SOURCE_KINDS[change.kind], amount, cause: change.source.cause });
  }
  return sources;
}

const SOURCE_KINDS = {
  attack: 'attack',
  damage: 'damage',
  'sole-damage': 'damage',
  heal: 'heal',
  'stolen-heal': 'heal',
} as const;

const byKindAndFighter = (a: HealthChange, b: HealthChange): number =>
  compare(SOURCE_KINDS[a.kind], SOURCE_KINDS[b.kind]) || compare(a.source.cause.fighter, b.source.cause.fighter);

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
