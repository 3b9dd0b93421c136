// At each move of a random duel, a twin is made that differs in all that one viewer may not know, and the move is played
// in both. What is secret is worked out here from the rules and the inside of the state, never from a view.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { apply, check, createGame, legalActions, view } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { holds } from '../tag-team/properties/support/holds.js';
import { cardsIn, SEATS } from '../wdf/support/cards-in.js';
import { rngFrom } from '../wdf/support/rng.js';
import { cards as cardData, dealtTagStage, deckOf as listOf, passcode, teamsWith } from '../wdf/support/dealt.js';
import { moveSeeds, nextMove, paperSetups, setups } from '../wdf/support/moves.js';
import { cardPlay } from '../wdf/support/random-plays.js';

const isPrivy = (viewer, seat) => viewer === 'referee' || viewer[0] === seat[0];
const isHeld = ({ zone }) => zone === 'hand' || zone === 'deck' || zone === 'extra-deck';
const keyOf = (face) => face.passcode ?? face.name;

const maySee = (viewer, { players }, { faceUp, zone, seat }) =>
  faceUp ||
  (isPrivy(viewer, seat) && (zone !== 'deck' || players[seat].searching)) ||
  (viewer !== 'spectator' && players[seat].shown.includes(zone));

/** Another card with which the same play could be made. */
const lookalike = (face) => ({
  ...face,
  name: 'Impostor',
  ...(face.passcode && { passcode: 1 }),
  ...(face.atk !== undefined && { atk: 1 }),
  ...(face.def !== undefined && { def: 2 }),
});
const stranger = ({ kind }) =>
  kind === 'link-monster' ? { name: 'Stranger', kind: 'trap' } : { passcode: 2, kind: 'link-monster', atk: 3 };

/** The cards that a move rightly shows the viewer. */
function shownBy(viewer, { state, events }) {
  const { duel } = state.snapshot;
  const seen = duel.cards.filter((card) => maySee(viewer, duel, card));
  const announced = events.flatMap((event) =>
    event.type === 'revealed' || event.type === 'activated'
      ? event
      : (event.type === 'battled' && event.defender) || [],
  );
  return new Set([...seen, ...announced].map(({ face }) => keyOf(face)));
}

/** The twin of a state, and of the move that led from it to `outcome`. */
function twinOf(state, viewer, action, outcome) {
  const { setup, history, snapshot } = state;
  const { duel } = snapshot;
  const shown = shownBy(viewer, outcome);
  const staying = new Set(outcome.state.snapshot.duel.cards.map(({ id }) => id));
  const play = action.play ?? action;
  const deckOf = (whose) => duel.cards.filter(({ zone, seat }) => zone === 'deck' && seat === whose);
  const picked = deckOf(play.card?.top).at(-1) ?? deckOf(play.card?.bottom)[0];
  const isPlayed = ({ id }) => !staying.has(id) || id === play.card || id === picked?.id;
  const hidden = new Set(duel.cards.filter((card) => !maySee(viewer, duel, card)));

  // Hidden cards change faces, and those that are held swap ids.
  const isBeingShown = ({ zone, seat }) =>
    play.type === 'show' && zone === play.zone && seat === (play.seat ?? play.player);
  const held = [...hidden].filter((card) => isHeld(card) && !(isBeingShown(card) && viewer !== 'spectator'));
  const ids = new Map(held.map(({ id }, i) => [id, held.at(-1 - i).id]));
  const cards = duel.cards.map((card) => {
    if (!hidden.has(card)) return card;
    const face = shown.has(keyOf(card.face)) ? card.face : (isPlayed(card) ? lookalike : stranger)(card.face);
    return { ...card, id: ids.get(card.id) ?? card.id, face };
  });
  // Each Deck is turned upside down, around any cards that the move takes from it.
  for (const seat of SEATS) {
    const isLoose = (card) =>
      card.zone === 'deck' && card.seat === seat && !card.faceUp && (play.type === 'search' || !isPlayed(card));
    const places = duel.cards.flatMap((card, i) => (isLoose(card) ? i : []));
    const deck = places.map((i) => cards[i]);
    for (const i of places) cards[i] = deck.pop();
  }

  const playerOf = (seat, player) => {
    const isKnown = (name, i) => duel.players[seat].usedActionCards[i] || name === action.card;
    const actionCards = player.actionCards.map((name, i) => (isKnown(name, i) ? name : 'Kendo Stick'));
    return isPrivy(viewer, seat) ? player : { ...player, actionCards, deck: player.deck && { main: [] } };
  };
  const teamOf = (id) => ({
    ...setup.teams[id],
    players: setup.teams[id].players.map((player, i) => playerOf(`${id}${i + 1}`, player)),
  });
  const showsRandomness = action.type === 'roll' || action.type === 'toss' || play.card?.random;
  const seed = showsRandomness ? setup.seed : 'another seed';

  const move = JSON.parse(JSON.stringify(action), (_, value) => ids.get(value) ?? value);
  // Without decks, the secret of a Set card is in the action itself.
  const wasPublic = ['graveyard', 'banished'].includes(move.card?.from);
  if (move.card?.name && !wasPublic && !shown.has(move.card.name)) move.card = lookalike(move.card);
  // What the move says of a card must fit the card that took its place.
  const isReplaced = (card) => hidden.has(card) && !shown.has(keyOf(card.face));
  const twinPlay = move.play ?? move;
  const subject = duel.cards.find(({ id }) => id === play.card);
  if (twinPlay.details && isReplaced(subject)) twinPlay.details = lookalike(twinPlay.details);
  const twin = {
    ...state,
    setup: { ...setup, seed, teams: { A: teamOf('A'), B: teamOf('B') } },
    history: history.map(() => ({ type: 'roll' })),
    snapshot: { ...snapshot, duel: { ...duel, cards } },
  };
  return { twin, move, held, secrets: [...hidden].filter(({ face }) => !shown.has(keyOf(face))), isPlayed };
}

