import fc from 'fast-check';
import { expect, it } from 'vitest';
import { published } from '../../schemas/published.js';
import { choices, homebrewFighter, homebrewRoster, teamsSetup } from '../support/arbitraries.js';
import { storedFighter } from '../support/homebrew.js';
import { playOut } from '../support/play-out.js';
import { holds } from './support/holds.js';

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

const emptied = (field, value) => (node) => (node[field] === value ? { ...node, effects: [] } : node);

/** Each function takes one ability out of a part of a definition. */
const REMOVALS = {
  'a turn-end passive': emptied('on', 'turn-end'),
  'an attacked passive': emptied('on', 'attacked'),
  'opponent-blocks': emptied('trigger', 'opponent-blocks'),
  'opponent-heals': emptied('trigger', 'opponent-heals'),
  armor: (node) => ('armor' in node ? { ...node, armor: 0 } : node),
  'hp-lost': (node) => (node.type === 'hp-lost' ? 0 : node),
};

it('games between homebrew Fighters would go differently without each passive, trigger, armor and hp-lost', () => {
  const floors = Object.fromEntries(Object.keys(REMOVALS).map((name) => [name, 3]));
  holds(fc.noBias(fc.tuple(teamsSetup(homebrewRoster), choices)), { runs: 80, floors }, ([setup, choices], hit) => {
    const eventsOf = (teams) =>
      JSON.stringify(playOut({ ...setup, teams }, choices).frames.map(({ events }) => events));
    const played = eventsOf(setup.teams);
    for (const [name, remove] of Object.entries(REMOVALS)) {
      const revive = (_, node) => (typeof node === 'object' ? remove(node) : node);
      const teams = JSON.parse(JSON.stringify(setup.teams), revive).map((team) => team.map(storedFighter));
      hit(name, eventsOf(teams) !== played);
    }
    expect(eventsOf(setup.teams.map((team) => team.map(storedFighter)))).toBe(played);
  });
}, 60_000);
