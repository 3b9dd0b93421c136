import { baseSet, bodvar, golem, joan, milady, shango } from 'tag-team-rules/fighters';
import {
  createGame,
  editPosition,
  positionOf,
  previewRound,
  reducer,
  resolveTurn,
  view,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { accepted } from '../support/play-out.js';
import { table } from '../support/table.js';

const state = createGame({
  teams: [
    [milady, golem],
    [bodvar, shango],
  ],
  seed: 's',
  start: {
    fightDecks: [
      ['milady/dressed-to-kill', 'golem/fist-of-clay'],
      ['bodvar/enrage', 'shango/cauterize'],
    ],
  },
  fixed: { buildDecks: [['golem/fist-of-clay', 'milady/checkmate', 'golem/reanimation'], []] },
});
const seen = view(state, 0);
const build = (card, position = 2) => ({ type: 'build', player: 0, card, position });
const hpOf = ({ fighters }) => fighters.flat().map(({ hp }) => hp);
const fist = build('golem/fist-of-clay');

describe('previewRound', () => {
  it("without a guess, has the rival's new card lie last and do nothing", () => {
    const preview = accepted(previewRound(seen, fist));
    expect(hpOf(preview)).toEqual([16, 25, 10, 14]);
    expect(preview.events.findLast(({ type }) => type === 'turn-ended').cards[1]).toBe('bodvar/unknown');
  });

  it('plays a guess where it is put', () => {
    const preview = previewRound(seen, fist, { rival: { card: 'bodvar/berserk', position: 0 } });
    // The first Fist now meets Bödvar, whom Cauterize then Heals.
    expect(hpOf(preview)).toEqual([13, 25, 11, 14]);
  });

  it('asks for chance', () => {
    const checkmate = build('milady/checkmate');
    expect(previewRound(seen, checkmate).needs).toMatchObject({ fighter: 'milady', bag: 'schemes' });
    const preview = accepted(previewRound(seen, checkmate, { answers: ['all-take-1'] }));
    expect([hpOf(preview), preview.revealed]).toEqual([[15, 24, 10, 13], { 'milady/schemes': ['all-take-1'] }]);
  });

  it('still works for a player who has answered', () => {
    expect(previewRound(view(reducer(state, fist), 0), fist)).toEqual(previewRound(seen, fist));
  });

  it.each([
    [view(state, 'spectator'), fist, {}, 'invalid-state', /player's view/],
    [state, fist, {}, 'invalid-view', /not a view/],
    [seen, build('golem/self-sacrifice'), {}, 'invalid-card', /not drawn/],
    [seen, build('golem/fist-of-clay', 3), {}, 'invalid-action', /from 0/],
    [seen, { type: 'concede', player: 0 }, {}, 'invalid-action', /Only a Build/],
    [seen, fist, { rival: { card: 'shango/cauterize', position: 0 } }, 'invalid-card', /no "shango\/cauterize" left/],
    [seen, fist, { rival: { card: 'bodvar/berserk', position: 3 } }, 'invalid-action', /from 0 to 2/],
  ])('refuses bad input %#', (from, action, options, code, message) => {
    expect(previewRound(from, action, options).error).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

it('positionOf refuses a draft, and a game that is over', () => {
  expect(positionOf(view(createGame({ draft: { roster: baseSet }, seed: 's' }), 0)).error.code).toBe('invalid-state');
  expect(positionOf(view(reducer(state, { type: 'concede', player: 0 }), 0)).error.code).toBe('game-over');
});

describe('editPosition', () => {
  const { position } = table([joan, golem], [bodvar, shango]).play('golem/reanimation', 'shango/aflame');

  it('keeps all that it is not told', () => {
    const edited = accepted(editPosition(position, { golem: { power: 4 }, shango: { hp: 9 } }));
    expect([edited.doubled, edited.fighters[0][1].counters.aflame, edited.events]).toEqual([[true, false], 1, []]);
    expect(hpOf(resolveTurn(edited.position, { cards: ['golem/fist-of-clay', 'shango/cauterize'] }))[3]).toBe(1);
  });

  it.each([
    [{ milady: { hp: 1 } }, 'milady'],
    [{ joan: { hp: 19 } }, 'joan.hp'],
    [{ joan: { counters: { aflame: 6 } } }, 'joan.counters.aflame'],
    [{ joan: { health: 3 } }, 'joan.health'],
  ])('refuses %j', (edits, path) => {
    expect(editPosition(position, edits).error).toMatchObject({ code: 'invalid-setup', path });
  });
});
