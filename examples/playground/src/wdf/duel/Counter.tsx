import { teamOf, type Seat } from 'tag-team-rules/wdf';
import { LifeSheet } from '../sheets/LifeSheet';
import { PlayerSheet } from '../sheets/PlayerSheet';
import { figure } from '../words';
import { useDuel } from './context';

export function Counter({ seat }: { seat: Seat }) {
  const { table, open } = useDuel();
  const { name, lp, eliminated, hand } = table.players[seat];
  const standing = eliminated ? 'Out' : table.teams[teamOf(seat)].active === seat ? 'In' : 'Bench';
  return (
    <div className="wdf-counter" role="group" aria-label={`Seat ${seat}`} data-standing={standing}>
      <button className="wdf-life" onClick={() => open(<LifeSheet seat={seat} />)}>
        <span className="wdf-who">
          <b>{name}</b> <span className="wdf-standing">{standing}</span>
        </span>{' '}
        <span className="wdf-lp" data-long={lp > 99_999}>
          {figure(lp)}
        </span>{' '}
        <span className="visually-hidden">LP: change</span>
        <span className="wdf-bar" style={{ scale: `${Math.min(1, lp / table.rules.startingLp)} 1` }} />
      </button>
      <button className="wdf-plays" onClick={() => open(<PlayerSheet seat={seat} />)}>
        Plays{table.hasDecks && ` · ${hand.count} in hand`}
      </button>
    </div>
  );
}
