import fc from 'fast-check';
import { analyze, sampleState, searchBot } from 'tag-team-rules/bots';
import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
import { apply, createGame, damage, knockOut, legalActions, reducer, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { game, thrownBy } from '../tag-team/game/play.js';
import { holds } from '../tag-team/properties/support/holds.js';
import { playedGame, setup } from '../tag-team/support/arbitraries.js';
import { accepted } from '../tag-team/support/play-out.js';
import { fighter, ROSTERS, startedSetup } from './support.js';

describe.each(ROSTERS)('over %s', (_, roster) => {
  // These hold however short the search is.
  const options = { seed: 'seed', iterations: 50 };
  const games = playedGame(fc.noBias(fc.oneof(setup(roster), setup(roster), startedSetup(roster))));
  /** Each game's first question and one of its later ones, as `{ state, player }`. */
  const moments = fc
    .tuple(games, fc.noBias(fc.nat()))
    .map(([{ frames }, at]) => (frames.length > 0 ? [frames[0], frames[at % frames.length]] : []))
    .map((frames) => frames.map(({ before, action }) => ({ state: before, player: action.player })));

  it("analyze lists every move once, complete and in order, with searchBot's first", () => {
    holds(moments, { runs: 16, floors: { draft: 1, lead: 1, build: 5 } }, (moments, hit) => {
      for (const { state, player } of moments) {
        const seen = view(state, player);
        const moves = analyze(seen, options);
        expect(moves[0].action).toStrictEqual(searchBot({ iterations: options.iterations })(seen, options.seed));

        const nameOf = ({ bottom, discard, step, ...move }) => JSON.stringify(move);
        const names = moves.map(({ action }) => nameOf(action));
        expect(names.sort()).toEqual([...new Set(legalActions(seen).map(nameOf))].sort());
        moves.forEach(({ action, winChance }, i) => {
          accepted(apply(state, action, { as: player }));
          expect([action.step, 'bottom' in action]).toEqual([seen.step, seen.stage === 'build']);
          expect(winChance).toBeGreaterThanOrEqual(0);
          expect(winChance).toBeLessThanOrEqual(moves[i - 1]?.winChance ?? 1);
        });
        hit(seen.stage);
      }
    });
  });

  it('analyze says the same in a game with other secrets', () => {
    holds(moments, { runs: 8, floors: { 'other secrets': 8 } }, (moments, hit) => {
      for (const { state, player } of moments) {
        const twin = sampleState(view(state, player), 'twin');
        expect(analyze(view(twin, player), options)).toStrictEqual(analyze(view(state, player), options));
        hit('other secrets', JSON.stringify([twin.decks, twin.draft]) !== JSON.stringify([state.decks, state.draft]));
      }
    });
  });
});

describe('analyze', () => {
  const options = { seed: 'seed', iterations: 200 };
  const [mate, foe, second] = ['mate', 'foe', 'second'].map((id) => fighter(id));

  it('reads a forced win as 1, a forced draw as a half and a forced loss as 0', () => {
    const cards = {
      win: [knockOut('opponent')],
      draw: [knockOut('opponent'), knockOut('you')],
      lose: [knockOut('you')],
    };
    const buildDecks = [['hero/lose', 'hero/draw', 'hero/win'], []];
    const seen = game([fighter('hero', cards), mate], [foe, second], { buildDecks })
      .lead()
      .see(0);
    const expected = { 'hero/win': 1, 'hero/draw': 0.5, 'hero/lose': 0 };
    for (const { action, winChance } of analyze(seen, options)) expect(winChance).toBeCloseTo(expected[action.card]);
  });

  it('reads a forced result at the lead', () => {
    const table = game([fighter('champion', { start: [knockOut('opponent')] }), mate], [foe, second]);
    expect(analyze(table.see(0), options)[0].winChance).toBeCloseTo(1);
    expect(analyze(table.see(1), options)[0].winChance).toBeCloseTo(0);
  });

  it('reads a result that is forced two rounds ahead as nearly sure', () => {
    // The third blow is a KO, and nobody else can do anything.
    const brute = fighter('brute', { start: [damage(7, 'opponents')] });
    const table = game([brute, mate], [foe, second]).lead();
    expect(analyze(table.see(0), options)[0].winChance).toBeGreaterThan(0.97);
    expect(analyze(table.see(1), options)[0].winChance).toBeLessThan(0.03);
  });

  it('rates an only move', () => {
    const roster = [fighter('champion', { start: [knockOut('opponent')] }), mate, foe, second];
    let state = createGame({ draft: { roster }, seed: 'four' });
    for (const player of [0, 1]) state = reducer(state, analyze(view(state, player), options)[0].action);
    const chances = [0, 1].map((player) => analyze(view(state, player), options).map(({ winChance }) => winChance));
    expect(chances.sort()).toEqual([[0], [1]]);
  });

  it("gives the two players of a real game chances that add up to about 1, unlike the search's scores", () => {
    const table = game([joan, golem], [bodvar, shango]).lead();
    const [first, other] = [0, 1].map((player) => analyze(table.see(player), { seed: 'seed' })[0].winChance);
    expect(Math.abs(first + other - 1)).toBeLessThan(0.2);
  });

  it.each([
    [{}, 'seed'],
    [{ seed: 1 }, 'seed'],
    [{ seed: 'seed', iterations: 0 }, 'iterations'],
  ])('refuses the options %j', (options, path) => {
    expect(thrownBy(() => analyze(game().see(0), options))).toMatchObject({ code: 'invalid-setup', path });
  });

  it('throws not-asked for a view that asks nothing', () => {
    expect(thrownBy(() => analyze(game().see('spectator'), options))).toMatchObject({ code: 'not-asked' });
  });
});
