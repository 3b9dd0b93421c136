// How long an action, a rewind and loading a save take at the end of a 3,000-step duel.
import { apply, createGame, legalActions, parseState, view } from 'tag-team-rules/wdf';
import { report, timeOf } from './measure.js';

const STEPS = 3000;
const player = (name) => ({ name, actionCards: ['Chair', 'Ladder'] });
const setup = {
  teams: { A: { players: [player('Ann'), player('Abe')] }, B: { players: [player('Bea'), player('Bo')] } },
  seed: 'bench',
};

function send(state, action) {
  const outcome = apply(state, action);
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome.state;
}

/** Phases, tags and Life Points, with a card sent to the Graveyard now and then until there are 200. */
function ordinaryAction(state, step) {
  const seen = view(state, view(state, 'spectator').waitingFor[0]);
  const { viewer: player, reports } = seen;
  if (step % 12 === 0 && step < 2400 && reports.includes('move')) {
    return { type: 'move', player, card: { name: `Card ${step}` }, to: 'graveyard' };
  }
  if (step % 3 === 0)
    return { type: 'life', player: 'referee', changes: [{ seat: player, kind: 'gain', amount: 100 }] };
  const actions = legalActions(seen);
  return actions[step % actions.length];
}

const rewind = (rewindTo) => ({ type: 'ruling', reason: 'Benchmark', rewindTo });

const duels = {
  'no rewinds': ordinaryAction,
  'a rewind every 10 steps, each onto the last': (state, step) =>
    step % 10 === 0 && step > 0 ? rewind(step - 9) : ordinaryAction(state, step),
  '1,500 rewinds, nested': (state, step) =>
    step >= STEPS / 2 ? rewind(STEPS - 1 - step) : ordinaryAction(state, step),
};

for (const [name, nextAction] of Object.entries(duels)) {
  let state = createGame(setup);
  for (let step = 0; step < STEPS; step++) state = send(state, nextAction(state, step));
  const saved = JSON.stringify(state);
  // A state that has just been loaded, so that nothing can have been cached for it.
  const loaded = JSON.parse(saved);
  const action = ordinaryAction(state, 1);

  console.log(`WDF, ${STEPS} steps, ${name} (${Math.round(saved.length / 1000)} kB saved)`);
  report('an ordinary action', `${timeOf(() => send(loaded, action), 1001).toFixed(3)} ms`);
  report('a rewind by one step', `${timeOf(() => send(loaded, rewind(STEPS - 1)), 11).toFixed(1)} ms`);
  report('parseState', `${timeOf(() => parseState(saved), 5).toFixed(0)} ms`);
}
