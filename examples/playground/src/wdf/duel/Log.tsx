import { useEffect, useRef } from 'react';
import type { Frame } from 'tag-team-rules';
import { describeEvent, type Wdf } from 'tag-team-rules/wdf';
import { penaltyForm, rulingForm } from '../forms/referee';
import { MenuSheet } from '../sheets/Menu';
import { useDuel } from './context';

type Frames = readonly Frame<Wdf>[];

/** The steps that lead to the duel as it stands. A rewind jumps over the rest, and can itself be rewound. */
function standingSteps(frames: Frames): Set<number> {
  const steps = new Set<number>();
  for (let frame = frames.at(-1); frame;) {
    const { step, action } = frame;
    steps.add(step);
    frame = frames[(('rewindTo' in action ? action.rewindTo : undefined) ?? step) - 1];
  }
  return steps;
}

const timeOf = (meta: unknown) => (typeof meta === 'number' ? new Date(meta).toLocaleTimeString() : '');

export function Log({ frames }: { frames: Frames }) {
  const { table, open } = useDuel();
  const list = useRef<HTMLDivElement>(null);
  const standing = standingSteps(frames);

  useEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [frames.length]);

  function pick(step: number, lines: string) {
    const note = `Back to just before step ${step}: “${lines}” Penalties stay unless pardoned.`;
    const forms = [rulingForm(table, step), penaltyForm(table, step)].map((form) => ({ ...form, note }));
    open(<MenuSheet title={`Step ${step}`} note={note} forms={forms} />);
  }

  return (
    <section className="wdf-log" aria-label="Log">
      <h2>
        Log <span className="wdf-hint no-print">Tap a line to rewind</span>
      </h2>
      <div className="wdf-lines" role="log" ref={list}>
        <ol>
          {frames.map(({ step, events, meta }) => {
            const lines = events.map((event) => describeEvent(event, table)).join(' ') || 'Nothing changed.';
            const kind = events.find(({ type }) => type === 'offense' || type === 'ruling')?.type;
            const isRewound = !standing.has(step) && kind !== 'offense';
            return (
              <li key={step} data-kind={kind}>
                <button onClick={() => pick(step, lines)}>
                  <span className="wdf-step">{step}</span> <span className="wdf-print-only">{timeOf(meta)}</span>{' '}
                  <span>
                    {isRewound ? (
                      <>
                        <s>{lines}</s> (rewound)
                      </>
                    ) : (
                      lines
                    )}
                  </span>
                </button>
              </li>
            );
          })}
        </ol>
        {frames.length === 0 && <p className="wdf-hint">The duel has begun.</p>}
      </div>
    </section>
  );
}
