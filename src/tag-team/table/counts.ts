// The values of a Fighter's counters, and who carries their tokens. Only this file knows how they are packed.
import type { PreparedFighter } from './prepared.js';
import type { InPlay, Table, TokenKind } from './table.js';

declare const packed: unique symbol;

/**
 * An immutable list of numbers. It has one slot for each of the Fighter's `rules.counters`, and then four slots for
 * each kind of token, which say how many each Fighter carries. A record by id would make a turn about a tenth slower.
 */
export interface Counts {
  readonly [packed]: true;
}

/** For saves, which store the slots as they are. */
export const countsToList = (counts: Counts): readonly number[] => counts as unknown as readonly number[];

export const countsFromList = (slots: readonly number[]): Counts => slots as unknown as Counts;

const tokenSlot = ({ counters }: PreparedFighter, tokenIndex: number, carrierIndex: number): number =>
  counters.length + 4 * tokenIndex + carrierIndex;

export const numberOfSlots = (rules: PreparedFighter): number => tokenSlot(rules, rules.tokens.length, 0);

function writeSlot(owner: InPlay, slot: number, value: number): void {
  const slots = countsToList(owner.counts).slice();
  slots[slot] = value;
  owner.counts = countsFromList(slots);
}

/** The tokens that start in play are on their owner. */
export function startingCounts(rules: PreparedFighter, ownerIndex: number): Counts {
  const slots: number[] = [];
  for (const { start } of rules.counters) slots.push(start);
  for (const { start, index } of rules.tokens) {
    slots.push(0, 0, 0, 0);
    slots[tokenSlot(rules, index, ownerIndex)] = start;
  }
  return countsFromList(slots);
}

/** `index` is the counter's index in the Fighter's `rules.counters`. */
export const readCounter = ({ counts }: { readonly counts: Counts }, index: number): number =>
  countsToList(counts)[index]!;

export function writeCounter(fighter: InPlay, index: number, value: number): void {
  writeSlot(fighter, index, value);
}

/**
 * How many tokens of one kind a Fighter carries, according to `counts`, which may be the owner's from an earlier time.
 */
export const carriedIn = (counts: Counts, owner: InPlay, tokenIndex: number, carrier: InPlay): number =>
  countsToList(counts)[tokenSlot(owner.rules, tokenIndex, carrier.index)]!;

/** How many tokens of one kind a Fighter carries now. */
export function carried({ fighters }: Table, token: TokenKind, carrier: InPlay): number {
  const owner = fighters[token.owner]!;
  return carriedIn(owner.counts, owner, token.index, carrier);
}

export function writeCarried({ fighters }: Table, token: TokenKind, carrier: InPlay, count: number): void {
  const owner = fighters[token.owner]!;
  writeSlot(owner, tokenSlot(owner.rules, token.index, carrier.index), count);
}

export const totalInPlay = (table: Table, token: TokenKind): number =>
  table.fighters.reduce((total, carrier) => total + carried(table, token, carrier), 0);

/** One entry of the `counters` that a view shows for a Fighter. */
export interface NamedCount {
  read(): number;
  write(value: number): void;
  /** Where a save stores the value, for error messages. */
  readonly savedPath: string;
}

/** Every key that a Fighter's `counters` can have in a view or an edit. */
export function countsByKey({ fighters, tokens }: Table, fighter: InPlay): Map<string, NamedCount> {
  const at = (owner: InPlay, slot: number): NamedCount => ({
    read: () => countsToList(owner.counts)[slot]!,
    write(value) {
      writeSlot(owner, slot, value);
    },
    savedPath: `pieces[${owner.index}].counts[${slot}]`,
  });
  const byKey = new Map(fighter.rules.counters.map(({ id }, index) => [id, at(fighter, index)]));
  for (const token of tokens) {
    const owner = fighters[token.owner]!;
    byKey.set(token.key, at(owner, tokenSlot(owner.rules, token.index, fighter.index)));
  }
  return byKey;
}
