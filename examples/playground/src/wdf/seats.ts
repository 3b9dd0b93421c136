import { engine, type Seat, type Team } from 'tag-team-rules/wdf';

export const TEAMS = ['A', 'B'] as const;
/** `players` is typed as any viewer, but holds only seats. */
export const SEATS = engine.players as readonly Seat[];

export const seatsOf = (team: Team) => [`${team}1`, `${team}2`] as const;
export const rivalOf = (team: Team): Team => (team === 'A' ? 'B' : 'A');
