/** One of the two teams. */
export type Team = 'A' | 'B';

/** One of the four players: the team's letter, followed by the player's number in that team. */
export type Seat = 'A1' | 'A2' | 'B1' | 'B2';

/** Who can look at a duel, or send an action. */
export type WdfViewer = Seat | 'spectator' | 'referee';

export const TEAMS: readonly ['A', 'B'] = ['A', 'B'];

/** The four seats, with team A's first. The array is frozen. */
export const SEATS: readonly ['A1', 'A2', 'B1', 'B2'] = /* @__PURE__ */ Object.freeze([
  'A1',
  'A2',
  'B1',
  'B2',
] as const);

/** Frozen, since the engine object hands it out. */
export const VIEWERS: readonly WdfViewer[] = /* @__PURE__ */ Object.freeze([
  'A1',
  'A2',
  'B1',
  'B2',
  'spectator',
  'referee',
]);

const PARTNERS = { A1: 'A2', A2: 'A1', B1: 'B2', B2: 'B1' } as const;

export const isSeat = (value: unknown): value is Seat => SEATS.includes(value as Seat);

/**
 * Returns the team that a seat is on.
 *
 * @example
 * ```ts
 * import { teamOf } from 'tag-team-rules/wdf';
 *
 * teamOf('B2'); // => 'B'
 * ```
 */
export const teamOf = (seat: Seat): Team => (seat === 'A1' || seat === 'A2' ? 'A' : 'B');

/**
 * Returns a seat's teammate.
 *
 * @example
 * ```ts
 * import { partnerOf } from 'tag-team-rules/wdf';
 *
 * partnerOf('A1'); // => 'A2'
 * ```
 */
export const partnerOf = (seat: Seat): Seat => PARTNERS[seat];

export const rivalOf = (team: Team): Team => (team === 'A' ? 'B' : 'A');
export const seatsOf = (team: Team): readonly [Seat, Seat] => (team === 'A' ? ['A1', 'A2'] : ['B1', 'B2']);

export function byTeam<Item>(make: (team: Team) => Item): Record<Team, Item> {
  return { A: make('A'), B: make('B') };
}

export function bySeat<Item>(make: (seat: Seat) => Item): Record<Seat, Item> {
  return { A1: make('A1'), A2: make('A2'), B1: make('B1'), B2: make('B2') };
}
