import type { MatchRecord } from 'tag-team-rules';
import { isLevel, type Level } from './bot/levels';

/** How far a game has been watched. It is saved, so that a reload and every other tab show the same. */
export interface Place {
  /** The beat that is being shown. */
  readonly watched: number;
  readonly paused: boolean;
}

/** What has been chosen so far in a Build step. */
export interface BuildChoice {
  /** The index of the drawn card, since two drawn cards can be copies of one. */
  readonly chosen: number;
  readonly position: number;
  /** Whether the other two cards go under in the opposite order. */
  readonly swapped: boolean;
}

export const DEFAULT_BUILD: BuildChoice = { chosen: 0, position: 0, swapped: false };

/** What the app saves beside the record. */
export interface Settings extends Place {
  readonly level: Level;
  /** The bot's own seed. If the bot had the game's seed, it could work out the shuffles. */
  readonly botSeed: string;
  readonly build: BuildChoice;
}

const fieldsOf = (json: unknown) => (json ?? {}) as Record<string, unknown>;
const countOf = (json: unknown) => (typeof json === 'number' && Number.isInteger(json) && json > 0 ? json : 0);

/** Reads what came back from storage, which may be anything. A level in the `meta` of the record's moves comes first. */
export function readSettings(extra: unknown, record: Pick<MatchRecord, 'entries'>): Settings {
  const { level, botSeed, watched, paused, build } = fieldsOf(extra);
  const { chosen, position, swapped } = fieldsOf(build);
  return {
    level: [...record.entries.map(({ meta }) => fieldsOf(meta).level), level].find(isLevel) ?? 'medium',
    botSeed: typeof botSeed === 'string' && botSeed ? botSeed : 'bot',
    watched: countOf(watched),
    paused: paused === true,
    build: { chosen: countOf(chosen), position: countOf(position), swapped: swapped === true },
  };
}
