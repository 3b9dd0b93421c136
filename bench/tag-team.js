// Measures Fight turns per second against boardgame.io's reducer on a trivial move, in alternating rounds.
import { createRequire } from 'node:module';
import { simulate } from 'tag-team-rules/bots';
import { apply, createGame, legalActions, view } from 'tag-team-rules/tag-team';
import { median, report, seededPicker, seededTeams, timeOf } from './measure.js';

// Set before boardgame.io loads, since its reducer is nearly twice as fast this way.
process.env.NODE_ENV = 'production';
const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)('boardgame.io/internal');

const ROUNDS = 25;
const ROUND_MS = 250;
const MOVES_PER_GAME = 50;
const GAMES_PER_CALL = 100;

const pick = seededPicker();
const randomTeams = seededTeams(pick);
let seeds = 0;

const trivialGame = { setup: () => ({ count: 0 }), moves: { count: ({ G }) => void G.count++ } };
const trivialReducer = CreateGameReducer({ game: trivialGame });
const trivialMove = { type: 'MAKE_MOVE', payload: { type: 'count', args: [], playerID: '0' } };

// Each contender does a little work, and returns how many moves or turns that was.
function boardgameIo() {
  let state = InitializeGame({ game: trivialGame, numPlayers: 2 });
  for (let move = 0; move < MOVES_PER_GAME; move++) state = trivialReducer(state, trivialMove);
  return state.G.count;
}

function publicApi() {
  let state = createGame({ teams: randomTeams(), seed: String(seeds++) });
  let turns = 0;
  for (let player = 0; ; player = 1 - player) {
    const seen = view(state, player);
    if (seen.result) return turns;
    const actions = legalActions(seen);
    if (actions.length === 0) continue;
    const outcome = apply(state, pick(actions), { as: player });
    state = outcome.state;
    for (const { type } of outcome.events) if (type === 'turn-ended') turns++;
  }
}

const inPlace = () => simulate({ teams: randomTeams(), games: GAMES_PER_CALL, seed: String(seeds++) }).turns;

function rateOf(work) {
  const start = performance.now();
  let done = 0;
  while (performance.now() - start < ROUND_MS) done += work();
  return (1000 * done) / (performance.now() - start);
}

const contenders = {
  "boardgame.io 0.50.2's reducer, moves": boardgameIo,
  'view, legalActions and apply, turns': publicApi,
  'simulate without bots, turns': inPlace,
};
const measureAll = () => Object.values(contenders).map(rateOf);
for (let round = 0; round < 4; round++) measureAll(); // Warms the compiler up.
const rounds = Array.from({ length: ROUNDS }, measureAll);

console.log(`Tag Team, a second (median of ${ROUNDS} alternating rounds)`);
Object.keys(contenders).forEach((name, i) => {
  const rate = Math.round(median(rounds.map((rates) => rates[i]))).toLocaleString('en');
  report(name, `${rate.padStart(9)}  ${median(rounds.map((rates) => rates[i] / rates[0])).toFixed(1)}×`);
});

// Times a stateless server, such as boardgame.io with a database, on every action of 40 games.
const requests = Array.from({ length: 40 }, () => {
  const asked = [];
  let state = createGame({ teams: randomTeams(), seed: String(seeds++) });
  while (!view(state, 0).result) {
    const action = pick(legalActions(view(state, view(state, 0).waitingFor[0])));
    asked.push({ text: JSON.stringify(state), action });
    state = apply(state, action).state;
  }
  return asked;
}).flat();

function serve({ text, action }) {
  const { state } = apply(JSON.parse(text), action);
  return [view(state, 0), view(state, 1), JSON.stringify(state)];
}

const microsecondsOf = (handle) => (1000 * timeOf(() => requests.forEach(handle), 1)) / requests.length;
const passes = Array.from({ length: ROUNDS }, () => [
  microsecondsOf(({ text }) => JSON.stringify(JSON.parse(text))),
  microsecondsOf(serve),
]);

console.log('A stateless Tag Team request');
['JSON.parse and stringify of the state alone', 'with apply and two views between them'].forEach((name, i) => {
  const time = `${median(passes.map((times) => times[i])).toFixed(0)} µs`;
  report(name, `${time.padStart(9)}  ${median(passes.map((times) => times[i] / times[0])).toFixed(2)}×`);
});
