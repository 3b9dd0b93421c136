import { useEffect, useRef, useState } from 'react';

const BEAT_MS = 2200;
/** A beat that has just come in follows sooner, since the one on show has been seen already. */
const LEAD_IN_MS = 350;

interface Props {
  at: number;
  last: number;
  onSeek: (beat: number) => void;
}

/** Plays the beats by the clock, with buttons to pause, step and skip. */
export function Playback({ at, last, onSeek }: Props) {
  // A game that comes back from a reload in mid-fight waits to be told to go on.
  const [paused, setPaused] = useState(at > 0 && at < last);
  const atEnd = at === last;
  const resting = useRef(true);
  const latestSeek = useRef(onSeek);

  useEffect(() => {
    latestSeek.current = onSeek;
  });

  useEffect(() => {
    if (atEnd || paused) {
      resting.current = true;
      return;
    }
    const advance = () => {
      resting.current = false;
      latestSeek.current(at + 1);
    };
    const timer = setTimeout(advance, resting.current ? LEAD_IN_MS : BEAT_MS);
    return () => clearTimeout(timer);
  }, [at, atEnd, paused]);

  function stopAt(beat: number) {
    if (beat < 0 || beat > last) return;
    setPaused(true);
    onSeek(beat);
  }

  // `aria-disabled`, since `disabled` would drop the keyboard's focus when the end is reached.
  return (
    <div className="tt-playback" role="group" aria-label="Playback">
      <button className="button small" aria-disabled={at === 0} onClick={() => stopAt(at - 1)}>
        Back
      </button>
      <button className="button small" id="tt-pause" onClick={() => setPaused(!paused)}>
        {paused ? 'Play' : 'Pause'}
      </button>
      <button className="button small" aria-disabled={atEnd} onClick={() => stopAt(at + 1)}>
        Step
      </button>
      <button className="button small" aria-disabled={atEnd} onClick={() => onSeek(last)}>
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