const COVERT = [
  'set-card',
  'normal-summon',
  'move',
  'move',
  'draw',
  'shuffle',
  'search',
  'excavate',
  'show',
  'describe',
];

/** One of the plays that handle hidden cards, which are too rare in an ordinary duel. */
function covertMove(see, rng) {
  const { teams, turnTeam, step } = see('referee');
  const as = teams[turnTeam ?? 'A'].active;
  const type = rng.pick(COVERT);
  return { action: JSON.parse(JSON.stringify({ ...cardPlay(type, as, see(as), rng), step })), as };
}

/** Text, so that the order of keys counts too. */
const assertSame = (a, b) => assert.equal(JSON.stringify(a), JSON.stringify(b));

test('whatever a viewer may not know can change, and they see and are told the same', () => {
  const floors = {
    ...{ seat: 300, spectator: 50, referee: 50, refusal: 80, 'guessed id': 60, 'Action Card': 3 },
    ...{ 'face-down on the field': 100, 'Set from a hand': 3, 'Set without decks': 3, 'moved unseen': 5 },
    ...{ 'drawn unseen': 10, 'own draw': 10, shuffle: 3, 'own search': 2, 'while searching': 30 },
    ...{ excavated: 5, 'shown to others': 2, 'shown to the viewer': 2, 'described unseen': 2, corrected: 3, tossed: 3 },
    ...{ 'counters-changed': 2 },
  };
  holds(fc.tuple(setups, moveSeeds(90)), { runs: 36, floors }, ([setup, seeds], hit) => {
    let state = createGame(setup);
    for (const seed of seeds) {
      const views = {};
      const see = (viewer) => (views[viewer] ??= view(state, viewer));
      const rng = rngFrom(~seed);
      const { action, as } = rng.odds(0.35) ? covertMove(see, rng) : nextMove(see, seed);
      const outcome = apply(state, action, { as });
      const viewer = outcome.ok ? rng.pick([...SEATS, 'spectator', 'referee']) : (as ?? 'spectator');
      // A rewind shows an earlier duel, which the twin does not have.
      const isComparable = outcome.ok && action.rewindTo === undefined;
      const { twin, move, held, secrets, isPlayed } = isComparable
        ? twinOf(state, viewer, action, outcome)
        : twinOf(state, viewer, {}, { state, events: [] });

      try {
        const [seen, seenInTwin] = [see(viewer), view(twin, viewer)];
        assertSame(seenInTwin, seen);
        assertSame(check(seenInTwin, action), check(seen, action));
        if (seed % 8 === 0) assertSame(legalActions(seenInTwin), legalActions(seen));
        if (!outcome.ok && action?.rewindTo === undefined) assertSame(apply(twin, action, { as: viewer }), outcome);
        if (isComparable) {
          const { error, events, state: next } = apply(twin, move, { as });
          assertSame(error ?? events, outcome.events);
          assertSame(view(next, viewer), view(outcome.state, viewer));
        }
        if (held.length > 0 && seen.waitingFor.includes(viewer) && seen.reports.length > 0) {
          const guess = { type: 'reveal', player: viewer, card: rng.pick(held).id, step: seen.step };
          const told = (game, card) => apply(game, { ...guess, card }, { as: viewer }).error?.message ?? 'accepted';
          // The id of a hidden card is answered as one that no card has.
          assert.equal(told(twin, guess.card), told(state, 'c0').replace('c0', guess.card));
          hit('guessed id');
        }
      } catch (cause) {
        throw new Error(`${viewer} can tell at step ${see(viewer).step}: ${JSON.stringify(action)}`, { cause });
      }

      hit(SEATS.includes(viewer) ? 'seat' : viewer);
      hit('refusal', !outcome.ok);
      hit(
        'face-down on the field',
        secrets.some(({ slot }) => slot !== null),
      );
      hit(
        'while searching',
        SEATS.some((seat) => state.snapshot.duel.players[seat].searching),
      );
      for (const { type, reason, player, face } of isComparable ? outcome.events : []) {
        const isUnseen = secrets.some(isPlayed);
        hit('Set from a hand', reason === 'set' && isUnseen);
        hit('Set without decks', reason === 'set' && move.card?.name === 'Impostor');
        hit('moved unseen', reason === 'effect' && isUnseen);
        hit(isUnseen ? 'drawn unseen' : 'own draw', type === 'drew' && state.setup.teams.A.players[0].deck);
        hit('shuffle', type === 'shuffled' && held.length > 0);
        hit('own search', type === 'searched' && held.length > 0 && isPrivy(viewer, player));
        hit(type, ['excavated', 'corrected', 'tossed', 'counters-changed', 'equipped'].includes(type));
        hit(
          viewer === 'spectator' ? 'shown to others' : 'shown to the viewer',
          type === 'shown' && !isPrivy(viewer, player),
        );
        hit('described unseen', type === 'described' && !face && isUnseen);
        hit('Action Card', type === 'action-card-used' && !isPrivy(viewer, player));
      }
      if (outcome.ok) state = outcome.state;
    }
  });
});

