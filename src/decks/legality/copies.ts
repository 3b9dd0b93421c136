import { quote } from '../../core/text.js';
import { MAX_COPIES, type Banlist } from '../banlist.js';
import { nameKey, type Card } from '../card.js';
import type { DeckEntry } from '../deck.js';
import { passcodesOf, type Catalog } from './catalog.js';
import type { DeckProblem, DeckWarning } from './report.js';

/** All the copies of one card. */
export interface Copies {
  readonly entry: DeckEntry;
  readonly card: Card | undefined;
  count: number;
}

const STATUSES = [
  ['forbidden', 'Forbidden'],
  ['limited', 'Limited'],
  ['semi-limited', 'Semi-Limited'],
] as const;

export function groupCopies(entries: readonly DeckEntry[], catalog: Catalog | undefined): Copies[] {
  const groups = new Map<unknown, Copies>();
  for (const entry of entries) {
    const card = catalog?.(entry);
    const key = card ?? (typeof entry === 'string' ? nameKey(entry) : entry);
    const group = groups.get(key);
    if (group) group.count++;
    else groups.set(key, { entry, card, count: 1 });
  }
  return [...groups.values()];
}

export function labelOf({ entry, card }: Copies): string {
  if (card) return `${quote(card.name)} (${typeof entry === 'number' ? entry : card.id})`;
  return typeof entry === 'number' ? `Card ${entry}` : quote(entry);
}

/** One problem for each card that is over its limit. Where a list names several artworks, the strictest entry holds. */
export function findExcessCopies(groups: readonly Copies[], banlist: Banlist | undefined): DeckProblem[] {
  return groups.flatMap((group): DeckProblem | [] => {
    const { entry, card, count } = group;
    const passcodes = card ? passcodesOf(card) : typeof entry === 'number' ? [entry] : [];
    const listed = passcodes.flatMap((passcode) => banlist?.limits[passcode] ?? []);
    if (banlist?.whitelist && passcodes.length > 0 && listed.length === 0) {
      return { code: 'not-on-whitelist', card: entry, message: `${labelOf(group)} is not on the whitelist.` };
    }
    const limit = Math.min(MAX_COPIES, ...listed);
    if (count <= limit) return [];
    const [code, status] = STATUSES[limit] ?? ['too-many-copies'];
    const allowed = limit === 0 ? 'no copies' : `at most ${limit} ${limit === 1 ? 'copy' : 'copies'}`;
    return {
      code,
      card: entry,
      message: `${labelOf(group)} ${status ? `is ${status} and ` : ''}allows ${allowed}, not ${count}.`,
    };
  });
}

/** This is only a warning, because the data also lists names that a card has only while on the field. */
export function findSharedNames(groups: readonly Copies[]): DeckWarning[] {
  const names = new Map<string, { name: string; cards: number; copies: number }>();
  for (const { card, count } of groups) {
    if (!card) continue;
    const name = card.treatedAs ?? card.name;
    const { cards = 0, copies = 0 } = names.get(nameKey(name)) ?? {};
    names.set(nameKey(name), { name, cards: cards + 1, copies: copies + count });
  }
  return [...names.values()]
    .filter(({ cards, copies }) => cards > 1 && copies > MAX_COPIES)
    .map(({ name, copies }) => ({
      code: 'shared-name',
      message: `${copies} cards are treated as ${quote(name)}. If they always are, at most ${MAX_COPIES} are allowed.`,
    }));
}
