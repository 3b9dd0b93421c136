import { useEffect, useRef } from 'react';
import type { OwnView, TagTeamAction, TagTeamView } from 'tag-team-rules/tag-team';
import { YOU } from '../seats';
import { RoundSoFar } from '../table/RoundSoFar';
import type { Beat } from '../timeline';
import { logLine } from '../words';
import { Question } from './Question';

const TITLES = { draft: 'Draft a Fighter', lead: 'Who leads?', choose: 'Who enters?', build: 'Build step' };

interface Props {
  view: TagTeamView & { own: OwnView };
  /** The beats so far, while there are more to watch. The view is ahead of them, and would spoil the fight. */
  watching: readonly Beat[] | null;
  onSend: (action: TagTeamAction) => void;
}

function headingOf({ result, own }: Props['view']): string {
  if (!result) return own.prompt ? TITLES[own.prompt.type] : 'The computer is thinking…';
  if (result.winner === null) return 'A draw';
  return result.winner === YOU ? 'You win!' : 'The computer wins';
}

/** The panel under the arena: the fight so far, the question put to you, or the result. */
export function Desk({ view, watching, onSend }: Props) {
  const { result, own, definitions, step } = view;
  const title = watching ? 'Fight step' : headingOf(view);
  const heading = useRef<HTMLHeadingElement>(null);
  const isWatching = watching !== null;

  // Answering removes the focused control, so the focus is led on to whatever comes next.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused?.closest('dialog, input[type=range]')) return;
    if (!isWatching) heading.current?.focus({ preventScroll: true });
    else if (focused === document.body || focused === heading.current) {
      document.getElementById('tt-pause')?.focus({ preventScroll: true });
      window.scrollTo({ top: 0 });
    }
  }, [isWatching, title, step]);

  return (
    <section className="tt-desk panel stack" aria-labelledby="tt-desk" data-over={!watching && !!result}>
      <h2 id="tt-desk" ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {watching && <RoundSoFar beats={watching} definitions={definitions} />}
      {!watching && own.prompt && <Question key={step} view={view} prompt={own.prompt} onSend={onSend} />}
      {!watching && result && <p>{logLine({ type: 'game-ended', result }, definitions)}</p>}
    </section>
  );
}
