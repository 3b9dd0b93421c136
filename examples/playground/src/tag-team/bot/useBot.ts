import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { view, type TagTeamAction, type TagTeamState } from 'tag-team-rules/tag-team';
import { COMPUTER } from '../seats';
import type { Level } from './levels';
import type { Question } from './worker';

/** Has a Web Worker answer whenever the game waits for the computer. It returns whether the worker has failed. */
export function useBot(
  state: TagTeamState,
  level: Level,
  seed: string,
  send: (action: TagTeamAction) => void,
): boolean {
  const idle = useRef<Worker | null>(null);
  const answer = useEffectEvent(send);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const seen = view(state, COMPUTER);
    if (!seen.own.prompt) return;
    const worker = idle.current ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    idle.current = null;
    worker.onerror = () => setFailed(true);
    worker.onmessage = ({ data }: MessageEvent<TagTeamAction>) => {
      idle.current = worker;
      setFailed(false);
      answer(data);
    };
    worker.postMessage({ level, view: seen, seed } satisfies Question);
    return () => {
      // Undo reuses step numbers, so a late answer could be accepted for a different question.
      if (idle.current !== worker) worker.terminate();
    };
  }, [state, level, seed]);

  useEffect(
    () => () => {
      idle.current?.terminate();
      idle.current = null;
    },
    [],
  );

  return failed;
}
