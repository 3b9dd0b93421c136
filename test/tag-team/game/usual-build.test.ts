import fc from 'fast-check';
import { expect, test } from 'vitest';
import { validate } from '../../../src/core/schema.js';
import { actionSchema, readUsualBuild } from '../../../src/tag-team/game/actions.js';
import { holds } from '../properties/support/holds.js';

test('the short cut for a usual Build accepts only what the schema does, and reads it the same', () => {
  const odd = fc.constantFrom(undefined, null, -1, 0.5, 2, '', 'x'.repeat(201), 2 ** 53, ['a', 'b']);
  const field = (...usual) => fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...usual) }, odd);
  const required = {
    type: field('build'),
    player: field(0, 1),
    card: field('joan/holy-shield'),
    position: field(0, 3),
  };
  const actions = fc.record(
    { ...required, step: field(0, 7), bottom: odd, extra: odd },
    { requiredKeys: Object.keys(required) },
  );
  holds(fc.noBias(actions), { runs: 2000, floors: { usual: 15, other: 500 } }, (action, hit) => {
    const usual = readUsualBuild(action);
    if (usual) expect(validate(actionSchema(), action)).toEqual({ ok: true, value: usual });
    hit(usual ? 'usual' : 'other');
  });
});
