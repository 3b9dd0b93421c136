/** The difficulties, easiest first. */
export const LEVELS = {
  easy: { name: 'Rookie', hint: 'Plays at random.' },
  medium: { name: 'Contender', hint: 'Looks one round ahead.' },
  hard: { name: 'Champion', hint: 'Searches, and guesses your move.' },
} as const;

/** A difficulty. */
export type Level = keyof typeof LEVELS;

export const isLevel = (level: unknown): level is Level => typeof level === 'string' && Object.hasOwn(LEVELS, level);
