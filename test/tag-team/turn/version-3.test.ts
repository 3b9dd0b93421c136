import { bodvar, joan, milady, mordred } from 'tag-team-rules/fighters';
import { card, count, damage, defineFighter, minus } from 'tag-team-rules/tag-team';
import { expect, test } from 'vitest';
import { foe, mate, second } from '../support/sparring.js';
import { tableUnder } from '../support/table.js';

test.each([
  [3, 4, null],
  [2, 0, { winner: 0, reason: 'ko' }],
])("under version %i, Execution and a Scheme from Milady's track leave the Bear on %i HP", (version, hp, result) => {
  // The Bear survives Execution on 7 HP, but not on the 4 HP that the Scheme's Attack leaves.
  const after = tableUnder(version)(
    [mordred, { fighter: milady, power: 3, counters: { planted: 1 } }],
    [{ fighter: bodvar, form: 'bear', hp: 7, power: 6 }, joan],
  ).play('mordred/execution', 'bodvar/berserk', 'attack-both');
  expect([after.of(bodvar).hp, after.result]).toEqual([hp, result]);
});

const cursed = (curse, setup = []) =>
  defineFighter({
    id: 'cursed',
    name: 'Cursed',
    power: 1,
    health: { max: 20 },
    counters: [{ id: 'curse', max: 20, start: curse }],
    maxHp: minus(20, count('curse')),
    setup,
    cards: [card('wait', 'Wait', 10, [], { starting: true })],
  });

test.each([
  [3, 10],
  [2, 12],
])('under version %i, 2 Damage at setup leave a Fighter with a maximum of 12 on %i HP', (version, hp) => {
  const fighter = cursed(8, [damage(2, 'you')]);
  expect(tableUnder(version)([fighter, mate], [foe, second]).of(fighter).hp).toBe(hp);
});

test('a Fighter whose maximum begins at 0 loses at once', () => {
  expect(tableUnder(3)([cursed(20), mate], [foe, second]).result).toEqual({ winner: 1, reason: 'ko' });
});
