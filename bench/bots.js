// Measures how often each bot beats the others, and how accurate analyze's win chances are.
// Usage: node bench/bots.js [games, 400 by default] [pairing or "chances"…]
// A pairing is bot:rival on the base set, or bot:rival:legacy with a Fighter of Arthur's Legacy in each team.
import { analyze, greedyBot, randomBot, searchBot, simulate } from 'tag-team-rules/bots';
import { baseSet } from 'tag-team-rules/fighters';
import { createGame, reducer, view } from 'tag-team-rules/tag-team';
import { report, seededLegacyTeams, seededTeams } from './measure.js';

const BANDS = 5;
const bots = { random: randomBot(), greedy: greedyBot(), search: searchBot() };
const rosters = {
  base: { teams: seededTeams, label: '' },
  legacy: { teams: seededLegacyTeams, label: ", with Arthur's Legacy" },
};
const [games = '400', ...chosen] = process.argv.slice(2);
const runs =
  chosen.length > 0 ? chosen : ['greedy:random', 'search:random', 'search:greedy', 'search:random:legacy', 'chances'];

const pairings = runs.filter((run) => run !== 'chances');
if (pairings.length > 0) {
  console.log(`Bots: ${games} games a pairing, random teams, each played from both seats, a draw counting half`);
  pairings.forEach(measureStrength);
}
if (runs.includes('chances')) measureChances();

/** Measures the CPU time of a function's calls. A busy machine affects CPU time less than elapsed time. */
function timed(decide) {
  let [moves, microseconds] = [0, 0];
  return {
    decide(...args) {
      const start = process.cpuUsage();
      const decision = decide(...args);
      const { user, system } = process.cpuUsage(start);
      microseconds += user + system;
      moves++;
      return decision;
    },
    perMove: () => `${(microseconds / 1000 / moves).toFixed(1)} ms of CPU a move`,
  };
}

function percent(share) {
  return (100 * share).toFixed(1);
}

function measureStrength(pairing) {
  const [name, rivalName, roster = 'base'] = pairing.split(':');
  const { decide, perMove } = timed(bots[name]);
  const nextTeams = rosters[roster].teams();
  let score = 0;
  for (let pair = 0; pair < games / 2; pair++) {
    const teams = nextTeams();
    for (const seat of [0, 1]) {
      const seated = seat === 0 ? [decide, bots[rivalName]] : [bots[rivalName], decide];
      const { wins, draws } = simulate({ teams, games: 1, firstGame: pair, seed: 'strength', bots: seated });
      score += wins[seat] + draws / 2;
    }
  }
  const rate = score / games;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
  report(
    `${name} against ${rivalName}${rosters[roster].label}`,
    `${percent(rate)}% ± ${percent(margin)}, ${perMove()}`,
  );
}

/** Both players take analyze's first move, which is the search bot's, so each win chance is against that bot. */
function predictionsIn(setup, decide) {
  const predictions = [];
  let state = createGame(setup);
  for (;;) {
    const { waitingFor, stage, result } = view(state, 'spectator');
    if (result) {
      const scoreOf = (player) => (result.winner === null ? 0.5 : Number(result.winner === player));
      return predictions.map((prediction) => ({ ...prediction, real: scoreOf(prediction.player) }));
    }
    const [player] = waitingFor;
    const [{ action, winChance }] = decide(view(state, player), { seed: `bots of ${setup.seed}` });
    predictions.push({ player, stage, predicted: winChance });
    state = reducer(state, action);
  }
}

/** The bands that have predictions, each with its predicted and real win rates and the gap between them. */
function bandsOf(predictions) {
  return Array.from({ length: BANDS }, (_, band) => {
    const within = predictions.filter(({ predicted }) => Math.min(BANDS - 1, Math.floor(predicted * BANDS)) === band);
    const meanOf = (field) => within.reduce((sum, prediction) => sum + prediction[field], 0) / within.length;
    const [predicted, real] = [meanOf('predicted'), meanOf('real')];
    return { band, count: within.length, predicted, real, gap: Math.abs(predicted - real) };
  }).filter(({ count }) => count > 0);
}

function reportBands(label, predictions) {
  const bands = bandsOf(predictions);
  const meanGap = bands.reduce((sum, { gap, count }) => sum + (gap * count) / predictions.length, 0);
  report(label, `a mean gap of ${percent(meanGap)} points over ${predictions.length} predictions`);
  for (const { band, count, predicted, real } of bands) {
    const range = `  ${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`;
    report(range, `predicted ${percent(predicted)}%, real ${percent(real)}%, ${count} predictions`);
  }
}

function measureChances() {
  console.log(`Chances: ${games} games of analyze against the search bot, a quarter drafted, a draw counting half`);
  const { decide, perMove } = timed(analyze);
  const nextTeams = seededTeams();
  const predictions = Array.from({ length: games }, (_, game) => {
    const draft = { roster: baseSet, mode: game % 8 === 0 ? 'standard' : 'competitive' };
    return predictionsIn({ ...(game % 4 === 0 ? { draft } : { teams: nextTeams() }), seed: `chances ${game}` }, decide);
  }).flat();

  reportBands('all questions', predictions);
  for (const stage of new Set(predictions.map((prediction) => prediction.stage))) {
    const made = predictions.filter((prediction) => prediction.stage === stage);
    reportBands(`the ${stage} stage`, made);
  }
  report('analyze', perMove());
}
