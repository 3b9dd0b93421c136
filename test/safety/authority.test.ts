// What a server relies on when it passes `as`. The assertions are Node's, which are quick enough for every move.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { baseSet, bodvar, feyFolk, joan } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { holds } from '../tag-team/properties/support/holds.js';
import { shippedRoster, playedGame, setup } from '../tag-team/support/arbitraries.js';
import { accepted } from '../tag-team/support/play-out.js';
import { SEATS } from '../wdf/support/cards-in.js';
import { rngFrom } from '../wdf/support/rng.js';
import { atRoll, tagStage } from '../wdf/support/duel.js';
import { moveSeeds, nextMove, setups } from '../wdf/support/moves.js';

/** What a careless server might pass for a sender whom it does not know. */
const STRANGERS = [null, '', false, NaN, '0', 'A', 'a1', ['A1'], [0], {}];

describe('Tag Team', () => {
  const { apply, createGame, legalActions, view } = tagTeam;
  const games = playedGame(setup(shippedRoster));
  const codeOf = (state, action, as) => apply(state, action, { as }).error?.code;

  test("nobody answers or concedes in another's name", () => {
    holds(games, { runs: 15, floors: { draft: 4, lead: 20, build: 50 } }, ({ frames }, hit) => {
      for (const { before, action } of frames) {
        const { player } = action;
        for (const as of [1 - player, 'spectator', 'referee', ...STRANGERS]) {
          assert.equal(codeOf(before, action, as), 'not-allowed');
          assert.equal(codeOf(before, { type: 'concede', player }, as), 'not-allowed');
        }
        hit(action.type);
      }
    });
  });

  test('a message that comes again, however late, is refused', () => {
    const floors = { 'already-answered': 40, 'stale-action': 500 };
    holds(games, { runs: 15, floors }, ({ frames }, hit) => {
      frames.forEach(({ state }, now) => {
        for (const { action } of frames.slice(0, now + 1)) {
          const expected = action.step === view(state, 'spectator').step ? 'already-answered' : 'stale-action';
          assert.equal(codeOf(state, action, action.player), expected);
          assert.equal(codeOf(state, { ...action, step: undefined }, action.player), 'missing-step');
          hit(expected);
        }
      });
    });
  });

  test('a concession is never late, and counts once', () => {
    const start = createGame({ draft: { roster: baseSet, mode: 'standard' }, seed: 'x' });
    const concession = { type: 'concede', player: 1, step: 7 };
    const { state } = accepted(apply(start, concession, { as: 1 }));
    expect(view(state, 0).result).toEqual({ winner: 0, reason: 'concession' });
    expect([codeOf(state, concession, 1), codeOf(state, { ...concession, player: 0 }, 0)]).toEqual([
      'game-over',
      'game-over',
    ]);
  });

  test('two answers to one question are both kept, and give the same state in either order', () => {
    // Only with Fey Folk on both sides do two boards ask at once.
    const teams = [
      [feyFolk, joan],
      [
        { ...feyFolk, id: 'other-folk', cards: feyFolk.cards.map((card) => ({ ...card, id: `other-${card.id}` })) },
        bodvar,
      ],
    ];
    const mirror = fc.nat().map((n) => ({ teams, seed: String(n) }));
    const both = playedGame(fc.noBias(fc.oneof(setup(shippedRoster), setup(shippedRoster), mirror)));
    holds(both, { runs: 25, floors: { draft: 2, choose: 2, lead: 20, build: 40 } }, ({ frames }, hit) => {
      frames.forEach(({ before, action: first, state: between }, i) => {
        if (view(before, 'spectator').waitingFor.length < 2) return;
        const { action: second, events, state } = frames[i + 1];
        assert.deepEqual({ ...view(between, first.player).own.answer, step: first.step }, first);
        for (const rethink of legalActions(view(before, first.player)).slice(0, 3)) {
          assert.equal(codeOf(between, rethink, first.player), 'already-answered');
        }

        // The first answer waits in a save, as it would on a server.
        const waiting = JSON.parse(JSON.stringify(accepted(apply(before, second, { as: second.player })).state));
        const swapped = accepted(apply(waiting, first, { as: first.player }));
        assert.equal(JSON.stringify(swapped.state), JSON.stringify(state));
        assert.deepEqual(swapped.events, [{ type: 'answered', player: first.player }, ...events.slice(1)]);
        hit(first.type);
      });
    });
  });
});

