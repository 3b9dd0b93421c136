import type { Team } from 'tag-team-rules/wdf';

export { SEATS } from 'tag-team-rules/wdf';

export const TEAMS = ['A', 'B'] as const;

export const seatsOf = (team: Team) => [`${team}1`, `${team}2`] as const;
export const rivalOf = (team: Team): Team => (team === 'A' ? 'B' : 'A');
