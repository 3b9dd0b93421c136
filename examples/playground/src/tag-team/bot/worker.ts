import { greedyBot, randomBot, searchBot, type Bot } from 'tag-team-rules/bots';
import type { TagTeamView } from 'tag-team-rules/tag-team';
import type { Level } from './levels';

/** All that the bot is told. It never gets the state or the game's seed, so it cannot cheat. */
export interface Question {
  readonly level: Level;
  readonly view: TagTeamView;
  readonly seed: string;
}

const bots: Record<Level, Bot> = { easy: randomBot(), medium: greedyBot(), hard: searchBot() };

self.onmessage = ({ data: { level, view, seed } }: MessageEvent<Question>) => {
  self.postMessage(bots[level](view, seed));
};
