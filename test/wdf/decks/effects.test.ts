import { describe, expect, test } from 'vitest';
import { dealt, dealtTagStage } from '../support/dealt';
import { tagStage } from '../support/duel';
import { refused } from '../support/refused.js';
import { concede } from '../support/table-talk';
import { counts, deckOrder, draw, emptyDeck, hand, idOf, move, namesOf, ruling } from './piles';

const duel = dealtTagStage().to('main1');
const order = deckOrder(duel, 'A1');
const reveal = (card) => ({ type: 'reveal', player: 'A1', card });
const search = (seat) => ({ type: 'search', player: 'A1', seat });
const shuffle = (seat) => ({ type: 'shuffle', player: 'A1', seat });
const special = (card, rest) => ({ type: 'special-summon', player: 'A1', card, ...rest });

describe('the top card', () => {
  test("of any Deck can be sent to its owner's Graveyard", () => {
    const [top, ...rest] = deckOrder(duel, 'A1', 'B2');
    const after = duel.play(move('A1', { top: 'B2' }, 'graveyard'));
    expect(namesOf(after.view.teams.B.graveyard)).toEqual([top]);
    expect(deckOrder(after, 'A1', 'B2')).toEqual(rest);
  });

  test('can be shown, and stays', () => {
    const after = duel.play(reveal({ top: 'A1' }));
    expect(after.events).toMatchObject([
      { type: 'revealed', card: null, face: { name: order[0] }, at: { zone: 'deck' } },
    ]);
    expect(deckOrder(after, 'A1')).toEqual(order);
  });

  test('is the last one put back, unless that went to the bottom', () => {
    const [{ id, face }] = hand(duel, 'A1');
    expect(deckOrder(duel.play(move('A1', id, 'deck')), 'A1')).toEqual([face.name, ...order]);
    expect(deckOrder(duel.play(move('A1', id, 'deck', { bottom: true })), 'A1')).toEqual([...order, face.name]);
  });

  test('is not in the hand', () => {
    expect(duel.refusal({ type: 'set-card', player: 'A1', card: { top: 'A1' } })).toEqual(
      refused('invalid-card', 'not-in-hand', { player: 'A1' }),
    );
  });
});

describe('a random card', () => {
  test('leaves the hand that was named', () => {
    const after = duel.play(move('A1', { random: 'B1' }, 'graveyard'));
    expect(counts(after, 'hand')).toEqual([6, 6, 5, 6]);
    expect(namesOf([...hand(after, 'B1'), ...after.view.teams.B.graveyard]).sort()).toEqual(
      namesOf(hand(duel, 'B1')).sort(),
    );
  });

  test('can be any in the hand, and is the same for the same step', () => {
    const pick = reveal({ random: 'B1' });
    let now = duel;
    const picked = Array.from({ length: 50 }, () => (now = now.play(pick)).events[0].face.name);
    expect(new Set(picked)).toEqual(new Set(namesOf(hand(duel, 'B1'))));
    expect(duel.play(pick).events[0].face.name).toBe(picked[0]);
  });

  test('cannot be summoned with materials from a hand, since it might be one of them', () => {
    const materials = [idOf(duel, 'A1 Xyz'), hand(duel, 'A1')[0].id];
    expect(duel.refusal(special({ random: 'A1' }, { materials }))).toEqual(
      refused('invalid-card', 'unseen-with-materials'),
    );
    expect(duel.refusal(special({ top: 'A1' }, { materials }))).toBeUndefined();
    expect(duel.refusal(special(hand(duel, 'A1')[1].id, { materials }))).toBeUndefined();
  });
});

test('an empty pile has no card to pick, nor has a duel without decks', () => {
  const bare = emptyDeck(duel, 'A1', 'B1', 0);
  expect(bare.refusal(reveal({ top: 'B1' }))).toEqual(
    refused('invalid-card', 'empty-pile', { seat: 'B1', zone: 'deck' }),
  );
  expect(bare.refusal(reveal({ random: 'B1' }))).toEqual(
    refused('invalid-card', 'empty-pile', { seat: 'B1', zone: 'hand' }),
  );
  for (const card of [{ top: 'B1' }, { random: 'B1' }]) {
    expect(tagStage().refusal(reveal(card))).toEqual(refused('invalid-card', 'no-decks'));
  }
});

