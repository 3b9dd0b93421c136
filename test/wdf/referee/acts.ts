export const tag = (player) => ({ type: 'tag', player });
export const hotTag = (player) => ({ type: 'hot-tag', player });
export const enter = (player, phase) => ({ type: 'enter-phase', player, phase });
export const endTurn = (player) => ({ type: 'end-turn', player });
export const concede = (player) => ({ type: 'concede', player });
export const attack = (player, target, damage = 1000) => ({ type: 'attack', player, target, damage });
export const gain = (player) => ({ type: 'life', player, changes: [{ seat: player, kind: 'gain', amount: 100 }] });
export const roll = (A, B) => ({ type: 'roll', dice: { A, B } });
export const start = (starter, first) => ({ type: 'choose-start', player: starter, starter, ...(first && { first }) });
export const penalize = (team, more) => ({ type: 'penalize', team, reason: 'Seen late', ...more });
export const ruling = (more) => ({ type: 'ruling', reason: 'So ruled', ...more });

/** The referee reports these Life Points, which is not a ruling. */
export const setLp = (lp) => ({
  type: 'life',
  player: 'referee',
  changes: Object.entries(lp).map(([seat, amount]) => ({ seat, kind: 'set', amount })),
});
