import fc from 'fast-check';
import { engine as tagTeam } from 'tag-team-rules/tag-team';
import { describe } from 'vitest';
import { conformsToEngine } from './suite.js';
import { shipped } from '../tag-team/support/shipped.js';

describe('Tag Team', () => {
  const seed = fc.nat().map((n) => `secret-seed-${n}`);
  const teams = fc.shuffledSubarray(shipped, { minLength: 4, maxLength: 4 });
  const mode = fc.constantFrom('standard', 'competitive');
  conformsToEngine(tagTeam, {
    setups: fc.oneof(
      fc.tuple(teams, seed).map(([[a, b, c, d], seed]) => ({
        teams: [
          [a, b],
          [c, d],
        ],
        seed,
      })),
      fc.tuple(mode, seed).map(([mode, seed]) => ({ draft: { roster: shipped, mode }, seed })),
    ),
    onlookers: ['spectator'],
    games: 12,
    moves: 30,
    hasSimultaneousQuestions: true,
  });
});