test('a card shown from the hand is named in the event, and stays hidden in views', () => {
  const [{ id, face }] = hand(duel, 'A1');
  const after = duel.play(reveal(id));
  const at = { zone: 'hand', seat: 'A1', slot: null };
  expect(after.events).toEqual([{ type: 'revealed', player: 'A1', card: null, face, at }]);
  expect(after.seenBy('B1').players).toEqual(duel.seenBy('B1').players);
});

test('a shuffle reorders one Deck, anew each time', () => {
  const once = duel.play(shuffle());
  const orders = [duel, once, once.play(shuffle())].map((each) => deckOrder(each, 'A1'));
  expect(once.events).toEqual([{ type: 'shuffled', player: 'A1' }]);
  expect(new Set(orders.map(String)).size).toBe(3);
  expect(orders[1].toSorted()).toEqual(order.toSorted());
  expect(deckOrder(duel.play(shuffle('B2')), 'A1')).toEqual(order);
  expect(deckOrder(duel.play(shuffle('B2')), 'A1', 'B2')).not.toEqual(deckOrder(duel, 'A1', 'B2'));
});

describe('a search', () => {
  const searching = duel.play(search());
  const listed = searching.view.players.A1.deck.cards;

  test('lists the Deck by name, and shuffles it', () => {
    expect(searching.events).toEqual([{ type: 'searched', player: 'A1' }]);
    expect(namesOf(listed)).toEqual(order.toSorted());
    expect(deckOrder(searching, 'A1')).not.toEqual(order);
    expect([order.toSorted(), order.toSorted().reverse()]).not.toContainEqual(deckOrder(searching, 'A1'));
  });

  test('lets a card be taken by its id', () => {
    const after = searching.play(move('A1', listed[7].id, 'hand'));
    expect(hand(after, 'A1').at(-1).face).toEqual(listed[7].face);
    expect(after.view.players.A1.deck).toEqual({ count: 33, cards: listed.toSpliced(7, 1) });
  });

  test("ends with a shuffle or the turn's end", () => {
    const shuffled = searching.play(shuffle());
    for (const { view } of [shuffled, searching.endTurns()]) expect(view.players.A1.deck.cards).toEqual([]);
    expect(shuffled.refusal(move('A1', listed[0].id, 'hand')).code).toBe('invalid-card');
    expect(searching.play(shuffle('A2')).to('end').view.players.A1.deck.cards).toEqual(listed);
  });
});

describe("an eliminated player's cards", () => {
  const [monster, trap] = hand(duel, 'B1').map(({ id }) => id);
  const before = duel.play(
    { ...special(monster), player: 'B1' },
    move('B1', trap, 'spell-trap', { faceUp: false }),
    move('B1', { top: 'B1' }, 'graveyard'),
  );
  const out = before.play(concede('B1'));
  const none = { count: 0, cards: [] };

  test('leave play, except in the shared zones', () => {
    expect(out.view.players.B1).toMatchObject({ hand: none, deck: none, extraDeck: none, outOfPlay: 43 - 2 });
    expect(out.view.teams.B).toEqual({ ...before.view.teams.B, active: 'B2', lp: 8000 });
  });

  test('are out of reach', () => {
    for (const action of [draw('A1', 1, 'B1'), search('B1'), shuffle('B1')]) {
      expect(out.refusal(action)).toEqual(refused('invalid-target', 'seat-eliminated', { seat: 'B1' }));
    }
    for (const card of [{ top: 'B1' }, { random: 'B1' }, hand(before, 'B1')[0].id]) {
      expect(out.refusal({ ...reveal(card), player: 'B2' }).code).toBe('invalid-card');
    }
  });

  test.each(['hand', 'deck'])('leave play if they would return to the %s', (to) => {
    const after = out.play(move('A1', out.view.teams.B.graveyard[0].id, to));
    expect(after.events).toMatchObject([{ to: { zone: 'out', seat: 'B1' } }]);
    expect(after.view.players.B1.outOfPlay).toBe(42);
  });

  test('come back with them as they were, but for their monsters', () => {
    const back = out.play(ruling({ lp: { B1: 500 } }));
    const monsters = [null, null, null, null, null];
    expect(back.view.players.B1).toEqual({ ...before.view.players.B1, lp: 500, monsters, outOfPlay: 1 });
    expect(deckOrder(back, 'A1', 'B1')).toEqual(deckOrder(before, 'A1', 'B1'));
  });

  test('include none from a draw that failed', () => {
    const back = dealt().play(draw('A1', 36, 'B2'), ruling({ lp: { B2: 8000 } }));
    expect(back.view.players.B2).toEqual(dealt().view.players.B2);
  });
});
