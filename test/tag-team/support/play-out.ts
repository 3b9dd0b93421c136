import { apply, createGame, legalActions, view } from 'tag-team-rules/tag-team';

/** Far more than any game takes, so that one that never ends fails a test and does not hang it. */
const MAX_ACTIONS = 200;

/**
 * Plays a game to its end. `choices` is used round and round to decide who answers first, with which legal action, and
 * in which order a Build's other two cards go under.
 *
 * Returns `{ setup, first, last, frames }`: the first and last states, and `{ before, action, events, state }` for each action.
 */
export function playOut(setup, choices) {
  let used = 0;
  const choose = (options) => options[choices[used++ % choices.length] % options.length];
  const first = createGame(setup);
  const frames = [];
  let last = first;
  while (frames.length < MAX_ACTIONS) {
    const { waitingFor, result } = view(last, 'spectator');
    if (result) break;
    const seen = view(last, choose(waitingFor));
    let action = choose(legalActions(seen));
    if (action.type === 'build' && choose([false, true])) {
      const { drawn } = seen.own;
      action = { ...action, bottom: drawn.toSpliced(drawn.indexOf(action.card), 1).reverse() };
    }
    const { state, events } = accepted(apply(last, action, { as: action.player }));
    frames.push({ before: last, action, events, state });
    last = state;
  }
  return { setup, first, last, frames };
}

/** The outcome of a call that must not be refused. */
export function accepted(outcome) {
  if (!outcome.ok) throw new Error(`${outcome.error.code}: ${outcome.error.message}`);
  return outcome;
}
