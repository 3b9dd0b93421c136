import { quote } from '../../core/text.js';
import { MAX_COPIES } from '../banlist.js';
import { nameKey, type Card } from '../card.js';
import type { Catalog } from '../catalog.js';
import type { DeckEntry } from '../deck.js';
import { whyNamesAreUnchecked, type Limits } from './limits.js';
import type { DeckProblem, DeckReport, DeckWarning } from './report.js';

/** All the copies of one card. */
export interface Copies {
  readonly entry: DeckEntry;
  readonly card: Card | undefined;
  count: number;
  /** How many of those are in the partner's deck. */
  partners: number;
}

const STATUSES = [
  ['forbidden', 'Forbidden'],
  ['limited', 'Limited'],
  ['semi-limited', 'Semi-Limited'],
] as const;

export function groupCopies(own: readonly DeckEntry[], catalog: Catalog, partner: readonly DeckEntry[] = []): Copies[] {
  const groups = new Map<unknown, Copies>();
  for (const [i, entry] of [...own, ...partner].entries()) {
    const card = catalog(entry);
    const key = card ?? (typeof entry === 'string' ? nameKey(entry) : entry);
    const group = groups.get(key) ?? { entry, card, count: 0, partners: 0 };
    group.count++;
    if (i >= own.length) group.partners++;
    groups.set(key, group);
  }
  return [...groups.values()];
}

export function labelOf({ entry, card }: Copies): string {
  if (card) return `${quote(card.name)} (${typeof entry === 'number' ? entry : card.id})`;
  return typeof entry === 'number' ? `Card ${entry}` : quote(entry);
}

const isOwn = ({ count, partners }: Copies): boolean => count > partners;
const isName = (entry: DeckEntry): boolean => typeof entry === 'string';
const partnersShare = (copies: number): string => (copies > 0 ? ` The partner's deck has ${copies} of them.` : '');

/**
 * Checks the copies of a deck's cards, counting those of a partner too. A card that only the partner has is ignored.
 */
export function checkCopies(
  own: readonly DeckEntry[],
  partner: readonly DeckEntry[],
  limits: Limits,
): Pick<DeckReport, 'problems' | 'warnings'> {
  const entries = [...own, ...partner];
  const groups = groupCopies(own, limits.identify, partner);
  const gap = whyNamesAreUnchecked(entries, limits);
  const problems = groups.filter(isOwn).flatMap((group) => limitProblem(group, limits, gap === undefined));
  if (gap)
    problems.push(
      unchecked(`Names such as ${quote(entries.find(isName))} cannot be checked against the banlist, because ${gap}`),
    );
  else if (!limits.catalog && partner.length > 0 && entries.some(isName) && !entries.every(isName)) {
    problems.push(unchecked('Copies cannot be counted over both decks, because they mix names and passcodes'));
  }

  const always = findSharedNames(groups, (card) => card.alwaysTreatedAs);
  for (const { name, entry, count, partners } of always.values()) {
    const message = `Cards that are always treated as ${quote(name)} allow at most ${MAX_COPIES} copies together, not ${count}.`;
    problems.push({ code: 'too-many-copies', card: entry, message: message + partnersShare(partners) });
  }
  // `treatedAs` gives only a warning, because it may be a name that a card has only while on the field.
  const warnings = [...findSharedNames(groups, (card) => card.alwaysTreatedAs ?? card.treatedAs)]
    .filter(([key]) => !always.has(key))
    .map(([, { name, count }]): DeckWarning => ({
      code: 'shared-name',
      message: `${count} cards are treated as ${quote(name)}. If they always are, at most ${MAX_COPIES} are allowed.`,
    }));
  return { problems, warnings };
}

const unchecked = (cause: string): DeckProblem => ({ code: 'names-not-checked', message: `${cause}. Add card data.` });

function limitProblem(group: Copies, { banlist, catalog, limitOf }: Limits, namesApply: boolean): DeckProblem | [] {
  const { entry, count, partners } = group;
  const listed = limitOf(entry);
  // A name that could not be looked up has a problem of its own, and may well be on the whitelist.
  const isIdentified = !isName(entry) || (catalog ? group.card !== undefined : namesApply);
  if (banlist?.whitelist && listed === undefined && isIdentified) {
    return { code: 'not-on-whitelist', card: entry, message: `${labelOf(group)} is not on the whitelist.` };
  }
  const limit = listed ?? MAX_COPIES;
  if (count <= limit) return [];
  const [code, status] = STATUSES[limit] ?? ['too-many-copies'];
  const allowed = limit === 0 ? 'no copies' : `at most ${limit} ${limit === 1 ? 'copy' : 'copies'}`;
  const message = `${labelOf(group)} ${status ? `is ${status} and ` : ''}allows ${allowed}, not ${count}.`;
  return { code, card: entry, message: message + partnersShare(partners) };
}

type SharedName = Copies & { readonly name: string; cards: number };

/** Finds the names that different cards share, with more than three copies between them. */
function findSharedNames(
  groups: readonly Copies[],
  otherNameOf: (card: Card) => string | undefined,
): Map<string, SharedName> {
  const names = new Map<string, SharedName>();
  for (const { entry, card, count, partners } of groups) {
    if (!card) continue;
    const name = otherNameOf(card) ?? card.name;
    const key = nameKey(name);
    const shared = names.get(key) ?? { name, entry, card, cards: 0, count: 0, partners: 0 };
    shared.cards++;
    shared.count += count;
    shared.partners += partners;
    names.set(key, shared);
  }
  return new Map([...names].filter(([, shared]) => shared.cards > 1 && shared.count > MAX_COPIES && isOwn(shared)));
}
