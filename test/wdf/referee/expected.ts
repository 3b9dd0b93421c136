/** The event for a {@link penalize} from `acts.ts`. */
export const penalized = (team, level) => ({
  type: 'offense',
  team,
  level,
  offense: null,
  player: null,
  reason: 'Seen late',
});
export const ruled = { type: 'ruling', reason: 'So ruled' };
export const rewound = (to) => ({ type: 'rewound', to });
export const repeated = (team, level) => ({ type: 'penalty-repeated', team, level });
export const lpChanged = (player, from, to, reason) => ({ type: 'lp-changed', player, from, to, reason, by: null });
export const taggedIn = (player, reason) => ({ type: 'tagged-in', player, reason });
export const entered = (phase) => ({ type: 'phase-entered', phase });
export const skipped = (team) => ({ type: 'battle-skipped', team });
export const ended = (winner, reason) => ({ type: 'game-ended', result: { winner, reason } });

/** A view without the step and the referee's book, which never go back. */
export const table = ({ view }) => ({
  ...view,
  step: null,
  refereeLog: null,
  teams: {
    A: { ...view.teams.A, offenses: null, strikes: null },
    B: { ...view.teams.B, offenses: null, strikes: null },
  },
});
