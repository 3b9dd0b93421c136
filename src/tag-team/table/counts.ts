// A Fighter's `counts` has one slot for each counter, one for each bag's planted tokens, then four for each kind of
// token: how many each Fighter carries. A record by id would take a tenth of a turn's time.
import type { InPlay, Table, TokenKind } from './table.js';

export function writeCount(owner: InPlay, slot: number, count: number): void {
  const counts = owner.counts.slice();
  counts[slot] = count;
  owner.counts = counts;
}

export const carried = ({ fighters }: Table, { owner, slot }: TokenKind, carrier: InPlay): number =>
  fighters[owner]!.counts[slot + carrier.index]!;

export const totalInPlay = (table: Table, token: TokenKind): number =>
  table.fighters.reduce((total, carrier) => total + carried(table, token, carrier), 0);

/** Every key that a Fighter's `counters` can have, and where it is kept. */
export function slotsOf({ fighters, tokens }: Table, fighter: InPlay): Map<string, { owner: InPlay; slot: number }> {
  const slots = new Map(fighter.rules.counters.map(({ id }, slot) => [id, { owner: fighter, slot }]));
  for (const { key, owner, slot } of tokens) slots.set(key, { owner: fighters[owner]!, slot: slot + fighter.index });
  return slots;
}
