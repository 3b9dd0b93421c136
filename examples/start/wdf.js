// Referees a short WDF Tag Match and tells it turn by turn.
import { apply, createGame, createText, view } from 'tag-team-rules/wdf';
import { heading, wrap } from './terminal.js';

const BAR_WIDTH = 12;

const TEAMS = {
  A: {
    name: 'Night Shift',
    players: [
      { name: 'Ada', actionCards: ['Steel Chair', 'Rope Break'] },
      { name: 'Alf', actionCards: ['Top Rope Dive', 'Low Blow'] },
    ],
  },
  B: {
    name: 'High Flyers',
    players: [
      { name: 'Bea', actionCards: ['Second Wind', 'Dropkick'] },
      { name: 'Bruno', actionCards: ['Crowd Roar', 'Body Slam'] },
    ],
  },
};

const summon = (player, name, atk) => ({ type: 'normal-summon', player, card: { name, level: 4, atk } });
const enterMain = (player) => ({ type: 'enter-phase', player, phase: 'main1' });
const enterBattle = (player) => ({ type: 'enter-phase', player, phase: 'battle' });
const life = (player, seat, kind, amount) => ({ type: 'life', player, changes: [{ seat, kind, amount }] });
const endTurn = (player) => ({ type: 'end-turn', player });

/** A battle refers to its monsters by id, and the ids come from the view. */
const battle = (player, target) => (table) => {
  const [attacker, defender] = [player, target].map((seat) => table.players[seat].monsters.find(Boolean)?.id);
  return { type: 'battle', player, attacker, defender };
};

/** The players' actions, grouped by turn. The engine works out the rest. */
const SCRIPT = [
  [enterMain('A1'), summon('A1', 'Ring Giant', 1900), endTurn('A1')],
  [enterMain('B1'), summon('B1', 'Masked Heron', 1400), endTurn('B1')],
  // Nobody may tag in the opening: a first offense.
  [enterMain('A2'), summon('A2', 'Iron Ox', 1700), { type: 'tag', player: 'A2' }, endTurn('A2')],
  [enterMain('B2'), summon('B2', 'Storm Falcon', 2000), enterBattle('B2'), battle('B2', 'A2'), endTurn('B2')],
  [
    { type: 'roll', dice: { A: 5, B: 2 } },
    { type: 'choose-start', player: 'A1', starter: 'A1', first: 'A' },
    { type: 'choose-start', player: 'B1', starter: 'B1' },
  ],
  [
    enterBattle('A1'),
    battle('A1', 'B1'),
    { type: 'hot-tag', player: 'A1' },
    { type: 'action-card', player: 'A2', card: 'Top Rope Dive' },
    life('A2', 'B1', 'damage', 1500),
    endTurn('A2'),
  ],
  [{ type: 'tag', player: 'B1' }, enterBattle('B2'), battle('B2', 'A2'), endTurn('B2')],
  // Ada attacks without tagging in: a second offense, which her partner pays for.
  [enterBattle('A2'), { type: 'attack', player: 'A1', target: 'B2', damage: 1900 }, endTurn('A2')],
  [
    enterMain('B2'),
    summon('B2', 'Thunder Kite', 1800),
    enterBattle('B2'),
    battle('B2', 'A2'),
    // Players can also report only the outcome.
    { type: 'attack', player: 'B2', target: 'A2', damage: 1800 },
    { type: 'concede', player: 'A1' },
  ],
];

/** Yields the story of one duel, a line or a few at a time. */
export function* narrateWdf({ seed, wording }) {
  const { language, names } = wording.wdf;
  const say = { ...wording, ...wording.wdf, ...createText(language, { names }) };
  let state = createGame({ teams: TEAMS, seed });
  let table = view(state, 'spectator');

  yield heading('WDF Tag Match');
  for (const { name, players } of Object.values(TEAMS)) {
    yield `${name}${say.colon} ${players[0].name} ${say.and} ${players[1].name}`;
  }
  yield* standings(table, say);
  yield turnTitle(table.turn, table.turnTeam, table, say);

  for (const report of SCRIPT.flat()) {
    const outcome = apply(state, typeof report === 'function' ? report(table) : report);
    if (!outcome.ok) throw new Error(outcome.error.message);

    const before = table;
    state = outcome.state;
    table = view(state, 'spectator');
    // The opening's turns change little, so it is summed up only once.
    if (report.type === 'end-turn' && before.turn >= 4) yield* standings(before, say);
    yield* tellEvents(outcome.events, table, say);
  }
}

function* tellEvents(events, table, say) {
  for (const event of events) {
    if (isRoutine(event)) continue;
    if (event.type === 'turn-started') {
      yield turnTitle(event.turn, event.team, table, say);
    } else if (event.type === 'opening-ended') {
      yield say.roll;
    } else if (event.type === 'game-ended') {
      yield* standings(table, say);
      yield heading(say.result);
      yield wrap(say.describeEvent(event, table));
    } else {
      yield wrap(say.describeEvent(event, table), '  · ');
    }
  }
}

/** These add nothing to the lines around them. */
const isRoutine = ({ type, phase, reason }) =>
  type === 'window-opened' ||
  reason === 'opening' ||
  (type === 'phase-entered' && !['battle', 'main2'].includes(phase));

const turnTitle = (turn, team, table, say) => `${say.turn} ${turn}${say.colon} ${table.teams[team].name}`;

/** A row for each player: Life Points, who is tagged in, and their monsters. */
function* standings({ players, teams, rules }, say) {
  const roleWidth = Math.max(...Object.values(say.roles).map((role) => role.length));
  const nameWidth = Math.max(...Object.values(players).map(({ name }) => name.length));
  yield '';
  for (const [seat, { name, lp, eliminated, monsters }] of Object.entries(players)) {
    const role = say.roles[eliminated ? 'out' : teams[seat[0]].active === seat ? 'in' : 'benched'];
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * lp) / rules.startingLp)).padEnd(BAR_WIDTH, '░');
    const points = `${lp.toLocaleString(say.locale)} LP`.padStart(8);
    const row = `    ${name.padEnd(nameWidth)}  ${bar} ${points}  ${role.padEnd(roleWidth)}  `;
    const names = monsters.flatMap((card) => card?.face.name ?? []).map((card) => say.names[card] ?? card);
    yield wrap(names.join(', '), row).trimEnd();
  }
  yield '';
}
