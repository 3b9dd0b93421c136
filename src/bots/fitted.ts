// The fitted numbers of the bots. `npm run fit:bots` rewrites them, and docs/bots.md gives the method.

/** What each of the features in `evaluate.ts` adds to the log odds of a win. */
export const WEIGHTS = [0.6, 0.49, 0.71, 0.14, 0.54, 0.27, 0.16, -1.61];

/** What each of the terms in `analyze.ts` adds to the log odds of a win, for a lead, a board's choice or a Build. */
export const PLAY_CHANCE = [0.98, -0.84, -0.13, 0.45];

/** The same for a draft pick, whose score says much less about the result. */
export const DRAFT_CHANCE = [0.11, -0.04, 0, 0];
