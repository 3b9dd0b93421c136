import { useMemo, useState } from 'react';
import type { MatchRecord } from 'tag-team-rules';
import { describeAction, type TagTeam, type TagTeamAction } from 'tag-team-rules/tag-team';
import { Dialog } from '../../shared/Dialog';
import { percent } from '../words';
import { ChanceChart } from './ChanceChart';
import { decisionsOf, rate, type RatedDecision } from './decisions';
import { useAnalysis } from './useAnalysis';

/** A smaller loss than this may be only random noise from the search. */
const NOTABLE_COST = 0.02;

interface Props {
  record: MatchRecord<TagTeam>;
}

/** Opens the review of a finished game. */
export function ReviewButton({ record }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="button primary" onClick={() => setOpen(true)}>
        Review the game
      </button>
      {open && (
        <Dialog title="Your game, round by round" onClose={() => setOpen(false)}>
          <Review record={record} />
        </Dialog>
      )}
    </>
  );
}

function Review({ record }: Props) {
  const decisions = useMemo(() => decisionsOf(record), [record]);
  const { rankings, failed } = useAnalysis(decisions.map(({ view }) => view));
  if (decisions.length === 0) return <p>You made no move to review.</p>;
  const rated = rankings.map((ranking, index) => rate(decisions[index]!, ranking));
  const done = rated.length === decisions.length;
  const [costliest] = rated.filter(({ cost }) => done && cost >= NOTABLE_COST).sort((a, b) => b.cost - a.cost);
  const progress = failed ? 'The review could not be worked out.' : 'Weighing your moves…';
  return (
    <>
      <ChanceChart rounds={decisions.map(({ round }) => round)} rated={rated} marked={costliest} />
      <div className="tt-verdict" role="status">
        {done ? <Costliest decision={costliest} /> : progress}
      </div>
      <p className="tt-note">
        These are estimates against the Champion, from what you could see at the time. A draw counts as half a win.
      </p>
    </>
  );
}

function Costliest({ decision }: { decision: RatedDecision | undefined }) {
  if (!decision) return <h3>No move of yours cost much</h3>;
  const { round, view, action, winChance, best } = decision;
  // The order of the two cards that go under has no part in the cost.
  const inWords = (move: TagTeamAction) =>
    describeAction(move.type === 'build' ? { ...move, bottom: undefined } : move, view);
  return (
    <>
      <h3>Your costliest move: round {round}</h3>
      <dl>
        <dt>Yours · {percent(winChance)}</dt>
        <dd>{inWords(action)}</dd>
        <dt>Best · {percent(best.winChance)}</dt>
        <dd>{inWords(best.action)}</dd>
      </dl>
    </>
  );
}
