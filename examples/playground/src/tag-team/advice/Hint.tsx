import { useState } from 'react';
import { describeAction, type TagTeamAction, type TagTeamView } from 'tag-team-rules/tag-team';
import { percent } from '../words';
import { useAnalysis } from './useAnalysis';

interface Props {
  view: TagTeamView;
  onTake: (action: TagTeamAction) => void;
}

/** The move that the Champion would make in your place, worked out when it is asked for. */
export function Hint(props: Props) {
  const [asked, setAsked] = useState(false);
  return (
    <div className="tt-hint row">
      <button type="button" className="button small" aria-expanded={asked} onClick={() => setAsked(!asked)}>
        Hint
      </button>
      <div className="row" role="status">
        {asked && <BestMove {...props} />}
      </div>
    </div>
  );
}

function BestMove({ view, onTake }: Props) {
  const { rankings, failed } = useAnalysis([view]);
  const best = rankings[0]?.[0];
  if (!best) return failed ? 'No hint could be worked out.' : 'Thinking…';
  return (
    <>
      <p>
        <b>{describeAction(best.action, view)}</b> · about {percent(best.winChance)} to win
      </p>
      <button type="button" className="button small" onClick={() => onTake(best.action)}>
        Take the hint
      </button>
    </>
  );
}
