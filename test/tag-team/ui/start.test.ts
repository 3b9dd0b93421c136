import { publicLog, startMatch } from 'tag-team-rules';
import { greedyBot, searchBot } from 'tag-team-rules/bots';
import { bodvar, feyFolk, golem, joan, shango } from 'tag-team-rules/fighters';
import { createGame, engine, parseState, reducer, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { playOut } from '../support/play-out.js';

const teams = [
  [joan, golem],
  [bodvar, shango],
];
const fightDecks = [
  ['golem/protect-the-innocent', 'golem/protect-the-innocent', 'joan/dieu-premier-servi', 'golem/fist-of-clay'],
  ['bodvar/berserk', 'shango/cauterize', 'shango/aflame', 'bodvar/berserk'],
];
const setupWith = (start, more) => ({ teams, seed: 's', start: { fightDecks, ...start }, ...more });
const copiesOf = (team) => team.flatMap(({ cards }) => cards.flatMap(({ id, copies }) => Array(copies).fill(id)));

describe('a game with a start', () => {
  it('begins at a Build step, as if those Fight Decks had just been played', () => {
    const seen = view(createGame(setupWith({ fighters: { joan: { hp: 3 }, bodvar: { counters: { aflame: 2 } } } })), 0);
    expect(seen).toMatchObject({ stage: 'build', step: 0, round: 3, waitingFor: [0, 1], own: { underneath: [] } });
    expect(seen.own.fightDeck.map(({ starred }) => starred)).toEqual([true, false, true, false]);
    expect(seen.players[1].played.map(({ id }) => id)).toEqual(fightDecks[1]);
    expect(seen.players.map(({ buildDeckSize }) => buildDeckSize)).toEqual([16, 16]);
    expect(seen.fighters.flat().map(({ hp }) => hp)).toEqual([3, 25, 11, 15]);
    expect(seen.fighters[1][0].counters.aflame).toBe(2);
  });

  it("has the team's other cards in its Build Deck, a Starting Card too", () => {
    const rest = fightDecks[1].reduce((left, id) => left.toSpliced(left.indexOf(id), 1), copiesOf(teams[1]));
    const { own } = view(createGame(setupWith({}, { fixed: { buildDecks: [[], rest] } })), 1);
    expect(own.drawn).toEqual(['bodvar/enrage', 'bodvar/blood-ties', 'bodvar/blood-ties']);
  });

  it('remembers only what is put underneath from then on', () => {
    const { frames } = playOut(setupWith({}), [0]);
    expect(view(frames[1].state, 0).own.underneath).toHaveLength(2);
  });

  it('can be saved at every step, and played by bots', () => {
    for (const seed of 'abcdef') {
      let state = createGame(setupWith({}, { seed }));
      for (let player; (player = view(state, 0).waitingFor[0]) !== undefined;) {
        expect(parseState(JSON.stringify(state))).toEqual({ ok: true, state });
        const next = reducer(state, (player ? greedyBot() : searchBot({ iterations: 200 }))(view(state, player), seed));
        expect(next).not.toBe(state);
        state = next;
      }
    }
  });

  it('asks first for a form that it was not given', () => {
    const fey = (fighters) =>
      setupWith(
        { fightDecks: [['fey-folk/fairy-ring', 'joan/holy-shield'], fightDecks[1].slice(2)], fighters },
        { teams: [[feyFolk, joan], teams[1]] },
      );
    const asked = createGame(fey({ 'fey-folk': { retired: ['elf'] } }));
    expect(view(asked, 0).own.prompt).toMatchObject({ type: 'choose', options: ['fairy', 'gnome'] });
    expect(view(reducer(asked, { type: 'choose', player: 0, option: 'gnome' }), 0).stage).toBe('build');
    const given = view(createGame(fey({ 'fey-folk': { form: 'elf' } })), 0);
    expect([given.stage, given.fighters[0][0].hp]).toEqual(['build', 5]);
  });

  it('opens its log with the board that it begins on', () => {
    const match = startMatch(engine, setupWith({ fighters: { joan: { hp: 3 } } }));
    const event = { type: 'game-started', fighters: view(match.state, 0).fighters };
    expect(publicLog(engine, match)).toEqual([{ step: 0, event, standing: true }]);
  });

  it.each([
    [{ fightDecks: [fightDecks[0], fightDecks[1].slice(1)] }, 'start.fightDecks', /equally long/],
    [{ fightDecks: [fightDecks[1], fightDecks[1]] }, 'start.fightDecks[0]', /does not belong/],
    [{ fightDecks: [Array(4).fill('golem/fist-of-clay'), fightDecks[1]] }, 'start.fightDecks[0]', /can have 3/],
    [{ fightDecks: [[], []] }, 'start.fightDecks[0]', /at least 2/],
    [{ fighters: { milady: {} } }, 'start.fighters.milady', /not a Fighter in this game/],
    [{ fighters: { joan: { hp: 19 } } }, 'start.fighters.joan.hp', /0 to 18/],
    [{ fighters: { joan: { hp: 0 } } }, 'start.fighters.joan', /KO/],
  ])('refuses %j', (start, path, message) => {
    const error = { code: 'invalid-setup', path, message: expect.stringMatching(message) };
    expect(() => createGame(setupWith(start))).toThrow(expect.objectContaining(error));
  });
});
