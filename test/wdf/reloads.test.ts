import { check, parseState } from 'tag-team-rules/wdf';
import { expect, it } from 'vitest';
import { concede, ruling } from './referee/acts.js';
import { tagStage, wrap } from './support/duel.js';

const toGraveyard = { type: 'move', player: 'A1', card: { name: 'Imp' }, to: 'graveyard' };

it('[ruling] loads a duel in which the referee revived a player, set Hot Tags and cleared the result', () => {
  const { state } = tagStage().play(
    concede('B2'),
    concede('B1'),
    ruling({ lp: { B2: 100 }, hotTags: { A: 2 }, result: null }),
  );
  expect(wrap(parseState(JSON.stringify(state)).state, []).view).toMatchObject({
    result: null,
    players: { B1: { eliminated: true }, B2: { lp: 100, eliminated: false } },
    teams: { A: { hotTags: 2 } },
  });
});

it('keeps the state plain JSON after a card play that takes no slot', () => {
  const { state } = tagStage().play(toGraveyard);
  expect(JSON.parse(JSON.stringify(state.history))).toStrictEqual(state.history);
});

it('does not blame a card play for a view that arrives damaged', () => {
  const view = tagStage().seenBy('A1');
  expect(check(view, toGraveyard)).toEqual({ verdict: 'legal' });
  const damaged = { ...view, teams: { ...view.teams, B: { ...view.teams.B, graveyard: undefined } } };
  expect(() => check(damaged, toGraveyard)).toThrow(expect.objectContaining({ code: 'invalid-view' }));
});
