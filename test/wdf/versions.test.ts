import { replay, startMatch } from 'tag-team-rules';
import { engine, parseState, reducer, view } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { dealt } from './support/dealt.js';
import { opening, teams, wrap } from './support/duel.js';
import { reordered } from './support/stores.js';
import { endTurn } from './support/table-talk.js';

describe('the rules version', () => {
  test.each([
    [undefined, 3],
    [1, 1],
    [2, 2],
  ])('of a setup that names %s is %i from then on', (named, rulesVersion) => {
    const duel = opening({ rulesVersion: named }).endTurns();
    const { record } = startMatch(engine, { teams, seed: '', rulesVersion: named });
    const loaded = parseState(JSON.stringify(duel.state)).state;
    for (const carrier of [duel.state, duel.view, loaded, record, record.setup, replay(engine, record).match.state]) {
      expect(carrier.rulesVersion).toBe(rulesVersion);
    }
  });

  test('is 1 where a state of format 2 has none', () => {
    const stored = JSON.parse(
      JSON.stringify({ ...opening().state, version: 2, rulesVersion: undefined, snapshot: undefined }),
    );
    expect([view(stored, 'A1').rulesVersion, parseState(stored).state.rulesVersion]).toEqual([1, 1]);
  });

  test('of a later release is refused as that', () => {
    const later = { ...opening().state, rulesVersion: 4 };
    expect(() => opening({ rulesVersion: 4 })).toThrow(/rulesVersion is 4.*has 3; upgrade/);
    expect(parseState(later).error.code).toBe('unsupported-version');
    expect(() => view(later, 'A1')).toThrow(/upgrade/);
  });
});

test('what format 1 held beside the setup and history is not trusted', () => {
  const { state } = opening({ rulesVersion: 1 });
  const old = { game: 'wdf', version: 1, setup: state.setup, history: [], duel: { turn: 9 }, book: {} };
  expect(parseState(old).state).toEqual(state);
  expect(reducer(old, endTurn('A1'))).toEqual(reducer(state, endTurn('A1')));
});

test.each([
  ['card', { type: 'special-summon', player: 'A1', card: [] }],
  ['details', { type: 'make-token', player: 'A1', details: [] }],
  ['play.card', { type: 'correction', play: { type: 'reveal', player: 'A1', card: [] } }],
  ['lp', { type: 'ruling', reason: 'Noted', lp: [] }],
])('an empty list for %s is refused, but an older record that holds one still opens', (path, action) => {
  expect(opening().refusal(action)).toMatchObject({ code: 'invalid-action', path });
  for (const rulesVersion of [1, 2]) {
    const { record } = startMatch(engine, { teams, rulesVersion });
    expect(view(replay(engine, { ...record, entries: [{ action }] }).match.state, 'A1').step).toBe(1);
  }
});

describe('a search among two described copies of a card', () => {
  const A1 = (type, fields) => ({ type, player: 'A1', ...fields });
  const deckOf = (duel) => duel.view.players.A1.deck.cards;

  /** Summons and returns the first copy once for each of `first`, and the second for each of `second`. */
  function describeCopies(rulesVersion, first, second) {
    let duel = dealt({ cards: undefined, rulesVersion }).play(A1('search'));
    const deck = deckOf(duel);
    const at = deck.findIndex(({ face }, i) => face.passcode === deck[i + 1].face.passcode);
    [first, second].forEach((descriptions, copy) => {
      let card = deck[at + copy].id;
      descriptions.forEach((details, i) => {
        duel = duel.play(A1('special-summon', { card, details }));
        const to = i < descriptions.length - 1 ? 'graveyard' : 'deck';
        duel = duel.play(A1('move', { card: duel.view.players.A1.monsters[0].id, to }));
        card = duel.view.teams.A.graveyard[0]?.id;
      });
    });
    return duel;
  }
  const search = (duel) =>
    deckOf(duel.play(A1('search')))
      .map(({ face }) => face)
      .filter(({ atk }) => atk);
  const attacks = (duel) => search(duel).map(({ atk }) => atk);

  // As text, {"level":4,"atk":1000} follows {"atk":2000}. By value, an ATK of 1000 comes first.
  test.each([
    [1, [2000, 1000]],
    [2, [1000, 2000]],
  ])('under rules version %i gives %j, from any store', (rulesVersion, order) => {
    const duel = describeCopies(rulesVersion, [{ atk: 1000, level: 4 }], [{ atk: 2000 }]);
    expect(attacks(duel)).toEqual(order);
    expect(attacks(wrap(reordered(duel.state), []))).toEqual(order);
    expect(attacks(wrap(parseState(reordered(duel.state)).state, []))).toEqual(order);
  });

  test('does not depend on the order in which the values were told', () => {
    const [atk, level] = [{ atk: 1000 }, { level: 4 }];
    expect(attacks(describeCopies(2, [atk, level], [{ atk: 2000 }]))).toEqual([1000, 2000]);
    expect(attacks(describeCopies(2, [level, atk], [{ atk: 2000 }]))).toEqual([1000, 2000]);
  });

  test('does not show by the order of their keys which lay higher', () => {
    const told = [{ atk: 1000 }, { level: 4 }];
    const text = (first, second) => JSON.stringify(search(describeCopies(2, first, second)));
    expect(text(told, told.toReversed())).toBe(text(told.toReversed(), told));
  });
});
