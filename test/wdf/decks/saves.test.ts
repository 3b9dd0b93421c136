import { parseState } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { dealt, dealtTagStage, SEATS } from '../support/dealt';
import { wrap } from '../support/duel';
import { tag } from '../support/table-talk';
import { deckOrder, discard, draw, hand, move, ruling } from './piles';

const SHUFFLE = { type: 'shuffle', player: 'A1' };
const ordersOf = (duel) => SEATS.map((seat) => deckOrder(duel, 'A1', seat));

function played(start) {
  const seven = start.play(SHUFFLE, draw('A1'), move('A1', { random: 'B2' }, 'graveyard'));
  return seven
    .play(discard('A1', hand(seven, 'A1')[0].id))
    .endTurns()
    .play(tag('B1'), { type: 'search', player: 'B2' }, draw('B2', 99, 'A2'));
}

describe('a saved duel with decks', () => {
  test.each([
    ['with', {}],
    ['without', { cards: undefined }],
  ])('loads and plays on, %s card data', (_, setup) => {
    const duel = played(dealtTagStage(setup)).play(ruling({ rewindTo: 9 }));
    const loaded = parseState(JSON.stringify(duel.state));
    expect(loaded).toEqual({ ok: true, state: duel.state });
    expect(wrap(loaded.state, []).play(SHUFFLE, draw('A1')).state).toEqual(duel.play(SHUFFLE, draw('A1')).state);
  });

  test.each([
    ['a short deck', ({ setup }) => setup.teams.B.players[1].deck.main.pop(), /^setup\.teams\.B\.players\[1\]\.deck$/],
    ['a card gone from the data', ({ setup }) => setup.cards.shift(), /^setup\.teams\.A\.players\[0\]\.deck$/],
  ])('is refused with %s', (_, change, path) => {
    const save = JSON.parse(JSON.stringify(dealt().state));
    change(save);
    expect(parseState(save).error).toMatchObject({ code: 'invalid-state', path: expect.stringMatching(path) });
  });
});

describe('a rewind', () => {
  const start = dealtTagStage();
  const later = played(start);

  test.each([
    ['a ruling', ruling()],
    ['a late penalty', { type: 'penalize', team: 'B', reason: 'Seen late' }],
  ])('by %s restores every hand and the order of every Deck', (_, action) => {
    const back = later.play({ ...action, rewindTo: start.view.step });
    expect(back.view.players).toEqual(start.view.players);
    expect(back.view.teams.B.graveyard).toEqual([]);
    expect(back.eventsOf('drew')).toEqual([]);
    expect(ordersOf(back)).toEqual(ordersOf(start));
  });

  test('to step 0 gives the same deal', () => {
    const back = later.play(ruling({ rewindTo: 0 }));
    expect(back.view.players).toEqual(dealt().view.players);
    expect(ordersOf(back)).toEqual(ordersOf(dealt()));
  });

  test('to the window takes back the draw, and the same card comes again', () => {
    const window = start.endTurns();
    const back = window.to('draw').play(ruling({ rewindTo: window.view.step }));
    expect(hand(back, 'B1')).toHaveLength(6);
    expect(hand(back.to('draw'), 'B1')).toEqual(hand(window.to('draw'), 'B1'));
  });

  test('keeps a shuffle made before its step, and does not repeat one made after', () => {
    const shuffled = start.play(SHUFFLE);
    expect(ordersOf(later.play(ruling({ rewindTo: shuffled.view.step })))).toEqual(ordersOf(shuffled));
    const again = later.play(ruling({ rewindTo: start.view.step }), SHUFFLE);
    expect(deckOrder(again, 'A1')).not.toEqual(deckOrder(shuffled, 'A1'));
  });
});
