// How often each bot beats the others, and whether analyze's chances come true.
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

/** Counts the CPU time of a function's calls, which a busy machine disturbs less than it does the clock. */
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

/** Both players take analyze's first move, which is the search bot's, so each claims a chance against that bot. */
function claimsIn(setup, decide) {
  const claims = [];
  let state = createGame(setup);
  for (;;) {
    const { waitingFor, stage, result } = view(state, 'spectator');
    if (result) {
      const scoreOf = (player) => (result.winner === null ? 0.5 : Number(result.winner === player));
      return claims.map((claim) => ({ ...claim, real: scoreOf(claim.player) }));
    }
    const [player] = waitingFor;
    const [{ action, winChance }] = decide(view(state, player), { seed: `bots of ${setup.seed}` });
    claims.push({ player, stage, claimed: winChance });
    state = reducer(state, action);
  }
}

/** The bands that have claims, each with its means and the gap between them. */
function bandsOf(claims) {
  return Array.from({ length: BANDS }, (_, band) => {
    const within = claims.filter(({ claimed }) => Math.min(BANDS - 1, Math.floor(claimed * BANDS)) === band);
    const meanOf = (field) => within.reduce((sum, claim) => sum + claim[field], 0) / within.length;
    const [claimed, real] = [meanOf('claimed'), meanOf('real')];
    return { band, count: within.length, claimed, real, gap: Math.abs(claimed - real) };
  }).filter(({ count }) => count > 0);
}

function reportGap(label, claims) {
  const bands = bandsOf(claims);
  const byBand = bands.reduce((sum, { gap }) => sum + gap / bands.length, 0);
  const byClaim = bands.reduce((sum, { gap, count }) => sum + (gap * count) / claims.length, 0);
  report(label, `${percent(byBand)} points by band, ${percent(byClaim)} by claim, of ${claims.length} claims`);
}

function measureChances() {
  console.log(`Chances: ${games} games of analyze against the search bot, a quarter drafted, a draw counting half`);
  const { decide, perMove } = timed(analyze);
  const nextTeams = seededTeams();
  const claims = Array.from({ length: games }, (_, game) => {
    const draft = { roster: baseSet, mode: game % 8 === 0 ? 'standard' : 'competitive' };
    return claimsIn({ ...(game % 4 === 0 ? { draft } : { teams: nextTeams() }), seed: `chances ${game}` }, decide);
  }).flat();

  for (const { band, count, claimed, real } of bandsOf(claims)) {
    const range = `${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`;
    report(range, `claimed ${percent(claimed)}%, real ${percent(real)}%, ${count} claims`);
  }
  reportGap('mean gap', claims);
  for (const stage of new Set(claims.map((claim) => claim.stage))) {
    const made = claims.filter((claim) => claim.stage === stage);
    reportGap(`mean gap at the ${stage} stage`, made);
  }
  report('analyze', perMove());
}