test("on paper, the other team's lists can change, and a team sees and is told the same", () => {
  // In the twin, team B has team A's Jobbers in place of its own.
  const jobbers = cardData.filter(({ name }) => /^B. Jobber/.test(name));
  const swapped = (seat) => {
    const swap = (code) => {
      const jobber = jobbers.find(({ id }) => id === code);
      return jobber ? passcode('A1', jobber.name.slice(3)) : code;
    };
    return { ...listOf(seat), main: listOf(seat).main.map(swap) };
  };
  const otherTeams = teamsWith({ B1: swapped('B1'), B2: swapped('B2') });
  const namesJobber = (action) =>
    jobbers.some(({ id, name }) => new RegExp(`${id}|${id + 1}|${name}`, 'i').test(JSON.stringify(action)));

  /** Team A tests whether team B has registered a card. */
  const guess = ({ teams, step }, rng) => {
    const { id, name } = rng.pick(jobbers);
    const card = { ...rng.pick([{ name }, { passcode: id }]), owner: name.slice(0, 2) };
    const as = teams.A.active;
    return { action: { type: 'move', player: as, card, to: rng.pick(['graveyard', 'monster']), step }, as };
  };

  const floors = {
    'named by team A': 20,
    'refusal of team A': 100,
    'card of team B': 30,
    'own card not registered': 10,
  };
  holds(fc.tuple(paperSetups, moveSeeds(200)), { runs: 30, floors }, ([setup, seeds], hit) => {
    let games = [createGame(setup), createGame({ ...setup, teams: otherTeams })];
    for (const seed of seeds) {
      const see = (viewer) => view(games[0], viewer);
      const rng = rngFrom(~seed);
      const { action, as } = rng.odds(0.1) ? guess(see('referee'), rng) : nextMove(see, seed);
      const isTeamA = as === 'A1' || as === 'A2';
      // Team B and the referee see the lists, so they could not make such a play in the twin.
      if (!isTeamA && namesJobber(action)) continue;
      const [outcome, inTwin] = games.map((game) => apply(game, action, { as }));
      const when = `${as} sent ${JSON.stringify(action)}`;
      if (isTeamA) assert.deepEqual(inTwin.error, outcome.error, when);
      hit('refusal of team A', isTeamA && !outcome.ok);
      hit('own card not registered', isTeamA && outcome.error?.details?.reason === 'not-registered');
      if (!outcome.ok || !inTwin.ok) continue;
      games = [outcome.state, inTwin.state];
      assert.deepEqual(inTwin.events, outcome.events, when);
      const viewer = rngFrom(seed).pick(['A1', 'A2', 'spectator']);
      assert.deepEqual(view(games[1], viewer), view(games[0], viewer), when);
      hit('named by team A', namesJobber(action));
      hit('card of team B', !isTeamA && outcome.events.some(({ face }) => face?.passcode));
    }
  });
});

