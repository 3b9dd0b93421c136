import { describeAction, legalPlays, teamOf, view, type CardView } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';

/** One tap for each play that the rules allow a card now, with no effect's help and nothing to fill in. */
export function ReadyPlays({ card }: { card: CardView }) {
  const { state, table, send } = useDuel();
  const playerView = view(state, table.teams[teamOf(card.seat)].active);
  const plays = legalPlays(playerView, card.id);
  return (
    plays.length > 0 && (
      <div className="wdf-menu wdf-ready" role="group" aria-label="Legal now">
        {plays.map((play, index) => (
          <button key={index} className="button primary" onClick={() => send(play)}>
            {describeAction(play, playerView)}
          </button>
        ))}
      </div>
    )
  );
}
