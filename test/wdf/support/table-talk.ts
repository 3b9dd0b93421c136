// Short builders for players' actions, and for the events and errors that tests expect.
import { expect } from 'vitest';

export const enter = (player, phase) => ({ type: 'enter-phase', player, phase });
export const endTurn = (player) => ({ type: 'end-turn', player });
export const tag = (player) => ({ type: 'tag', player });
export const hotTag = (player) => ({ type: 'hot-tag', player });
export const concede = (player) => ({ type: 'concede', player });
export const attack = (player, target, damage = 1000) => ({ type: 'attack', player, target, damage });
export const useCard = (player, card) => ({ type: 'action-card', player, card });
export const dice = (A, B) => ({ type: 'roll', dice: { A, B } });
export const choose = (player, starter, first) => ({ type: 'choose-start', player, starter, ...(first && { first }) });

/** Each change is `[seat, kind, amount]`. */
export const life = (player, ...changes) => ({
  type: 'life',
  player,
  changes: changes.map(([seat, kind, amount]) => ({ seat, kind, amount })),
});

export const entered = (...phases) => phases.map((phase) => ({ type: 'phase-entered', phase }));
export const cameIn = (player, reason) => ({ type: 'tagged-in', player, reason });
export const lpChanged = (player, from, to, reason) => ({ type: 'lp-changed', player, from, to, reason });

/** All the events of a team's first offense: the act itself leaves none. */
export const warned = (player, offense) => [
  { type: 'offense', team: player[0], offense, level: 1, player, reason: null },
];

/** An error with this code, whose message matches. */
export const error = (code, words) => expect.objectContaining({ code, message: expect.stringMatching(words) });

export const taggedIn = ({ view }) => [view.teams.A.active, view.teams.B.active];
