import { Fragment, useEffect, useRef } from 'react';
import { useDuel } from './context';
import type { Line, Passage } from './lines';
import { LineSheet } from './LineSheet';

export function Log({ lines }: { lines: readonly Line[] }) {
  const { open } = useDuel();
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines.length]);

  return (
    <section className="wdf-log" aria-label="Log">
      <h2>
        Log <span className="wdf-hint no-print">Tap a line to rewind or pardon</span>
      </h2>
      <div className="wdf-lines" role="log" ref={list}>
        <ol>
          {lines.map((line) => (
            <li key={line.number} data-kind={line.kind}>
              <button onClick={() => open(<LineSheet line={line} />)}>
                <span className="wdf-step">{line.number}</span>{' '}
                <span className="wdf-print-only wdf-time">{line.time?.toLocaleTimeString()}</span>{' '}
                <Passages passages={line.passages} />
              </button>
            </li>
          ))}
        </ol>
        {lines.length === 0 && <p className="wdf-hint">The duel has begun.</p>}
      </div>
    </section>
  );
}

/** Struck-out text is also labelled, since a screen reader does not announce the strike-through. */
function Passages({ passages }: { passages: readonly Passage[] }) {
  return (
    <span>
      {passages.map(({ text, struck }, index) => (
        <Fragment key={index}>
          {struck ? <s>{text}</s> : text}
          {struck && ` (${struck})`}{' '}
        </Fragment>
      ))}
    </span>
  );
}
