import { expect, test } from 'vitest';
import { sizeOf } from '../../src/core/json.js';

test.each([
  ['0', 0],
  ['[]', 0],
  ['[[],{}]', 2],
  ['{"a":[1,2],"b":{"c":null}}', 5],
  ['["[,{","\\",","\\\\",""]', 4],
])('%s holds %i values', (text, values) => {
  expect(sizeOf(JSON.parse(text))).toEqual({ characters: text.length, values });
});
