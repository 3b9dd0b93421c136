import { seatsOf, TEAMS } from '../seats';
import { figure } from '../words';
import { useDuel } from './context';

/** The standing, which on paper takes the place of the counters. */
export function PrintHeading() {
  const { teams, players } = useDuel().table;
  return (
    <div className="wdf-print-only">
      {TEAMS.map((team) => (
        <p key={team}>
          <strong>{teams[team].name}:</strong>{' '}
          {seatsOf(team)
            .map((seat) => `${players[seat].name} ${figure(players[seat].lp)} LP`)
            .join(', ')}
          . Offenses: {teams[team].offenses}.
        </p>
      ))}
    </div>
  );
}
