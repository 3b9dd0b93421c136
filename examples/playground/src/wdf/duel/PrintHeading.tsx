import { describeEvent } from 'tag-team-rules/wdf';
import { seatsOf, TEAMS } from '../seats';
import { figure } from '../words';
import { useDuel } from './context';
import type { Line } from './lines';

/** The date, the result and the current totals, which replace the counters on a printout. */
export function PrintHeading({ lines }: { lines: readonly Line[] }) {
  const { table } = useDuel();
  const { teams, players, result, turn } = table;
  // The day of the duel, which may be printed on a later one.
  const date = lines[0]?.time ?? new Date();
  return (
    <div className="wdf-print-only">
      <p>
        <strong>Date:</strong> {date.toLocaleDateString(undefined, { dateStyle: 'long' })}
      </p>
      <p>
        <strong>Result:</strong>{' '}
        {result ? describeEvent({ type: 'game-ended', result }, table) : `None yet, in turn ${turn}.`}
      </p>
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
