// Under `as`, a seat cannot take or uncover a card that it does not see in the other team's Deck, hand or Extra Deck.
import { describe, expect, test } from 'vitest';
import { dealtTagStage } from '../support/dealt.js';
import { tagStage } from '../support/duel.js';

const duel = dealtTagStage().to('main1').play({ type: 'make-token', player: 'A1' });
const host = duel.view.players.A1.monsters[0].id;

const picksFrom = (seat) => [{ top: seat }, { bottom: seat }, { random: seat }, { random: seat, from: 'extra-deck' }];
const playsOn = (seat) => [
  { type: 'excavate', seat, count: 3 },
  ...picksFrom(seat).flatMap((card) => [
    { type: 'reveal', card },
    { type: 'special-summon', card },
    { type: 'attach', card, to: host },
    { type: 'move', card, to: 'graveyard' },
    { type: 'move', card, to: 'banished', faceUp: false },
    { type: 'move', card, to: 'hand', seat: 'A1', byEffect: true },
  ]),
];

/** The code with which a remote player is refused, on which `check` must agree. */
function verdict(table, player, fields) {
  const action = { ...fields, player, step: table.view.step };
  const error = table.refusal(action, { as: player });
  expect(table.check(player, action).error).toEqual(error);
  return error?.code ?? 'legal';
}

describe.each(['B1', 'B2'].flatMap(playsOn))('%j', (play) => {
  test('is not allowed from the other team', () => {
    expect(verdict(duel, 'A1', play)).toBe('not-allowed');
  });

  test('is accepted from that team, from the referee and from a trusted caller', () => {
    const correction = { type: 'correction', play: { ...play, player: 'A1' }, step: duel.view.step };
    expect(verdict(duel, 'B1', play)).toBe('legal');
    expect(duel.refusal(correction, { as: 'referee' })).toBeUndefined();
    expect(duel.refusal({ ...play, player: 'A1' })).toBeUndefined();
  });
});

test('a card that the seat sees can be taken', () => {
  const shown = duel.play({ type: 'show', player: 'B1', zone: 'hand' }, { type: 'excavate', player: 'B1', count: 1 });
  const { hand, deck } = shown.seenBy('A1').players.B1;
  for (const card of [hand.cards[0].id, { random: 'B1' }, deck.cards[0].id]) {
    expect(verdict(shown, 'A1', { type: 'move', card, to: 'graveyard' })).toBe('legal');
  }
  expect(verdict(shown, 'A1', { type: 'excavate', seat: 'B1', count: 2 })).toBe('not-allowed');
});

test.each([
  ['hand', 'extra-deck'],
  ['extra-deck', 'hand'],
])('showing the %s opens that pile, and not the %s', (shown, hidden) => {
  const showing = duel.play({ type: 'show', player: 'B1', zone: shown });
  const take = (from) => verdict(showing, 'A1', { type: 'move', card: { random: 'B1', from }, to: 'graveyard' });
  expect([take(shown), take(hidden)]).toEqual(['legal', 'not-allowed']);
});

test.each(['draw', 'shuffle', 'search'])('making the other team %s shows the seat nothing, and is allowed', (type) => {
  expect(verdict(duel, 'A1', { type, seat: 'B1' })).toBe('legal');
  const { hand, deck } = duel.play({ type, player: 'A1', seat: 'B1' }).seenBy('A1').players.B1;
  expect([hand.cards, deck.cards]).toEqual([[], []]);
});

test('without decks the engine holds no such secret', () => {
  expect(verdict(tagStage(), 'A1', { type: 'excavate', seat: 'B1', count: 3 })).toBe('legal');
});
