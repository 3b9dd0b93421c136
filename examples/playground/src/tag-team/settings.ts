import { LEVELS, type Level } from './bot/levels';

/** What the app saves beside the record. */
export interface Settings {
  readonly level: Level;
  /** The bot's own seed. With the game's, it could work out the shuffles. */
  readonly botSeed: string;
  /** How many beats of the game have been watched. */
  readonly watched: number;
}

/** Reads what came back from storage, which may be anything. */
export function readSettings(extra: unknown): Settings {
  const { level, botSeed, watched } = (extra ?? {}) as Record<string, unknown>;
  return {
    level: typeof level === 'string' && Object.hasOwn(LEVELS, level) ? (level as Level) : 'medium',
    botSeed: typeof botSeed === 'string' && botSeed ? botSeed : 'bot',
    watched: typeof watched === 'number' && Number.isInteger(watched) && watched > 0 ? watched : 0,
  };
}
