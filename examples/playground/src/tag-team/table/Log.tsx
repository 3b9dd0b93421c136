import { useEffect, useRef } from 'react';
import type { Fighter } from 'tag-team-rules/tag-team';
import type { Beat } from '../timeline';
import { logLine } from '../words';

/** Lists why each thing changed, up to the beat that is being shown. */
export function Log({ beats, definitions }: { beats: readonly Beat[]; definitions: readonly Fighter[] }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [beats.length]);

  return (
    <section className="tt-log panel">
      <h2 id="tt-log">Log</h2>
      <div ref={box} role="log" aria-labelledby="tt-log" tabIndex={0}>
        {beats.length === 1 && <p>Every change on the boards will be explained here.</p>}
        {beats.slice(1).map(({ events }, beat) => (
          <ol key={beat}>
            {events
              // The boards already show how a turn ended.
              .filter(({ type }) => type !== 'turn-ended')
              .map((event, index) => (
                <li key={index} data-type={event.type}>
                  {logLine(event, definitions)}
                </li>
              ))}
          </ol>
        ))}
      </div>
    </section>
  );
}
