import type { Corrections } from '../corrections.js';
import type { TagTeamEvent } from '../events.js';
import type { CardId, FighterId } from '../fighter/fighter.js';
import type { Board, FighterStatus } from './board.js';
import { countersOf } from './counts.js';
import { trackOf, type Kit, type ReadyCard } from './kit.js';
import type { Lineup } from './lineup.js';
import type { Seat } from './seats.js';

/** One Fighter's pieces. Its lists and records are replaced, never changed, so a shallow copy is a whole one. */
export interface Corner {
  /** The marker's space, which can be under 0. */
  hp: number;
  power: number;
  form: string | null;
  /** KO by an effect, wherever the marker is. */
  knockedOut: boolean;
  /** The Fighter's counters, and where their tokens are; see `slotOf`. */
  counts: readonly number[];
  retired: readonly string[];
  turned: readonly CardId[];
  /** What each bag still holds, top first. */
  bags: Readonly<Record<string, readonly string[]>>;
}

/** Everything that outlasts a turn but the decks. */
export interface Pieces {
  readonly corners: Corner[];
  /** By player: whether their next card resolves twice. */
  readonly doubled: [boolean, boolean];
}

/** What the resolver works on, in place. */
export interface Ring extends Pieces {
  readonly lineup: Lineup;
  readonly corrections: Corrections;
  /** `null` switches events off. */
  readonly log: TagTeamEvent[] | null;
  /** Says which of a bag's tokens is drawn. Without it, the top one is. */
  readonly draw?: (seat: Seat, bag: string, tokens: readonly string[]) => string;
}

export function newCorner(kit: Kit, seat: Seat, bags: Corner['bags']): Corner {
  const form = kit.firstForm ? null : (kit.forms[0]?.id ?? null);
  const { power } = kit;
  const counts = kit.startingCounts[seat]!.slice();
  return { hp: startingHp(kit, form, power), power, form, knockedOut: false, counts, retired: [], turned: [], bags };
}

export function startingHp(kit: Kit, form: string | null, power: number): number {
  const track = trackOf(kit, form);
  if (!track) return 0;
  return track.start === 'power' ? Math.max(1, Math.min(power, track.max)) : track.start;
}

function copyCorner({ hp, power, form, knockedOut, counts, retired, turned, bags }: Corner): Corner {
  return { hp, power, form, knockedOut, counts, retired, turned, bags };
}

export function copyCorners(corners: readonly Corner[]): Corner[] {
  return [copyCorner(corners[0]!), copyCorner(corners[1]!), copyCorner(corners[2]!), copyCorner(corners[3]!)];
}

export function copyPieces({
  corners,
  doubled,
}: {
  corners: readonly Corner[];
  doubled: readonly [boolean, boolean];
}): Pieces {
  return { corners: copyCorners(corners), doubled: [doubled[0], doubled[1]] };
}

export function idOf(ring: Ring, seat: Seat): FighterId {
  return ring.lineup.kits[seat]!.id;
}

export function shownHp(corner: Corner): number {
  return corner.knockedOut ? 0 : Math.max(0, corner.hp);
}

export function isKo(kit: Kit, corner: Corner): boolean {
  return corner.knockedOut || (corner.hp <= 0 && trackOf(kit, corner.form) !== undefined);
}

export function isTurned(ring: Ring, seat: Seat, card: ReadyCard): boolean {
  return card.back !== null && ring.corners[seat]!.turned.includes(card.id);
}

export function showFighter(lineup: Lineup, corners: readonly Corner[], seat: Seat): FighterStatus {
  const kit = lineup.kits[seat]!;
  const corner = corners[seat]!;
  const { power, form, retired } = corner;
  const maxHp = trackOf(kit, form)?.max ?? 0;
  const counters = countersOf(lineup, corners, seat);
  return { id: kit.id, hp: shownHp(corner), maxHp, power, counters, form, retired, ko: isKo(kit, corner) };
}

export function showBoard(lineup: Lineup, corners: readonly Corner[]): Board {
  return [
    [showFighter(lineup, corners, 0), showFighter(lineup, corners, 1)],
    [showFighter(lineup, corners, 2), showFighter(lineup, corners, 3)],
  ];
}
