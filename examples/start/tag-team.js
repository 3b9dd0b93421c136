// Plays a game of Tag Team and tells it turn by turn.
import { createHash } from 'node:crypto';
import { greedyBot, searchBot } from 'tag-team-rules/bots';
import { apply, createGame, createText, view } from 'tag-team-rules/tag-team';
import { heading, provisionalNotes, wrap } from './terminal.js';

const BAR_WIDTH = 12;

const BOTS = [searchBot(), greedyBot()];

/** Yields the story of one game, a line or a few at a time. */
export function* narrateTagTeam({ teams, seed, wording }) {
  const { describeBoard, describeEvent } = createText(wording.tagTeam.language);
  const boards = new Map(teams.flat().map((fighter) => [fighter.id, describeBoard(fighter)]));
  const say = { ...wording, ...wording.tagTeam, describeEvent, boards };
  let state = createGame({ teams, seed });
  let table = view(state, 'spectator');
  // The game's own seed would give away the decks, so each bot gets a hash of it.
  const botSeeds = [0, 1].map((player) => createHash('sha256').update(`bot ${player} ${seed}`).digest('hex'));

  yield heading('Tag Team');
  for (const [player, team] of teams.entries()) {
    yield `${say.player(player)} (${say.bots[player]})${say.colon} ${team.map(({ name }) => name).join(` ${say.and} `)}`;
  }
  yield `${say.seed}${say.colon} ${seed}`;
  yield* provisionalNotes(teams.flat(), wording);
  yield* standings(table.fighters, table, say);

  while (!table.result) {
    const [player] = table.waitingFor;
    const action = BOTS[player](view(state, player), botSeeds[player]);
    const outcome = apply(state, action, { as: player });
    if (!outcome.ok) throw new Error(outcome.error.message);

    state = outcome.state;
    table = view(state, 'spectator');
    yield* tellAction(action, table, say);
    for (const event of outcome.events) yield* tellEvent(event, table, say);
  }
}

/** Events keep a player's choices secret, so the narrator reads them from the player's view and action. */
function* tellAction(action, table, say) {
  const who = say.player(action.player);
  if (action.type === 'lead') {
    yield `  ${say.led(who, nameOf(action.fighter, table))}`;
  } else if (action.type === 'build') {
    yield wrap(say.inserted(who, cardOf(action.card, table).name, action.position + 1), '  ', '    ');
  }
}

function* tellEvent(event, table, say) {
  switch (event.type) {
    // These add nothing to the lines around them.
    case 'answered':
    case 'icon-fired':
      break;
    case 'fight-started':
      yield `\n${heading(`${say.round} ${event.round}`)}\n`;
      break;
    case 'build-started':
      yield say.build;
      break;
    case 'turn-started':
      yield `${say.turn} ${event.turn}`;
      for (const player of [0, 1]) yield reveal(event, player, table, say);
      break;
    case 'turn-ended':
      yield* standings(event.fighters, table, say);
      break;
    case 'game-ended':
      yield heading(say.result);
      yield wrap(say.describeEvent(event, table));
      if (event.result.winner !== null) {
        const winners = table.fighters[event.result.winner].map(({ id }) => nameOf(id, table));
        yield `${say.winners}${say.colon} ${winners.join(` ${say.and} `)}`;
      }
      break;
    default:
      yield wrap(say.describeEvent(event, table), '  · ');
  }
}

function reveal({ cards, starred, turned }, player, table, say) {
  const card = cardOf(cards[player], table);
  const owner = table.definitions.find((fighter) => fighter.cards.includes(card));
  const shown = `${starred[player] ? '★ ' : ''}${card.name}${turned[player] ? ` (${say.turned})` : ''}`;
  return `  ${say.played(owner.name, shown)}`;
}

/** A row for each Fighter: Health, Power, and whatever else is on their board. */
function* standings(board, table, say) {
  const nameWidth = Math.max(...table.definitions.map(({ name }) => name.length));
  yield '';
  for (const { id, hp, maxHp, power, form, counters, ko } of board.flat()) {
    // The bar is full only at full Health, and empty only with none.
    const filled = ko || hp === 0 ? 0 : Math.max(1, Math.floor((BAR_WIDTH * hp) / maxHp));
    const bar = '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
    const health = (ko ? 'KO' : `${hp}/${maxHp} ${say.hp}`).padStart(8);
    const row = `    ${nameOf(id, table).padEnd(nameWidth)}  ${bar} ${health}  ${say.power} ${String(power).padEnd(2)}  `;
    const piece = (key) => pieceName(id, key, table, say);
    const counts = Object.entries(counters).flatMap(([counter, count]) =>
      count > 0 ? `${piece(counter)} ${count}` : [],
    );
    yield wrap([form ? piece(form) : [], counts].flat().join(', '), row).trimEnd();
  }
  yield '';
}

/** The name of a form, or of a key of `counters`: a track, the tokens planted from a bag, or anyone's token. */
function pieceName(fighter, key, { definitions }, say) {
  const own = definitions.find(({ id }) => id === fighter);
  const piece = own.bags?.find(({ counter }) => counter === key)?.id ?? key;
  const rules = [own, ...definitions].flatMap(({ id }) => say.boards.get(id));
  return rules.find(({ id }) => id.endsWith(`/${piece}`))?.name ?? key;
}

const nameOf = (fighter, table) => table.definitions.find(({ id }) => id === fighter).name;

const cardOf = (card, table) => table.definitions.flatMap(({ cards }) => cards).find(({ id }) => id === card);
