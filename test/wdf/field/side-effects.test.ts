// What a play must leave alone: a pile that is being shown, and what sort of card its details may describe.
import { describeEvent } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { dealtTagStage } from '../support/dealt.js';
import { byName, main, reason, sheep } from './support.js';

const table = byName(dealtTagStage().to('main1'));

describe.each([
  ['hand', 'hand', 6],
  ['extra-deck', 'extraDeck', 3],
])('[ruling] a shown %s stays shown', (zone, pile, count) => {
  const seen = (duel) => duel.seenBy('B1').players.A1[pile].cards;

  test('when a Token is made', () => {
    expect(seen(table.do('show', { zone }).do('make-token'))).toHaveLength(count);
  });

  test('when a Token vanishes on its way there', () => {
    const shown = table.do('make-token', { details: sheep }).do('show', { zone });
    expect(seen(shown.do('move', { card: 'Sheep', to: zone }))).toHaveLength(count);
  });
});

test('a card is discarded by whoever held it, not by its owner', () => {
  const { id, face } = table.view.players.B1.hand.cards[0];
  const given = table.do('move', { player: 'B1', card: id, to: 'hand', seat: 'A1', byEffect: true });
  const card = given.view.players.A1.hand.cards.find(({ owner }) => owner === 'B1').id;
  const after = given.do('discard', { card });
  expect(describeEvent(after.eventsOf('card-moved')[0], after.view)).toBe(
    `Ann discarded ${face.name} for the hand limit.`,
  );
});

describe.each([
  [2, 'token-kind', 'link-position'],
  [1, undefined, undefined],
])("[base] under rules version %i, a play's details", (rulesVersion, ofToken, ofLink) => {
  const duel = main({ rulesVersion })
    .do('make-token', { details: sheep })
    .with('A1', { name: 'Guard' }, { position: 'defense' });

  test('that call a Token a Spell', () => {
    const play = { card: 'Sheep', details: { kind: 'spell' } };
    expect(reason(duel, 'activate', play)).toBe(ofToken);
    expect(reason(duel, 'change-position', { ...play, position: 'attack', byEffect: true })).toBe(ofToken);
  });

  test('that call a defending monster a Link Monster', () => {
    const play = { card: 'Guard', details: { kind: 'link-monster' } };
    expect(reason(duel, 'activate', play)).toBe(ofLink);
    expect(reason(duel, 'change-position', { ...play, position: 'attack', byEffect: true })).toBeUndefined();
  });
});
