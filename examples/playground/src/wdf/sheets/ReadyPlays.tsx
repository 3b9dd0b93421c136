import { describeAction, legalPlays, teamOf, type CardView, type WdfAction } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { namedView } from '../duel/names';

/** Tributes and materials are ticked in a form: a button for each choice of them would bury the rest. */
const needsNoPicks = (play: WdfAction) =>
  play.type !== 'special-summon' && !(play.type === 'normal-summon' && play.tributes?.length);

/** One tap for each play that the rules allow a card now, with no effect's help and nothing to fill in. */
export function ReadyPlays({ card }: { card: CardView }) {
  const { state, table, send } = useDuel();
  const playerView = namedView(state, table.teams[teamOf(card.seat)].active);
  const plays = legalPlays(playerView, card.id).filter(needsNoPicks);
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
