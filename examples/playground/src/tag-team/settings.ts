import type { MatchRecord } from 'tag-team-rules';
import { LEVELS, type Level } from './bot/levels';

/** How far a game has been watched. It is saved, so that a reload and every other tab show the same. */
export interface Place {
  /** The beat that is being shown. */
  readonly watched: number;
  readonly paused: boolean;
}

/** What the app saves beside the record. */
export interface Settings extends Place {
  readonly level: Level;
  /** The bot's own seed. If the bot had the game's seed, it could work out the shuffles. */
  readonly botSeed: string;
}

const fieldsOf = (json: unknown) => (json ?? {}) as Record<string, unknown>;
const isLevel = (level: unknown): level is Level => typeof level === 'string' && Object.hasOwn(LEVELS, level);

/** Reads what came back from storage, which may be anything. A level in the `meta` of the record's moves comes first. */
export function readSettings(extra: unknown, record: Pick<MatchRecord, 'entries'>): Settings {
  const { level, botSeed, watched, paused } = fieldsOf(extra);
  return {
    level: [...record.entries.map(({ meta }) => fieldsOf(meta).level), level].find(isLevel) ?? 'medium',
    botSeed: typeof botSeed === 'string' && botSeed ? botSeed : 'bot',
    watched: typeof watched === 'number' && Number.isInteger(watched) && watched > 0 ? watched : 0,
    paused: paused === true,
  };
}
