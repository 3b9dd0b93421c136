import { useEffect, useRef } from 'react';
import type { MatchRecord } from 'tag-team-rules';
import type { OwnView, TagTeam, TagTeamAction, TagTeamView } from 'tag-team-rules/tag-team';
import { ReviewButton } from '../advice/Review';
import { PuzzleBrief } from '../puzzles/PuzzleBrief';
import { puzzleOf, verdictOf, type Verdict } from '../puzzles/puzzles';
import { YOU } from '../seats';
import type { BuildChoice } from '../settings';
import { RoundSoFar } from '../table/RoundSoFar';
import type { Beat } from '../timeline';
import { endingOf } from '../words';
import { Question } from './Question';

const TITLES = { draft: 'Draft a Fighter', lead: 'Who leads?', choose: 'Who enters?', build: 'Build step' };
const VERDICTS = { open: 'Win this round', solved: 'Solved!', missed: 'Not this time' };

interface Props {
  view: TagTeamView & { own: OwnView };
  record: MatchRecord<TagTeam>;
  /** The beats so far. */
  beats: readonly Beat[];
  /** Whether there are more beats to watch. If so, the view is ahead of them and would give away the fight's result. */
  watching: boolean;
  choice: BuildChoice;
  onChoice: (choice: BuildChoice) => void;
  onSend: (action: TagTeamAction) => void;
  onRetry: () => void;
}

function headingOf({ result, own }: Props['view'], verdict: Verdict | undefined): string {
  if (verdict && (verdict !== 'open' || own.prompt)) return VERDICTS[verdict];
  if (!result) return own.prompt ? TITLES[own.prompt.type] : 'The computer is thinking…';
  if (result.winner === null) return 'A draw';
  return result.winner === YOU ? 'You win!' : 'The computer wins';
}

/** The panel under the arena: the fight so far, the question put to you, or the result. */
export function Desk({ view, record, beats, watching, choice, onChoice, onSend, onRetry }: Props) {
  const { result, own, definitions, step } = view;
  const puzzle = puzzleOf(record.setup);
  const verdict = puzzle && verdictOf(view);
  const ended = result !== null || verdict === 'missed';
  const over = ended && !watching;
  const title = watching ? 'Fight step' : headingOf(view, verdict);
  const [discard] = record.entries.flatMap(({ action }) =>
    action.type === 'draft' && action.player === YOU ? (action.discard ?? []) : [],
  );
  // The view lists only the drafted Fighters once the draft is over, so the name comes from the setup.
  const discarded = 'draft' in record.setup && record.setup.draft.roster.find(({ id }) => id === discard);
  const heading = useRef<HTMLHeadingElement>(null);

  // Answering removes the focused control, so the focus and the scroll position move to the next content.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused?.closest('dialog, input[type=range]')) return;
    if (!watching) heading.current?.focus({ preventScroll: true });
    else if (focused === document.body || focused === heading.current) {
      document.getElementById('tt-pause')?.focus({ preventScroll: true });
      document.getElementById('tt-arena')?.scrollIntoView();
    }
    // A discard may have been tapped far down the hand, and the line that confirms it is under the heading.
    if (discard && own.prompt?.type === 'draft') heading.current?.scrollIntoView({ block: 'center' });
    if (over) heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [watching, over, title, step]);

  return (
    <section className="tt-desk panel stack" aria-labelledby="tt-desk" data-over={over}>
      <h2 id="tt-desk" ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {discarded && !beats.some(({ turn }) => turn) && <p>You discarded {discarded.name}.</p>}
      {watching && <RoundSoFar beats={beats} definitions={definitions} />}
      {own.prompt && !ended && (
        // The prompt is hidden instead of removed, so that a partial answer survives while the player reviews the
        // fight.
        <div key={step} className="stack" hidden={watching}>
          {puzzle && <PuzzleBrief puzzle={puzzle} />}
          <Question
            view={view}
            prompt={own.prompt}
            hints={!puzzle}
            choice={choice}
            onChoice={onChoice}
            onSend={onSend}
          />
        </div>
      )}
      {over && <p>{result ? endingOf(beats.at(-1)!.events, definitions) : 'The computer’s team is still standing.'}</p>}
      {over && !puzzle && <ReviewButton record={record} />}
      {over && verdict === 'missed' && (
        <button className="button primary" onClick={onRetry}>
          Try again
        </button>
      )}
    </section>
  );
}
