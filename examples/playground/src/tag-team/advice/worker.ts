import { analyze } from 'tag-team-rules/bots';
import type { TagTeamView } from 'tag-team-rules/tag-team';

// Only views come here, so advice rests on nothing that the player could not see.
self.onmessage = ({ data: views }: MessageEvent<readonly TagTeamView[]>) => {
  for (const view of views) self.postMessage(analyze(view, { seed: 'advice' }));
};