describe('by the public interface alone', () => {
  const OUTSIDERS = ['B1', 'B2', 'spectator'];
  const A1 = (type, fields) => ({ type, player: 'A1', ...fields });
  const toldTo = (viewers, duel) => JSON.stringify([duel.events, ...viewers.map(duel.seenBy)]);
  const handOf = (duel) => duel.view.players.A1.hand.cards;
  const deckOf = (duel) => duel.view.players.A1.deck.cards;

  /** A1 takes a card from the Deck, and shows it to everyone on the way. */
  function takeOut(duel, name) {
    const searching = duel.play(A1('search'));
    const { id } = deckOf(searching).find(({ face }) => face.passcode === passcode('A1', name));
    return searching.play(A1('reveal', { card: id }), A1('move', { card: id, to: 'hand' }), A1('shuffle'));
  }

  test('the seed, the decks and the Action Cards leave no mark on a deal, its draws or a rewind', () => {
    const { A, B } = teamsWith({ A1: teamsWith({}).B.players[1].deck, B2: teamsWith({}).A.players[0].deck });
    const players = A.players.map((player) => ({ ...player, actionCards: ['Table', 'Table'] }));
    const rewound = (setup) =>
      dealtTagStage(setup).play(A1('search'), A1('draw'), { type: 'ruling', reason: 'Again', rewindTo: 2 });
    const other = rewound({ seed: 'other', teams: { A: { ...A, players }, B } });
    expect(handOf(other)).not.toEqual(handOf(rewound()));
    expect(toldTo(['spectator'], other)).toBe(toldTo(['spectator'], rewound()));
  });

  test('a card that was shown cannot be followed through the hand to the field', () => {
    const duel = takeOut(takeOut(dealtTagStage(), 'Trap'), 'Spell').to('main1');
    const [trap, spell] = handOf(duel).slice(-2);
    const set = ({ id }) => duel.play(A1('set-card', { card: id }));
    expect([trap.face.name, spell.face.name]).toEqual(['A1 Trap', 'A1 Spell']);
    expect(toldTo(OUTSIDERS, set(trap))).toBe(toldTo(OUTSIDERS, set(spell)));
  });

  test('no id that was seen in a search comes back once the Deck is shuffled', () => {
    const searching = dealtTagStage().play(A1('search'));
    const ids = deckOf(searching).map(({ id }) => id);
    const banish = A1('move', { card: { top: 'A1' }, to: 'banished', faceUp: false });
    const later = searching.play(A1('shuffle'), A1('draw', { count: 3 }), banish, A1('search'));
    expect([ids.length, deckOf(later).length]).toEqual([34, 30]);
    expect(cardsIn(later.view).filter(({ id }) => ids.includes(id))).toEqual([]);
  });

  test('a search does not show which of two copies lay higher, though only one has been described', () => {
    const searches = [false, true].map((bottom) => {
      const start = takeOut(takeOut(dealtTagStage({ cards: undefined }), 'Ring'), 'Ring').to('main1');
      const [plain, other] = handOf(start).slice(-2);
      const set = start.play(A1('set-card', { card: other.id, details: { kind: 'spell' } }));
      const described = set.view.teams.A.spellTraps[0];
      const back = ({ id }, bottom) => A1('move', { card: id, to: 'deck', bottom });
      return deckOf(set.play(back(plain, false), back(described, bottom), A1('search')));
    });
    expect(searches[0]).toEqual(searches[1]);
  });
});
