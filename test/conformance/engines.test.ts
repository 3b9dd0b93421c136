import fc from 'fast-check';
import { baseSet } from 'tag-team-rules/fighters';
import { engine as tagTeam } from 'tag-team-rules/tag-team';
import { engine as wdf } from 'tag-team-rules/wdf';
import { describe } from 'vitest';
import { nextMove, setups } from '../wdf/support/moves.js';
import { conformsToEngine } from './suite.js';

describe('Tag Team', () => {
  const seed = fc.nat().map((n) => `secret-seed-${n}`);
  const teams = fc.shuffledSubarray([...baseSet], { minLength: 4, maxLength: 4 });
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
      fc.tuple(mode, seed).map(([mode, seed]) => ({ draft: { roster: baseSet, mode }, seed })),
    ),
    onlookers: ['spectator'],
    games: 12,
    moves: 30,
    hasSimultaneousQuestions: true,
  });
});

describe('WDF', () => {
  conformsToEngine(wdf, { setups, onlookers: ['spectator', 'referee'], games: 4, moves: 130, nextMove });
});
