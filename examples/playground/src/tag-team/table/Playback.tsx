import { useEffect, useEffectEvent, useRef } from 'react';
import type { Place } from '../settings';

const BEAT_MS = 2200;
/** A newly arrived beat starts sooner, since the player has already seen the current one. */
const LEAD_IN_MS = 350;

interface Props {
  at: number;
  last: number;
  paused: boolean;
  onChange: (place: Partial<Place>) => void;
}

/** Plays the beats by the clock, with buttons to pause, step and skip. */
export function Playback({ at, last, paused, onChange }: Props) {
  const atEnd = at === last;
  const resting = useRef(true);
  const advance = useEffectEvent(() => {
    resting.current = false;
    onChange({ watched: at + 1 });
  });

  useEffect(() => {
    if (atEnd || paused) {
      resting.current = true;
      return;
    }
    const timer = setTimeout(advance, resting.current ? LEAD_IN_MS : BEAT_MS);
    return () => clearTimeout(timer);
  }, [at, atEnd, paused]);

  function stopAt(beat: number) {
    if (beat >= 0 && beat <= last) onChange({ watched: beat, paused: true });
  }

  // `aria-disabled`, since `disabled` would drop the keyboard's focus when the end is reached.
  return (
    <div className="tt-playback" role="group" aria-label="Playback">
      <button className="button small" data-repeatable aria-disabled={at === 0} onClick={() => stopAt(at - 1)}>
        Back
      </button>
      <button className="button small" id="tt-pause" onClick={() => onChange({ paused: !paused })}>
        {paused ? 'Play' : 'Pause'}
      </button>
      <button className="button small" data-repeatable aria-disabled={atEnd} onClick={() => stopAt(at + 1)}>
        Step
      </button>
      <button className="button small" aria-disabled={atEnd} onClick={() => onChange({ watched: last })}>
        Skip
      </button>
      <input
        type="range"
        aria-label="Place in the game"
        max={last}
        value={at}
        onChange={(event) => stopAt(event.target.valueAsNumber)}
      />
    </div>
  );
}
