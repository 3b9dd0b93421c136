// Faults that fuzzing found, each cut down to its smallest case.
import { play, replay, startMatch } from 'tag-team-rules';
import { createGame, engine, parseState, reducer } from 'tag-team-rules/tag-team';
import { expect, it } from 'vitest';
import { foe, hero, mate, second } from '../tag-team/support/sparring.js';
import { create, HUGE_TEXT, replaced, safely, sparse } from './support/junk.js';

const setup = {
  teams: [
    [hero, mate],
    [foe, second],
  ],
  seed: 'found',
};
const lead = { type: 'lead', player: 0, fighter: 'hero' };

it('refuses a save whose step is further on than its game', () => {
  expect(parseState({ ...createGame(setup), step: 1000 }).error).toMatchObject({ code: 'invalid-state', path: 'step' });
});

it('refuses a save in which a Starting Card has lost its star', () => {
  const state = [lead, { type: 'lead', player: 1, fighter: 'foe' }].reduce(reducer, createGame(setup));
  // Card 0 is the first Fighter's Starting Card, and card 1 the same card without its star.
  const { error } = parseState(replaced(state, ['decks', 0, 'fightDeck', 0], 1));
  expect(error).toMatchObject({ code: 'invalid-state', path: 'decks[0]' });
});

it('does not record an action whose fields are inherited, which could not be replayed', () => {
  expect(play(engine, startMatch(engine, setup), Object.create(lead)).error.code).toBe('invalid-action');
});

it('counts a string each time that a value uses it', () => {
  const match = startMatch(engine, setup);
  const meta = Array(9000).fill(HUGE_TEXT);
  expect(play(engine, match, lead, { meta }).error.message).toMatch(/longer than the limit of 100000 characters/);
  expect(replay(engine, { ...match.record, entries: [{ action: lead, meta }] }).error.code).toBe('too-large');
});

it('measures a roster before walking it', () => {
  const { error } = safely(() => create(engine, { draft: { roster: sparse() }, seed: '' }));
  expect(error).toMatchObject({ path: 'draft.roster', message: expect.stringMatching(/at most 64 items/) });
});
