import { attack, card, defineFighter, knockOut, parseFighter } from 'tag-team-rules/tag-team';
import { expect, test } from 'vitest';
import { foe, mate, second } from '../support/sparring.js';
import { table } from '../support/table.js';

const fencer = (board, extras) =>
  defineFighter({
    id: 'fencer',
    name: 'Fencer',
    power: 2,
    health: { max: 12 },
    cards: [card('epee', 'Épée', 10, [attack()], { starting: true, ...extras })],
    ...board,
  });

test('a card keeps the id that it is given', () => {
  expect(fencer().cards).toEqual([
    { id: 'fencer/epee', name: 'Épée', copies: 10, effects: [attack()], starting: true },
  ]);
});

test.each([{ art: ['a.png', null] }, null, 0, ''])('meta %j and provisional are kept through JSON', (meta) => {
  const provisional = 'Her token is left out.';
  const { fighter } = parseFighter(JSON.stringify(fencer({ meta, provisional }, { meta })));
  expect([fighter.meta, fighter.cards[0].meta, fighter.provisional]).toEqual([meta, meta, provisional]);
});

test("meta is copied, and the app's own object is left unfrozen", () => {
  const meta = { tags: ['fast'] };
  const fighter = fencer({ meta }, { meta });
  meta.tags.push('changed');
  for (const kept of [fighter.meta, fighter.cards[0].meta]) {
    expect(kept).toEqual({ tags: ['fast'] });
    expect(Object.isFrozen(kept.tags)).toBe(true);
  }
});

test('meta is never read as effects', () => {
  const meta = { type: 'cancel', effects: [knockOut('you'), { type: 'unleash', bag: 'missing' }] };
  const fighter = fencer({ meta }, { meta });
  const after = table([fighter, mate], [foe, second]).play('fencer/epee', 'foe/attack');
  expect([after.of(fighter).hp, after.of(foe).hp, after.result]).toEqual([9, 18, null]);
});
