// Plays a game of Tag Team and tells it turn by turn.
import { createHash } from 'node:crypto';
import { greedyBot, searchBot } from 'tag-team-rules/bots';
import { apply, createGame, describeEvent, view } from 'tag-team-rules/tag-team';
import { heading, provisionalNotes, wrap } from './terminal.js';

const BAR_WIDTH = 12;

const PLAYERS = [
  { title: 'search bot', bot: searchBot() },
  { title: 'greedy bot', bot: greedyBot() },
];

/** Yields the story of one game, a line or a few at a time. */
export function* narrateTagTeam({ teams, seed }) {
  let state = createGame({ teams, seed });
  let table = view(state, 'spectator');
  // The game's own seed would give away the decks, so each bot gets a hash of it.
  const botSeeds = [0, 1].map((player) => createHash('sha256').update(`bot ${player} ${seed}`).digest('hex'));

  yield heading('Tag Team');
  for (const [player, team] of teams.entries()) {
    yield `Player ${player} (${PLAYERS[player].title}): ${team.map(({ name }) => name).join(' and ')}`;
  }
  yield `Seed: ${seed}`;
  yield* provisionalNotes(teams.flat());
  yield* standings(table.fighters, table);

  while (!table.result) {
    const [player] = table.waitingFor;
    const action = PLAYERS[player].bot(view(state, player), botSeeds[player]);
    const outcome = apply(state, action, { as: player });
    if (!outcome.ok) throw new Error(outcome.error.message);

    state = outcome.state;
    table = view(state, 'spectator');
    yield* tellAction(action, table);
    for (const event of outcome.events) yield* tellEvent(event, table);
  }
}

/** Events keep a player's choices secret, but a narrator may look over their shoulder. */
function* tellAction(action, table) {
  const who = `Player ${action.player}`;
  if (action.type === 'lead') {
    yield `  ${who} led with ${nameOf(action.fighter, table)}.`;
  } else if (action.type === 'build') {
    yield wrap(`${who} inserted ${cardOf(action.card, table).name} as card ${action.position + 1}.`, '  ', '    ');
  }
}

function* tellEvent(event, table) {
  switch (event.type) {
    // These add nothing to the lines around them.
    case 'answered':
    case 'icon-fired':
      break;
    case 'fight-started':
      yield `\n${heading(`Round ${event.round}`)}\n`;
      break;
    case 'build-started':
      yield 'Build step';
      break;
    case 'turn-started':
      yield `Turn ${event.turn}`;
      for (const player of [0, 1]) yield reveal(event, player, table);
      break;
    case 'turn-ended':
      yield* standings(event.fighters, table);
      break;
    case 'game-ended':
      yield heading('Result');
      yield describeEvent(event, table);
      if (event.result.winner !== null) {
        yield `Winners: ${table.fighters[event.result.winner].map(({ id }) => nameOf(id, table)).join(' and ')}`;
      }
      break;
    default:
      yield wrap(describeEvent(event, table), '  · ');
  }
}

function reveal({ cards, starred, turned }, player, table) {
  const card = cardOf(cards[player], table);
  const owner = table.definitions.find((fighter) => fighter.cards.includes(card));
  return `  ${owner.name} played ${starred[player] ? '★ ' : ''}${card.name}${turned[player] ? ' (turned)' : ''}`;
}

/** A row for each Fighter: Health, Power, and whatever else is on their board. */
function* standings(board, table) {
  const nameWidth = Math.max(...table.definitions.map(({ name }) => name.length));
  yield '';
  for (const { id, hp, maxHp, power, form, counters, ko } of board.flat()) {
    // The bar is full only at full Health, and empty only with none.
    const filled = ko || hp === 0 ? 0 : Math.max(1, Math.floor((BAR_WIDTH * hp) / maxHp));
    const bar = '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
    const health = (ko ? 'KO' : `${hp}/${maxHp} HP`).padStart(8);
    const row = `    ${nameOf(id, table).padEnd(nameWidth)}  ${bar} ${health}  Power ${String(power).padEnd(2)}  `;
    const counts = Object.entries(counters).flatMap(([counter, count]) => (count > 0 ? `${counter} ${count}` : []));
    yield wrap([form ?? [], counts].flat().join(', '), row).trimEnd();
  }
  yield '';
}

const nameOf = (fighter, table) => table.definitions.find(({ id }) => id === fighter).name;

const cardOf = (card, table) => table.definitions.flatMap(({ cards }) => cards).find(({ id }) => id === card);
