import { useEffect, useState } from 'react';
import type { RatedMove } from 'tag-team-rules/bots';
import type { TagTeamView } from 'tag-team-rules/tag-team';

/** Has a Web Worker rank the moves of the views that it is first given. `rankings` grows as each one is done. */
export function useAnalysis(initialViews: readonly TagTeamView[]) {
  const [views] = useState(initialViews);
  const [rankings, setRankings] = useState<readonly (readonly RatedMove[])[]>([]);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => setFailed(true);
    worker.onmessage = ({ data }: MessageEvent<RatedMove[]>) => setRankings((done) => [...done, data]);
    worker.postMessage(views);
    return () => worker.terminate();
  }, [views]);

  return { rankings, failed };
}
