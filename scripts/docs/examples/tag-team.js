// Seeded games of Tag Team between random bots, played by the built package.
import { play, publicLog, startMatch } from 'tag-team-rules';
import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { randomBot } from 'tag-team-rules/bots';
import { baseSet } from 'tag-team-rules/fighters';
import { attack, card, defineFighter, describeEvent, engine, view } from 'tag-team-rules/tag-team';

const MAX_GAMES = 1000;
const roster = [...baseSet, ...arthursLegacy];
const bot = randomBot();
const knight = defineFighter({
  id: 'knight',
  name: 'The Knight',
  power: 2,
  health: { max: 14 },
  armor: 1,
  cards: [card('lunge', 'Lunge', 10, [attack()], { starting: true })],
});

/** `choose` gives the next action, from the view of a player whom the game is waiting for. */
function eventsOf(setup, choose) {
  let match = startMatch(engine, setup);
  let seen = view(match.state, 'spectator');
  while (!seen.result) {
    const played = play(engine, match, choose(view(match.state, seen.waitingFor[0])));
    if (!played.ok) throw new Error(played.error.message);
    match = played.match;
    seen = view(match.state, 'spectator');
  }
  return publicLog(engine, match).map(({ event }) => ({
    event,
    line: describeEvent(event, seen, { players: ['Ann', 'Bo'] }),
  }));
}

/** Yields each event with its description. The games are played lazily, only as far as the caller reads. */
export function* tagTeamExamples() {
  // No bot concedes or ends a game, and a draft's first board is empty.
  const teams = [baseSet.slice(0, 2), baseSet.slice(2, 4)];
  yield* eventsOf({ teams, seed: 'docs' }, ({ viewer }) => ({ type: 'concede', player: viewer }));
  yield* eventsOf({ teams, seed: 'docs' }, () => ({ type: 'end', winner: 0, reason: 'out of time' }));
  // Only homebrew Fighters have armor. The other examples are left to the published Fighters.
  const armored = eventsOf({ teams: [[knight, baseSet[0]], teams[1]], seed: 'docs' }, (seen) => bot(seen, 'armor'));
  yield* armored.filter(({ event }) => event.type === 'armor-absorbed');
  for (let game = 0; game < MAX_GAMES; game++) {
    yield* eventsOf({ draft: { roster }, seed: `docs ${game}` }, (seen) => bot(seen, `bot ${game}`));
  }
}
