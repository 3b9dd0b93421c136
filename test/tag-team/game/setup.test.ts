import { baseSet, bodvar, chingShih, joan, mephisto, milady, wildBunch, wongFeiHung } from 'tag-team-rules/fighters';
import { createGame } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { a, b, game, thrownBy, x, y } from './play.js';

const home = [joan, chingShih];
const away = [bodvar, wongFeiHung];
const good = { teams: [home, away], seed: 'seed' };

describe('a new game', () => {
  test('gives each player two Fighters, shows the boards as printed, in setup order, and asks both players to lead', () => {
    const seen = game(home, away).see();
    expect(seen).toMatchObject({ stage: 'lead', step: 0, round: 0, waitingFor: [0, 1], result: null });
    expect(seen.fighters.flat().map(({ id, hp, power, form }) => [id, hp, power, form])).toEqual([
      ['joan', 18, 1, null],
      ['ching-shih', 14, 2, null],
      ['bodvar', 11, 3, 'human'],
      ['wong-fei-hung', 17, 2, null],
    ]);
    expect(seen.players.map((player) => player.buildDeckSize)).toEqual([18, 18]);
  });

  test("has run each board's own setup", () => {
    const start = game([joan, wildBunch]);
    expect(start.of(joan).power).toBe(2);
    expect(start.of(wildBunch)).toMatchObject({ power: 1, counters: { sheriff: 1 } });
  });

  test('is plain JSON that names its game and version', () => {
    const state = createGame(good);
    expect(state).toMatchObject({ game: 'tag-team', version: 3 });
    expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
  });

  test('can be made from a setup that was sent as JSON, and does not hold on to it', () => {
    const sent = JSON.parse(JSON.stringify(good));
    const state = createGame(sent);
    sent.teams[0][0].cards[0].effects.length = 0;
    expect(state).toEqual(createGame(good));
  });

  test.each(['', '🎲 dés', 'x'.repeat(1000)])('takes any string as its seed (%#)', (seed) => {
    expect(game(home, away, undefined, seed).see().stage).toBe('lead');
  });
});

describe('a bad setup throws invalid-setup', () => {
  const team = (...first) => ({ ...good, teams: [first, away] });
  const draft = (draft, rest = {}) => ({ draft, seed: 'seed', ...rest });
  const decks = (...first) => ({ ...good, fixed: { buildDecks: [first, []] } });
  const bags = (bags) => ({ ...team(mephisto, milady), fixed: { bags } });
  const endless = { ...joan };
  endless.self = endless;

  test.each([
    ['nothing', undefined, undefined, /must be an object/],
    ['null', null, undefined, /must be an object, not null/],
    ['no teams', { seed: 'seed' }, 'teams', /teams is missing/],
    ['a seed of null', { teams: good.teams, seed: null }, 'seed', /must be a string, not null/],
    ['a number as the seed', { ...good, seed: 7 }, 'seed', /must be a string, not 7/],
    ['a misspelt field', { ...good, fixd: {} }, 'fixd', /not a known field.*fixed/],
    ['one team', { ...good, teams: [home] }, 'teams[1]', /missing|must be a list/],
    ['three teams', { ...good, teams: [home, away, [a, b]] }, 'teams[2]', /too many/],
    ['a team of one', team(joan), 'teams[0][1]', /must be a Fighter/],
    ['a team of three', team(joan, x, y), 'teams[0][2]', /too many/],
    ['an id for a Fighter', team('joan', x), 'teams[0][0]', /must be a Fighter.*tag-team-rules\/fighters.*"joan"/],
    ['null for a Fighter', team(null, x), 'teams[0][0]', /must be .*, not null/],
    ['a broken Fighter', team(x, { ...joan, power: -1 }), 'teams[0][1].power', /at least 0, not -1/],
    ['a Fighter that contains itself', team(endless, x), 'teams[0][0]', /teams\[0]\[0] is nested.*itself\.$/],
    ['a Fighter twice in a team', team(joan, joan), 'teams[0][1]', /"joan".*once/],
    ['a Fighter in both teams', team(joan, bodvar), 'teams[1][0]', /"bodvar".*once/],
    ['teams and a draft', draft({ roster: baseSet }, good), 'teams', /draft/],
    ['a roster of three', draft({ roster: [a, b, x] }), 'draft.roster', /at least 4/],
    ['a competitive five', draft({ roster: baseSet.slice(7), mode: 'competitive' }), 'draft.roster', /at least 6/],
    ['a Fighter twice in a roster', draft({ roster: [a, b, x, a] }), 'draft.roster[3]', /"a".*once/],
    ['an unknown mode', draft({ roster: baseSet, mode: 'fast' }), 'draft.mode', /"standard" or "competitive".*"fast"/],
    [
      'fixed Build Decks in a draft',
      draft({ roster: baseSet }, { fixed: { buildDecks: [[], []] } }),
      'fixed.buildDecks',
      /draft|bags/,
    ],
    ['an unknown fixed card', decks('holy-shield'), 'fixed.buildDecks[0]', /"holy-shield".*"joan\/holy-shield"/],
    ["the other team's card", decks('bodvar/berserk'), 'fixed.buildDecks[0]', /"bodvar\/berserk".*use "joan/],
    ['a Starting Card', decks('joan/dieu-premier-servi'), 'fixed.buildDecks[0]', /"joan\/dieu-premier-servi"/],
    ['too many copies', decks(...Array(4).fill('joan/holy-shield')), 'fixed.buildDecks[0]', /too many.*3/],
    ['an unknown bag', bags({ serpent: [] }), 'fixed.bags.serpent', /"mephisto\/serpent" or "milady\/schemes"/],
    ['a bag where none is', { ...good, fixed: { bags: { serpent: [] } } }, 'fixed.bags.serpent', /have none/],
    ['an unknown token', bags({ 'mephisto/serpent': ['red'] }), 'fixed.bags["mephisto/serpent"]', /"black" or "white"/],
    ['four Poisons', bags({ 'milady/schemes': Array(4).fill('poison') }), 'fixed.bags["milady/schemes"]', /many.*3/],
  ])('%s', (_, setup, path, message) => {
    const error = thrownBy(() => createGame(setup));
    expect([error.code, error.path]).toEqual(['invalid-setup', path]);
    expect(error.message).toMatch(message);
  });
});
