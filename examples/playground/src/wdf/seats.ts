import type { Seat, Team } from 'tag-team-rules/wdf';

export const TEAMS = ['A', 'B'] as const;
export const SEATS = ['A1', 'A2', 'B1', 'B2'] as const;

export const seatsOf = (team: Team) => [`${team}1`, `${team}2`] as const;
export const teamOf = (seat: Seat): Team => (seat.startsWith('A') ? 'A' : 'B');
export const rivalOf = (team: Team): Team => (team === 'A' ? 'B' : 'A');
