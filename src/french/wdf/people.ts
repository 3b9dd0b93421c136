// Players and teams. The seats are worked out here, so that French brings no engine into an app's bundle.
import type { Seat, Team, WdfWords } from '../../wdf/index.js';
import { de } from '../grammar.js';

const PARTNERS = { A1: 'A2', A2: 'A1', B1: 'B2', B2: 'B1' } as const;

export const partnerOf = (seat: Seat): Seat => PARTNERS[seat];

export const teamOf = (seat: Seat): Team => (seat === 'A1' || seat === 'A2' ? 'A' : 'B');

export const rivalOf = (team: Team): Team => (team === 'A' ? 'B' : 'A');

/** « l’équipe Heels » is feminine singular whatever the name. A team with no name is "Team A" or "Team B" in a view. */
export function teamName(team: Team, words: WdfWords): string {
  const name = words.name(team);
  return `l’équipe ${name === `Team ${team}` ? team : name.replace(/^(l[’'])?[ée]quipe /i, '')}`;
}

/** « d’Ann », « de l’équipe Heels ». */
export const whose = (who: Seat | Team, words: WdfWords): string =>
  de(who === 'A' || who === 'B' ? teamName(who, words) : words.name(who));
