import { expect, it } from 'vitest';
import { validate } from '../../../src/core/schema.js';
import { actionSchema, readUsualBuild } from '../../../src/tag-team/game/actions.js';

const usual = { type: 'build', player: 1, card: 'joan/holy-shield', position: 2, step: 3 };
const values = [undefined, null, true, -1, 0, 1, 2, 0.5, NaN, 2 ** 53, '', '1', 'build', 'lead', [], {}];
const texts = ['x'.repeat(200), 'x'.repeat(201)];

it('the short cut for a usual Build takes it, as a copy', () => {
  expect(readUsualBuild(usual)).toEqual(usual);
  expect(readUsualBuild(usual)).not.toBe(usual);
});

it('the short cut takes nothing that the schema refuses or reads otherwise', () => {
  const inputs = [...Object.keys(usual), 'bottom', 'extra'].flatMap((field) => {
    const { step, ...stepless } = usual;
    return [...values, ...texts].flatMap((value) => [usual, stepless].map((base) => ({ ...base, [field]: value })));
  });
  const taken = [...inputs, ...values].filter(readUsualBuild);
  expect(taken.length).toBeGreaterThan(10);
  for (const input of taken)
    expect(validate(actionSchema(), input)).toEqual({ ok: true, value: readUsualBuild(input) });
});
