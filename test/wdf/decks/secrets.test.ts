import { describeEvent } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { dealt, dealtTagStage, deckOf, SEATS, teamsWith } from '../support/dealt';
import { refused } from '../support/refused.js';
import { concede, endTurn } from '../support/table-talk';
import { deckOrder, draw, hand, idOf, move, VIEWERS } from './piles';

const duel = dealtTagStage().to('main1');
const PRIVY = { A1: 'A', A2: 'A', B1: 'B', B2: 'B', spectator: '', referee: 'AB' };
/** The name or passcode of any card of these teams. */
const cardOf = (teams) =>
  new RegExp([...teams].map((t) => `${t}[12] [A-Z]|710[${t === 'A' ? '01' : '23'}]0`).join('|'));

describe.each(VIEWERS)('%s', (viewer) => {
  test("counts every pile, and sees only their side's hands and Extra Decks", () => {
    const seen = duel.seenBy(viewer);
    for (const seat of SEATS) {
      const { hand, deck, extraDeck } = seen.players[seat];
      const privy = PRIVY[viewer].includes(seat[0]);
      expect([hand, deck, extraDeck].map(({ count }) => count)).toEqual([6, 34, 3]);
      expect([hand, deck, extraDeck].map(({ cards }) => cards.length)).toEqual(privy ? [6, 0, 3] : [0, 0, 0]);
      expect(cardOf(seat[0]).test(JSON.stringify(seen))).toBe(privy);
    }
  });

  test("sees a searched Deck only if it is their side's, whoever searches", () => {
    const { players } = duel.play({ type: 'search', player: 'A1', seat: 'B2' }).seenBy(viewer);
    expect(SEATS.map((seat) => players[seat].deck.cards.length)).toEqual([
      0,
      0,
      0,
      PRIVY[viewer].includes('B') ? 34 : 0,
    ]);
  });

  test('cannot tell two orders of a Deck apart, even in a search', () => {
    const search = { type: 'search', player: 'A1' };
    const shuffle = (seat) => ({ type: 'shuffle', player: 'A1', seat });
    const pairs = [
      [duel.play(shuffle('A1')), duel.play(shuffle('B1'))],
      [duel.play(search, shuffle('B1')), duel.play(shuffle('B1'), search)],
    ];
    for (const [one, other] of pairs) {
      expect(deckOrder(one, 'A1')).not.toEqual(deckOrder(other, 'A1'));
      expect(one.seenBy(viewer)).toEqual(other.seenBy(viewer));
    }
  });
});

test("an opponent's view is the same whatever the other team was dealt", () => {
  const swapped = dealtTagStage({ teams: teamsWith({ A1: deckOf('A2'), A2: deckOf('A1') }) }).to('main1');
  expect(swapped.seenBy('B1')).toEqual(duel.seenBy('B1'));
  expect(dealt({ seed: 'one' }).seenBy('spectator')).toEqual(dealt({ seed: 'two' }).seenBy('spectator'));
});

test('everyone sees a face-up card in an Extra Deck', () => {
  const [{ id, face }] = hand(duel, 'A1');
  const after = duel.play(move('A1', id, 'extra-deck', { faceUp: true }));
  expect(after.seenBy('spectator').players.A1.extraDeck).toMatchObject({ count: 4, cards: [{ face }] });
});

test("an opponent's hidden card cannot be named by its id", () => {
  for (const id of [hand(duel, 'B1')[0].id, idOf(duel, 'B1 Xyz')]) {
    expect(duel.refusal({ type: 'reveal', player: 'A1', card: id })).toEqual(refused('invalid-card', 'unknown-card'));
  }
});

describe('no event names a hidden card', () => {
  const holding = duel.play(draw('A1', 33), { type: 'search', player: 'A1', seat: 'A2' });
  const id = (name) => idOf(holding, `A1 ${name}`);
  const [searched] = holding.view.players.A2.deck.cards;
  const set = holding.play({ type: 'normal-summon', player: 'A1', card: id('Brawler'), set: true });
  const monster = set.view.players.A1.monsters[0].id;

  test.each([
    ['a draw', holding, draw('A1')],
    ["the turn's draw", dealt(), endTurn('A1')],
    ['a Set monster', holding, { type: 'normal-summon', player: 'A1', card: id('Brawler'), set: true }],
    ['a Set Trap', holding, { type: 'set-card', player: 'A1', card: id('Trap') }],
    ['a face-down summon', holding, { type: 'special-summon', player: 'A1', card: { top: 'A1' }, position: 'set' }],
    ['a searched card', holding, move('A1', searched.id, 'hand')],
    ['a card put back', holding, move('A1', id('Giant'), 'deck')],
    ['a random card put back', holding, move('A1', { random: 'B1' }, 'deck')],
    ['a card banished face-down', holding, move('A1', id('Xyz'), 'banished', { faceUp: false })],
    ['a Set monster returned', set, move('B1', monster, 'hand')],
    ['a Set monster taken', set, { type: 'change-control', player: 'B1', card: monster }],
    ['an elimination', set, concede('A1')],
  ])('%s', (_, before, action) => {
    const { events, view } = before.play(action);
    const told = JSON.stringify([events, events.map((event) => describeEvent(event, view))]);
    expect(told).toMatch(/"drew"|"card-moved"/);
    expect(told).not.toMatch(cardOf('AB'));
    expect(told).not.toMatch(/"face":\{/);
    for (const { players } of [before.view, view]) {
      const held = Object.values(players).flatMap(({ hand, deck, extraDeck }) => [hand, deck, extraDeck]);
      expect(held.flatMap(({ cards }) => cards).filter((card) => told.includes(`"${card.id}"`))).toEqual([]);
    }
  });
});
