import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJson, sizeOf } from '../../src/core/json.js';

const ROOMY = { characters: Infinity, values: Infinity, depth: Infinity };
const outcome = (input, limits) => readJson(input, { ...ROOMY, ...limits }).code ?? 'ok';

describe.each([
  ['[ ]', 0, 1],
  ['[[],{}]', 2, 2],
  ['{"a":[1,2],\r\n\t"b":{"c":[null]}}', 6, 3],
  ['["[,{","\\",","\\\\",""]', 4, 1],
])('%j', (text, values, depth) => {
  it(`holds ${values} values`, () => {
    const value = JSON.parse(text);
    expect(sizeOf(value)).toEqual({ characters: JSON.stringify(value).length, values });
    expect(outcome(text, { values })).toBe('ok');
    expect(outcome(`[${text}]`, { values })).toBe('too-large');
  });

  it(`is ${depth} levels deep`, () => {
    expect(outcome(text, { depth })).toBe('ok');
    expect(outcome(`\ufeff ${text}`, { depth: depth - 1 })).toBe('too-large');
  });
});

it('leaves undefined properties out of a size, as the text does', () => {
  expect(sizeOf({ a: undefined, b: [undefined] })).toEqual({ characters: '{"b":[null]}'.length, values: 2 });
});

it('holds text and the value parsed from it to the same limits', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(fc.jsonValue()), fc.nat(12), fc.nat(4), fc.nat(2), (value, values, depth, indent) => {
      const expected = outcome(value, { values, depth });
      seen.add(expected);
      expect(outcome(JSON.stringify(value, null, indent), { values, depth })).toBe(expected);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(seen).toEqual(new Set(['ok', 'too-large']));
});

// The text is cut short, so JSON.parse could only call it invalid.
it.each([
  ['depth', '[[[', '[', { depth: 3 }],
  ['values', '[0,0,0', ',0', { values: 3 }],
  ['arrays and objects', '[{},[]', ',{}', { containers: 3 }],
  ['different keys', '[{"a":"x:","b":0},{"a":"y"', ',"c":0', { distinctKeys: 2 }],
  ['items in one array', `[0${',0'.repeat(2_499_999)}`, ',0', {}],
  ['keys in one object', `{"a":0${',"a":0'.repeat(499_999)}`, ',"a":0', {}],
])('refuses text past the limit of %s before parsing it', (_, atLimit, more, limits) => {
  expect(outcome(atLimit, limits)).toBe('invalid-json');
  expect(outcome(atLimit + more, limits)).toBe('too-large');
});

it.each(['a,b,c,[[[', '{} [[[,,,', '["never closed,,,[[['])('calls %j invalid, and not too large', (text) => {
  expect(outcome(text, { values: 1, depth: 1 })).toBe('invalid-json');
});
