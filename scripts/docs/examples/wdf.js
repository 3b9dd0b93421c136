// A scripted WDF duel with decks, played by the built package.
import { apply, createGame, describeEvent, view } from 'tag-team-rules/wdf';

const HAND = ['Ring Ogre', 'Masked Rookie', 'Steel Chair'];
const CARDS = [
  { name: 'Ring Ogre', type: 'Normal Monster', level: 4, atk: 1900, def: 1200 },
  { name: 'Masked Rookie', type: 'Effect Monster', level: 3, atk: 800, def: '?' },
  { name: 'Steel Chair', type: 'Spell Card', race: 'Equip' },
  ...Array.from({ length: 37 }, (_, i) => ({ name: `Heckler ${i + 1}`, type: 'Trap Card' })),
].map((card, i) => ({ id: 1001 + i, ...card }));

const deck = { main: CARDS.map(({ id }) => id), extra: [], side: [] };
const teamOf = (name, ...players) => ({
  name,
  players: players.map((player) => ({ name: player, actionCards: ['Ladder', 'Bell'], deck })),
});

const SETUP = {
  teams: { A: teamOf('Heels', 'Ann', 'Abe'), B: teamOf('Faces', 'Bea', 'Bo') },
  cards: CARDS,
  fixed: { decks: { A1: HAND, B1: HAND } },
  seed: 'docs',
};

/** `seen` returns the referee's current view. */
function* script(seen) {
  const inHand = (seat, name) => seen().players[seat].hand.cards.find(({ face }) => face.name === name).id;
  const monsterOf = (seat) => seen().players[seat].monsters[0].id;
  const chair = () => seen().teams.A.spellTraps[0].id;
  const by = (player) => (type, fields) => ({ type, player, ...fields });
  const [ann, abe, bea, bo] = ['A1', 'A2', 'B1', 'B2'].map(by);

  yield ann('enter-phase', { phase: 'main1' });
  yield ann('normal-summon', { card: inHand('A1', 'Ring Ogre') });
  yield ann('activate', { card: inHand('A1', 'Steel Chair') });
  yield ann('equip', { card: chair(), to: monsterOf('A1') });
  yield ann('change-stats', { card: monsterOf('A1'), atk: 2400 });
  yield ann('counters', { card: chair(), name: 'Dent', change: 2 });
  yield ann('toss', { kind: 'coin', count: 2 });
  yield ann('life', { changes: [{ seat: 'A1', kind: 'pay', amount: 500 }], source: 'Steel Chair' });
  yield ann('search');
  yield ann('shuffle');
  yield ann('excavate', { count: 1 });
  yield ann('reveal', { card: inHand('A1', 'Masked Rookie') });
  yield ann('show', { zone: 'hand' });
  yield ann('end-turn');
  yield bea('enter-phase', { phase: 'main1' });
  yield bea('normal-summon', { card: inHand('B1', 'Masked Rookie'), set: true });
  for (const player of [bea, abe, bo]) yield player('end-turn');

  yield { type: 'roll' };
  const choices = { A: ann('choose-start', { starter: 'A1' }), B: bea('choose-start', { starter: 'B1' }) };
  const { winner } = seen().roll;
  yield { ...choices[winner], first: 'A' };
  yield choices[winner === 'A' ? 'B' : 'A'];

  yield ann('enter-phase', { phase: 'battle' });
  const battle = ann('battle', { attacker: monsterOf('A1'), defender: monsterOf('B1') });
  yield battle;
  yield { ...battle, defenderDef: 1000 };
  yield ann('attack', { target: 'B1', damage: 1800 });
  yield ann('action-card', { card: 'Ladder' });
  yield ann('describe', { card: monsterOf('A1'), details: { pendulum: false } });
  const recount = ann('counters', { card: chair(), name: 'Dent', change: -1 });
  yield { type: 'correction', play: recount, reason: 'One counter too many' };

  const beforeOffenses = seen().step;
  yield bo('attack', { target: 'A1', damage: 3000 });
  yield { type: 'penalize', team: 'B', reason: 'Stalling', level: 3 };
  yield { type: 'ruling', reason: 'The attack was misheard', rewindTo: beforeOffenses };
  yield ann('end-turn');
  yield bo('concede');
  yield bea('concede');
  yield {
    type: 'ruling',
    reason: 'A misunderstanding',
    lp: { B1: 4000 },
    offenses: { B: 0 },
    hotTags: { B: 2 },
    result: null,
  };
}

/** Each event with its description. */
export function* wdfExamples() {
  let state = createGame(SETUP);
  for (const action of script(() => view(state, 'referee'))) {
    const outcome = apply(state, action);
    if (!outcome.ok) throw new Error(`The docs' duel cannot ${action.type}: ${outcome.error.message}`);
    state = outcome.state;
    const seen = view(state, 'spectator');
    for (const event of outcome.events) yield { event, line: describeEvent(event, seen) };
  }
}
