// A damaged value, or one of another kind, gets an error that says what was expected, and never a TypeError.
import { RulesError, startMatch } from 'tag-team-rules';
import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { dealtTagStage } from './support/dealt.js';
import { teams } from './support/duel.js';
import { endTurn, error } from './support/table-talk.js';

const main = dealtTagStage().to('main1');
const duel = main.play(
  { type: 'special-summon', player: 'A1', card: main.view.players.A1.hand.cards[0].id },
  { type: 'penalize', team: 'B', reason: 'Stalling' },
);
const seen = duel.seenBy('A1');
const match = startMatch(wdf.engine, { teams });
const otherGame = tagTeam.createGame({ draft: { roster: baseSet } });

const takingState = {
  view: (state) => wdf.view(state, 'A1'),
  apply: (state) => wdf.apply(state, endTurn('A1')),
};
const takingView = {
  check: (view) => wdf.check(view, endTurn('A1')),
  legalActions: wdf.legalActions,
  legalPlays: (view) => wdf.legalPlays(view),
  describeAction: (view) => wdf.describeAction(endTurn('A1'), view),
  describeEvent: (view) => wdf.describeEvent({ type: 'tagged-in', player: 'A1', reason: 'tag' }, view),
  describeRefusal: (view) => wdf.describeRefusal({ code: 'game-over', message: '' }, view),
};
const neither = [
  match,
  match.record,
  { ok: true, state: duel.state },
  otherGame,
  JSON.stringify(seen),
  null,
  undefined,
];

/** Copies of a value with one part dropped or replaced. Of a list, only the first and last items are tried. */
function* damaged(value) {
  if (typeof value !== 'object' || value === null) return;
  const keys = Object.keys(value);
  for (const key of Array.isArray(value) ? new Set([...keys.slice(0, 1), ...keys.slice(-1)]) : keys) {
    for (const part of [undefined, null, 'x', [], ...damaged(value[key])]) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
    }
  }
}

function errorsFrom(call, values) {
  return [...values].flatMap((value) => {
    try {
      call(value);
      return [];
    } catch (thrown) {
      return thrown instanceof RulesError ? thrown.code : String(thrown);
    }
  });
}

describe.each(Object.entries(takingState))('%s', (_, call) => {
  test('refuses any other kind of value', () => {
    for (const value of [...neither, seen]) expect(() => call(value)).toThrow(error('invalid-state', /not .*"wdf"/));
  });

  test('names a damaged state as one', () => {
    expect(new Set(errorsFrom(call, damaged(duel.state)))).toEqual(new Set(['invalid-state']));
  });
});

describe.each(Object.entries(takingView))('%s', (_, call) => {
  test('refuses any other kind of value', () => {
    for (const value of [...neither, duel.state, tagTeam.view(otherGame, 0)]) {
      expect(() => call(value)).toThrow(error('invalid-view', /not .*"wdf"/));
    }
  });

  test('names a damaged view as one', () => {
    expect(new Set(errorsFrom(call, damaged(seen)))).toEqual(new Set(['invalid-view']));
  });
});

test('a view of later rules is not judged by these', () => {
  expect(() => wdf.legalActions({ ...seen, rulesVersion: 99 })).toThrow(error('unsupported-version', /upgrade/));
});
