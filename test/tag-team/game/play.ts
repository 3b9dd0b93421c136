import { RulesError } from 'tag-team-rules';
import { apply, createGame, defineFighter, view } from 'tag-team-rules/tag-team';
import { expect } from 'vitest';

/** A Fighter with 20 HP and Power 3, whose Starting Card `start` has these effects. Cards `c1` to `c9` do nothing. */
export function dummy(id, effects = [], rest = {}) {
  const idle = Array.from({ length: 9 }, (_, i) => ({ id: `c${i + 1}`, name: 'Idle', copies: 1, effects: [] }));
  const start = { id: 'start', name: 'Start', copies: 1, starting: true, effects };
  return defineFighter({ id, name: id, power: 3, health: { max: 20 }, cards: [start, ...idle], ...rest });
}

export const [a, b, x, y] = ['a', 'b', 'x', 'y'].map((id) => dummy(id));

/** A real game to play on. Each move gives the game after it, with the events of that move. */
export const game = (first = [a, b], second = [x, y], fixed = undefined, seed = 'seed') =>
  playing(createGame({ teams: [first, second], seed, fixed }));

export function playing(state, events = []) {
  const see = (viewer = 'spectator') => view(state, viewer);
  const send = (...actions) => actions.reduce(accept, playing(state));
  const both = (type, fields) => send(...fields.map((field, player) => ({ type, player, ...field })));
  const firstOf = (player) => see().fighters[player][0];
  const insert = (fields, player) => ({ card: see(player).own.drawn[0], position: 0, ...fields });
  return {
    state,
    events,
    see,
    send,
    own: (player) => see(player).own,
    of: ({ id }) => [...see().fighters[0], ...see().fighters[1]].find((fighter) => fighter.id === id),
    eventsOf: (type) => events.filter((event) => event.type === type),
    turns: () => events.filter((event) => event.type === 'turn-ended'),
    draft: (first, second) => both('draft', [first, second]),
    /** By default, each team's first Fighter leads. */
    lead: (first = firstOf(0), second = firstOf(1)) => both('lead', [{ fighter: first.id }, { fighter: second.id }]),
    /** By default, the first card drawn goes on top. */
    build: (first = {}, second = {}) => both('build', [first, second].map(insert)),
    choose: (player, option) => send({ type: 'choose', player, option }),
  };
}

function accept({ state, events }, action) {
  const outcome = apply(state, action);
  if (!outcome.ok) throw new Error(`${outcome.error.code}: ${outcome.error.message}`);
  return playing(outcome.state, [...events, ...outcome.events]);
}

export const ids = (cards) => cards.map(({ id }) => id);

/** The RulesError that a call throws. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(RulesError);
    return error;
  }
  throw new Error('Expected a RulesError, but nothing was thrown');
}
