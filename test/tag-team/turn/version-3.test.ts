import { bodvar, joan, milady, mordred } from 'tag-team-rules/fighters';
import { card, count, createGame, damage, defineFighter, minus, setHp } from 'tag-team-rules/tag-team';
import { expect, test } from 'vitest';
import { dummy, playing } from '../game/play.js';
import { duel } from '../support/homebrew.js';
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

const gameUnder = (rulesVersion, fighter) =>
  playing(
    createGame({
      teams: [
        [fighter, mate],
        [foe, second],
      ],
      seed: 'seed',
      rulesVersion,
    }),
  );

test.each([
  [3, { winner: 1, reason: 'defeat-condition' }],
  [2, null],
])(
  'under version %i, a game whose Fighter begins with enough tokens to be defeated has the result %j',
  (version, result) => {
    const doomed = dummy('doomed', [], { tokens: [{ id: 'doom', supply: 1, start: 1, defeat: { at: 1 } }] });
    expect(gameUnder(version, doomed).see().result).toEqual(result);
  },
);

test('under version 2, a marker that begins above its maximum stays there while nothing moves', () => {
  const fighter = cursed(8);
  // The Starting Cards do nothing, so the first round has no move.
  const idle = gameUnder(2, fighter).lead();
  expect(idle.turns().map(({ fighters }) => fighters[0][0].hp)).toEqual([20, 20]);
});

test('a Fighter whose maximum begins at 0 loses at once', () => {
  expect(tableUnder(3)([cursed(20), mate], [foe, second]).result).toEqual({ winner: 1, reason: 'ko' });
});

test.each([
  [3, 0],
  [2, 1],
])('under version %i, putting a marker on its own space logs %i events', (rulesVersion, length) => {
  expect(duel([setHp(20)], [], { rulesVersion }).eventsOf('marker-placed')).toHaveLength(length);
});

test.each([2, 3])('under version %i, a marker on or below its maximum is not lowered to it', (rulesVersion) => {
  const after = duel([damage(1, 'opponent')], [], { hero: { maxHp: 20 }, mate: { maxHp: 25 }, rulesVersion });
  expect(after.eventsOf('marker-placed')).toEqual([]);
});
