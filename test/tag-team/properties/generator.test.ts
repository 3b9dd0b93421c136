import fc from 'fast-check';
import { expect, it } from 'vitest';
import { published } from '../../schemas/published.js';
import { homebrewFighter } from '../support/arbitraries.js';

const nodesOf = (node) => (typeof node === 'object' && node ? [node, ...Object.values(node).flatMap(nodesOf)] : []);

it('homebrew Fighters use every type and every field of the published schema that the rules read', () => {
  const drawn = new Set();
  for (const node of nodesOf(fc.sample(homebrewFighter('brew'), 150))) {
    for (const [field, value] of Object.entries(node)) if (value !== false) drawn.add(`${node.type ?? ''}.${field}`);
  }
  const fields = nodesOf(published('tag-team/fighter')).flatMap(({ properties = {} }) =>
    Object.keys(properties).map((field) => `${properties.type?.const ?? ''}.${field}`),
  );
  expect(fields).toContain('attack.unblockable');
  expect([...new Set(fields)].filter((field) => !drawn.has(field)).sort()).toEqual(['.meta', '.provisional']);
});
