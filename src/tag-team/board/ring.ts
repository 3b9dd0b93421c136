import type { TagTeamEvent } from '../events.js';
import type { CardId, Fighter, FighterId } from '../fighter/fighter.js';
import type { Board, FighterStatus } from './board.js';
import { trackOf, type Lineup } from './lineup.js';
import type { Seat } from './seats.js';

/** One Fighter's pieces. Its lists and records are replaced, never changed, so a shallow copy is a whole one. */
export interface Corner {
  /** The marker's space, which can be under 0. */
  hp: number;
  power: number;
  form: string | null;
  /** KO by an effect, wherever the marker is. */
  knockedOut: boolean;
  counters: Readonly<Record<string, number>>;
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
  /** `null` switches events off. */
  readonly log: TagTeamEvent[] | null;
  /** Says which of a bag's tokens is drawn. Without it, the top one is. */
  readonly draw?: (seat: Seat, bag: string, tokens: readonly string[]) => number;
}

export function newCorner(fighter: Fighter, bags: Corner['bags']): Corner {
  const form = fighter.firstForm ? null : (fighter.forms?.[0]?.id ?? null);
  const counters: Record<string, number> = {};
  for (const { id, start = 0 } of fighter.counters ?? []) counters[id] = start;
  for (const { counter } of fighter.bags ?? []) counters[counter] = 0;
  const { power } = fighter;
  return {
    hp: startingHp(fighter, form, power),
    power,
    form,
    knockedOut: false,
    counters,
    retired: [],
    turned: [],
    bags,
  };
}

export function startingHp(fighter: Fighter, form: string | null, power: number): number {
  const track = trackOf(fighter, form);
  if (!track) return 0;
  return track.start === 'power' ? Math.max(1, Math.min(power, track.max)) : (track.start ?? track.max);
}

export function copyCorner({ hp, power, form, knockedOut, counters, retired, turned, bags }: Corner): Corner {
  return { hp, power, form, knockedOut, counters, retired, turned, bags };
}

export function copyPieces({ corners, doubled }: Pieces): Pieces {
  return { corners: corners.map(copyCorner), doubled: [doubled[0], doubled[1]] };
}

export const idOf = (ring: Ring, seat: Seat): FighterId => ring.lineup.fighters[seat]!.id;

export const shownHp = (corner: Corner): number => (corner.knockedOut ? 0 : Math.max(0, corner.hp));

export function isKo(fighter: Fighter, corner: Corner): boolean {
  return corner.knockedOut || (corner.hp <= 0 && trackOf(fighter, corner.form) !== undefined);
}

export function showFighter(fighter: Fighter, corner: Corner): FighterStatus {
  const { power, counters, form, retired } = corner;
  const maxHp = trackOf(fighter, form)?.max ?? 0;
  return { id: fighter.id, hp: shownHp(corner), maxHp, power, counters, form, retired, ko: isKo(fighter, corner) };
}

export function showBoard(fighters: readonly Fighter[], corners: readonly Corner[]): Board {
  return [
    [showFighter(fighters[0]!, corners[0]!), showFighter(fighters[1]!, corners[1]!)],
    [showFighter(fighters[2]!, corners[2]!), showFighter(fighters[3]!, corners[3]!)],
  ];
}
