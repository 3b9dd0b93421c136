// How often each bot beats the others. Usage: node bench/bots.js [games, 400 by default] [pairing…]
// A pairing is bot:rival on the base set, or bot:rival:legacy with a Fighter of Arthur's Legacy in each team.
import { greedyBot, randomBot, searchBot, simulate } from 'tag-team-rules/bots';
import { report, seededLegacyTeams, seededTeams } from './measure.js';

const bots = { random: randomBot(), greedy: greedyBot(), search: searchBot() };
const rosters = {
  base: { teams: seededTeams, label: '' },
  legacy: { teams: seededLegacyTeams, label: ", with Arthur's Legacy" },
};
const [games = '400', ...chosen] = process.argv.slice(2);
const pairings =
  chosen.length > 0 ? chosen : ['greedy:random', 'search:random', 'search:greedy', 'search:random:legacy'];

console.log(`Bots: ${games} games a pairing, random teams, each played from both seats, a draw counting half`);
for (const pairing of pairings) {
  const [name, rivalName, roster = 'base'] = pairing.split(':');
  let [moves, time, score] = [0, 0, 0];
  const timed = (view, seed) => {
    const start = performance.now();
    const action = bots[name](view, seed);
    time += performance.now() - start;
    moves++;
    return action;
  };

  const nextTeams = rosters[roster].teams();
  for (let pair = 0; pair < games / 2; pair++) {
    const teams = nextTeams();
    for (const seat of [0, 1]) {
      const seated = seat === 0 ? [timed, bots[rivalName]] : [bots[rivalName], timed];
      const { wins, draws } = simulate({ teams, games: 1, firstGame: pair, seed: 'strength', bots: seated });
      score += wins[seat] + draws / 2;
    }
  }
  const rate = score / games;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
  report(
    `${name} against ${rivalName}${rosters[roster].label}`,
    `${(100 * rate).toFixed(1)}% ± ${(100 * margin).toFixed(1)}, ${(time / moves).toFixed(1)} ms a move`,
  );
}
