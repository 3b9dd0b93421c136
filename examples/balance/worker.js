// Plays one pairing, in a thread of the pool.
import { getEnvironmentData } from 'node:worker_threads';
import { greedyBot, simulate } from 'tag-team-rules/bots';
import { parseFighter } from 'tag-team-rules/tag-team';
import { countCards } from './cards.js';

const run = getEnvironmentData('run');
// A thread receives copies of the Fighters. They are validated once here, instead of once for each pairing.
const fighters = run.fighters.map((fighter) => parseFighter(fighter).fighter);
// Without bots, `simulate` plays at random on its fast path.
const bots = run.bots === 'greedy' ? [greedyBot(), greedyBot()] : undefined;

export default function play(pairing) {
  const teams = pairing.map((team) => team.map((place) => fighters[place]));
  // A seed for each pairing keeps the games independent, and the same whichever thread plays them.
  const seed = [...teams.flat().map(({ id }) => id), run.seed].join(' ');
  const { onGame, records } = countCards(teams);
  return { ...simulate({ teams, games: run.games, seed, bots, onGame }), cards: records };
}
