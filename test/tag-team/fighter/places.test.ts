// What a Fighter may say where.
import { afterwards, block, cancel, hp, parseFighter, react, setPower } from 'tag-team-rules/tag-team';
import { expect, it } from 'vitest';
import { hero } from '../support/sparring.js';

const problemsOf = (changes) => parseFighter({ ...hero, ...changes }).problems ?? [];

it.each([block(), cancel(), react('attacked'), afterwards()])("$type belongs on a card's face alone", (effect) => {
  expect(problemsOf({ setup: [effect] })).toMatchObject([{ path: 'setup[0].type' }]);
});

it('an effect without a target cannot read one', () => {
  expect(problemsOf({ setup: [setPower(hp('target'))] })).toMatchObject([{ path: 'setup[0].amount.of' }]);
});

it.each([
  ['constructors', true],
  ['prototypes', true],
  ['a'.repeat(48), true],
  ['a'.repeat(49), false],
  ['rage!', false],
])('the id %s is allowed: %s', (id, isAllowed) => {
  expect(problemsOf({ counters: [{ id, max: 1 }] })).toHaveLength(isAllowed ? 0 : 1);
});

it('a reserved id is refused as that', () => {
  expect(problemsOf({ counters: [{ id: 'constructor', max: 1 }] })[0].message).toContain('reserved');
});
