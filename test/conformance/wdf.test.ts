import { engine as wdf } from 'tag-team-rules/wdf';
import { describe } from 'vitest';
import { nextMove, setups } from '../wdf/support/moves.js';
import { conformsToEngine } from './suite.js';

describe('WDF', () => {
  conformsToEngine(wdf, { setups, onlookers: ['spectator', 'referee'], games: 4, moves: 130, nextMove });
});
