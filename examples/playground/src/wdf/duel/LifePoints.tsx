import type { WdfView } from 'tag-team-rules/wdf';
import { SEATS } from '../seats';
import { figure } from '../words';
import { useDuel } from './context';

/** Everyone's Life Points as they would be, with each change marked. */
export function LifePoints({ after }: { after: WdfView }) {
  const { players } = useDuel().table;
  return (
    <dl className="wdf-after">
      {SEATS.map((seat) => {
        const [now, then] = [players[seat].lp, after.players[seat].lp];
        return (
          <div key={seat}>
            <dt>{players[seat].name}</dt>
            <dd>
              {figure(now)}
              {then !== now && <strong> → {figure(then)}</strong>} LP
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
