import { apply, check, createGame, legalActions, view } from 'tag-team-rules/wdf';

const player = (name) => ({ name, actionCards: [`${name}'s Chair`, `${name}'s Ladder`] });

export const teams = {
  A: { name: 'Heels', players: [player('Ann'), player('Abe')] },
  B: { name: 'Faces', players: [player('Bea'), player('Bo')] },
};

/**
 * A duel to play on, so that a test reads like the table. Each call returns a new one.
 *
 *     const after = tagStage().to('battle').play({ type: 'hot-tag', player: 'A1' });
 *     expect(after.view.teams.A.active).toBe('A2');
 */
export const opening = (setup = {}) => wrap(createGame({ teams, seed: 'test', ...setup }), []);

/** After turn 4, before the roll. */
export const atRoll = (setup) => opening(setup).endTurns(4);

/** Turn 5, in the Draw Phase: A1 plays against B1. */
export const tagStage = (setup) =>
  atRoll(setup).play(
    { type: 'roll', dice: { A: 6, B: 1 } },
    { type: 'choose-start', player: 'A1', starter: 'A1', first: 'A' },
    { type: 'choose-start', player: 'B1', starter: 'B1' },
  );

export function wrap(state, events) {
  const seen = view(state, 'referee');
  const turnPlayer = seen.teams[seen.turnTeam]?.active;
  const duel = {
    state,
    /** The events of the last action. */
    events,
    /** The referee's view. */
    view: seen,
    /** The Life Points of A1, A2, B1 and B2. */
    lp: Object.values(seen.players).map(({ lp }) => lp),
    seenBy: (viewer) => view(state, viewer),
    legalFor: (viewer) => legalActions(view(state, viewer)),
    check: (viewer, action) => check(view(state, viewer), action),
    eventsOf: (type) => events.filter((event) => event.type === type),
    /** The error with which an action is refused; `undefined` if it is accepted. */
    refusal: (action, options) => apply(state, action, options).error,
    play: (...actions) =>
      actions.reduce((before, action) => {
        const outcome = apply(before.state, action);
        if (!outcome.ok) throw new Error(`${JSON.stringify(action)}: ${outcome.error.message}`);
        return wrap(outcome.state, outcome.events);
      }, duel),
    to: (phase) => duel.play({ type: 'enter-phase', player: turnPlayer, phase }),
    endTurns: (count = 1) =>
      count === 0 ? duel : duel.play({ type: 'end-turn', player: turnPlayer }).endTurns(count - 1),
  };
  return duel;
}