describe('WDF', () => {
  const { apply, createGame, view } = wdf;
  const codeOf = (state, action, as) => apply(state, action, { as }).error?.code;

  test('only its own sender or the referee can send a move, only once, and a copy is never an offense', () => {
    const floors = { offense: 5, penalize: 1, ruling: 10, "referee's life": 1, 'card play': 40, 'after a rewind': 5 };
    holds(fc.tuple(setups, moveSeeds(120)), { runs: 16, floors }, ([setup, seeds], hit) => {
      let state = createGame(setup);
      const sent = [];
      for (const seed of seeds) {
        const rng = rngFrom(~seed);
        const { action, as } = nextMove((viewer) => view(state, viewer), seed);
        const outcome = apply(state, action, { as });
        if (!outcome.ok) continue;

        const anyoneMay = action.type === 'roll' && !action.dice;
        const others = anyoneMay ? [] : SEATS.filter((other) => other !== as);
        for (const other of [...others, 'spectator', rng.pick(STRANGERS)]) {
          assert.equal(codeOf(state, action, other), 'not-allowed');
        }
        if (!anyoneMay) assert.deepEqual(apply(state, action, { as: 'referee' }).events, outcome.events);
        assert.equal(codeOf(state, { ...action, step: undefined }, as), 'missing-step');

        ({ state } = outcome);
        sent.push({ action, as });
        // After a rewind, the message that was sent at that step fits the table again.
        for (const copy of [sent.at(-1), sent[action.rewindTo] ?? rng.pick(sent)]) {
          assert.equal(codeOf(state, copy.action, copy.as), 'stale-action');
        }
        hit(action.player === 'referee' ? "referee's life" : action.card ? 'card play' : action.type);
        hit('offense', as !== 'referee' && outcome.events.some(({ type }) => type === 'offense'));
        hit('after a rewind', action.rewindTo !== undefined);
      }
    });
  });

  test.each([...SEATS, 'spectator'])('%s cannot report dice, even with their name on the action', (as) => {
    const {
      state,
      view: { step },
    } = atRoll();
    const roll = { type: 'roll', dice: { A: 6, B: 1 }, step };
    expect(codeOf(state, roll, as)).toBe('not-allowed');
    expect(['not-allowed', 'invalid-action']).toContain(codeOf(state, { ...roll, player: as }, as));
    expect(codeOf(state, roll, 'referee')).toBeUndefined();
  });

  test.each([
    { type: 'penalize', team: 'B', reason: 'Because' },
    { type: 'ruling', reason: 'Because', result: { winner: 'A' } },
  ])('a seat cannot send $type by putting their name on it', (action) => {
    const {
      state,
      view: { step },
    } = tagStage();
    expect(['not-allowed', 'invalid-action']).toContain(codeOf(state, { ...action, player: 'A1', step }, 'A1'));
  });

  test('an attack that crosses a Hot Tag is stale, though sent now it would be an offense', () => {
    const battle = tagStage().to('battle');
    const attack = { type: 'attack', player: 'A1', target: 'B1', damage: 500, step: battle.view.step };
    const tagged = battle.play({ type: 'hot-tag', player: 'A1' });
    expect(battle.check('A1', attack)).toEqual({ verdict: 'legal' });
    expect(tagged.refusal(attack, { as: 'A1' }).code).toBe('stale-action');
    expect(tagged.check('A1', { ...attack, step: undefined })).toMatchObject({ offense: 'benched-attack' });
  });

  test('when both partners call the same tag, the slower one is refused and not penalized', () => {
    const window = tagStage().endTurns(2);
    for (const [quick, slow] of [
      ['A1', 'A2'],
      ['A2', 'A1'],
    ]) {
      const tag = (player) => ({ type: 'tag', player, step: window.view.step });
      const tagged = window.play(tag(quick));
      expect(tagged.view.teams.A).toMatchObject({ active: 'A2', offenses: 0 });
      expect(tagged.refusal(tag(slow), { as: slow }).code).toBe('stale-action');
    }
  });
});
