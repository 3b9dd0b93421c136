// Every function of Tag Team and its bots that takes a state, a view or a Position, given a damaged one or another kind.
import fc from 'fast-check';
import { RulesError, startMatch } from 'tag-team-rules';
import { analyze, greedyBot, randomBot, sampleState, searchBot } from 'tag-team-rules/bots';
import { bodvar, feyFolk, golem, joan, milady, shango } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { viaJson } from '../conformance/record.js';
import { accepted, playOut } from '../tag-team/support/play-out.js';
import { shipped } from '../tag-team/support/shipped.js';
import { opening } from '../wdf/support/duel.js';

const { apply, legalActions, view } = tagTeam;

const teams = [
  [feyFolk, milady],
  [bodvar, shango],
];
const choices = fc.sample(fc.nat(), 50);
const setup = { teams, seed: 'damage' };
const chosen = playOut(setup, choices);
const drafted = playOut({ draft: { roster: [...teams.flat(), joan, golem], mode: 'competitive' }, seed: 'x' }, choices);
const frames = [...chosen.frames, ...drafted.frames];

function frameWhere(isWanted) {
  const frame = frames.find(({ before, action }) => isWanted(view(before, action.player)));
  if (!frame) throw new Error(`No game reached ${isWanted}`);
  return frame;
}

const MOMENTS = {
  'the second pick of a draft': frameWhere(({ stage, step }) => stage === 'draft' && step === 1),
  'the choice of a leader': frameWhere(({ stage, waitingFor }) => stage === 'lead' && waitingFor.length === 1),
  'a choice of form after a fight has begun': frameWhere(({ stage, round }) => stage === 'choose' && round > 0),
  'a Build step': frameWhere(({ stage, round }) => stage === 'build' && round === 2),
};
const building = MOMENTS['a Build step'];
const { position } = accepted(tagTeam.positionOf(view(building.before, 0)));

const stateCalls = ({ action }) => ({
  view: (state) => view(state, action.player),
  apply: (state) => apply(state, action),
  reducer: (state) => tagTeam.reducer(state, action),
});

/** They read the question alone, so damage elsewhere must leave their answer as it was. */
const questionCalls = ({ action }) => ({
  legalActions,
  check: (seen) => tagTeam.check(seen, action),
  randomBot: (seen) => randomBot()(seen, 'bot'),
});

const wholeViewCalls = ({ action }) => ({
  positionOf: tagTeam.positionOf,
  previewRound: (seen) => tagTeam.previewRound(seen, action),
  sampleState: (seen) => sampleState(seen, 'bot'),
  greedyBot: (seen) => greedyBot()(seen, 'bot'),
  searchBot: (seen) => searchBot({ iterations: 1 })(seen, 'bot'),
  analyze: (seen) => analyze(seen, { seed: 'bot', iterations: 1 }),
});

function displayCalls({ before, action, events }) {
  const { fighters, lastFight } = view(before, action.player);
  const shown = [...new Map([...lastFight.events, ...events].map((event) => [event.type, event])).values()];
  const refusal = { code: 'invalid-card', message: '', details: { reason: 'not-drawn', card: 'a/b', drawn: ['c/d'] } };
  return {
    describeAction: (seen) => tagTeam.describeAction(action, seen),
    describeEvent: (seen) => shown.map((event) => tagTeam.describeEvent(event, seen)),
    describeRefusal: (seen) => tagTeam.describeRefusal(refusal, seen),
    boardAfter: (seen) => shown.map((event) => tagTeam.boardAfter(fighters, event, seen)),
  };
}

const viewCalls = (frame) => ({ ...questionCalls(frame), ...wholeViewCalls(frame), ...displayCalls(frame) });

const positionCalls = {
  parsePosition: tagTeam.parsePosition,
  editPosition: (given) => tagTeam.editPosition(given, { shango: { hp: 3 } }),
  resolveTurn: (given) => tagTeam.resolveTurn(given, { cards: [milady.cards[0].id, shango.cards[0].id] }),
  resolveBonuses: (given) => tagTeam.resolveBonuses(given, { cards: [null, null] }),
};

/** `{ value }`, or `{ error }` for a refusal or a RulesError. Anything else that is thrown fails the test. */
function attempt(call, input, label) {
  try {
    const value = call(input);
    return value?.ok === false ? { error: value.error } : { value };
  } catch (error) {
    if (error instanceof RulesError) return { error };
    throw new Error(`${label} threw ${error.stack}`, { cause: error });
  }
}

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

const DROP = Symbol('drop');

/** Copies only what lies on the path. */
function changed(value, [key, ...rest], change) {
  const child = rest.length > 0 ? changed(value[key], rest, change) : change;
  if (Array.isArray(value)) return child === DROP ? value.toSpliced(Number(key), 1) : value.with(Number(key), child);
  const { [key]: _, ...others } = value;
  return child === DROP ? others : { ...value, [key]: child };
}

const typeOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value);
const isInFighter = (path) => path.length > 2 && (path[0] === 'definitions' || path[0] === 'fighters');

/**
 * Each path of a value dropped, and replaced by two seeded picks of junk. Fighters are most of a value and have a fuzz
 * test of their own, so one in ten of their paths is taken. `isMalformed` means that no game could have such a value.
 */
function* damagesTo(value) {
  const paths = pathsIn(value);
  const junk = fc.constantFrom(null, 'junk', 7, -1, true, [], {});
  const picks = fc.sample(fc.noBias(fc.tuple(junk, junk, fc.nat(9))), paths.length);
  for (const [i, path] of paths.entries()) {
    const [first, second, tenth] = picks[i];
    const inFighter = isInFighter(path) && 'cards' in value[path[0]][path[1]];
    if (inFighter && tenth > 0) continue;
    const old = path.reduce((parent, key) => parent[key], value);
    for (const change of [DROP, first, second]) {
      const isMistyped = change !== DROP && change !== null && old !== null && typeOf(change) !== typeOf(old);
      // Some stores write an empty record as an empty list, and it is read as that record.
      const isEmptyRecord = Array.isArray(change) && ['counters', 'bags', 'revealed'].includes(path.at(-1));
      const isRequired = change === DROP && path.length === 1 && !(path[0] === 'rulesVersion' && 'viewer' in value);
      yield {
        label: `${path.join('.')} = ${change === DROP ? 'dropped' : JSON.stringify(change)}`,
        damaged: changed(value, path, change),
        isMalformed: !inFighter && !isEmptyRecord && (isMistyped || isRequired),
      };
    }
  }
}

const likeFirebase = (value) =>
  JSON.parse(JSON.stringify(value, (_, part) => (part === null || part.length === 0 ? undefined : part)));

function expectRefusals(calls, input, codes, label) {
  for (const [name, call] of Object.entries(calls)) {
    expect(codes, `${name}: ${label}`).toContain(attempt(call, input, `${name}: ${label}`).error?.code);
  }
}

describe.each(Object.entries(MOMENTS))('at %s', (_, frame) => {
  const state = viaJson(frame.before);
  const seen = viaJson(view(frame.before, frame.action.player));

  test('a damaged state is refused wherever parseState refuses it, and for the same fault', () => {
    let refused = 0;
    for (const { label, damaged, isMalformed } of damagesTo(state)) {
      const parsed = tagTeam.parseState(damaged);
      if (isMalformed) expect(parsed.ok, label).toBe(false);
      for (const call of Object.values(stateCalls(frame))) {
        const { error } = attempt(call, damaged, label);
        if (parsed.ok) expect(error?.code, label).not.toBe('invalid-state');
        else if (parsed.error.code === 'wrong-game') expect(error?.code, label).toBe('invalid-state');
        else expect(error?.code, label).toBe(parsed.error.code);
      }
      refused += Number(!parsed.ok);
    }
    expect(refused).toBeGreaterThan(200);
  });

  test('a damaged view never gives a raw error, and a malformed one never gives another answer', () => {
    const calls = viewCalls(frame);
    const whole = wholeViewCalls(frame);
    const sound = Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, attempt(call, seen, name)]));
    let malformed = 0;
    for (const { label, damaged, isMalformed } of damagesTo(seen)) {
      for (const [name, call] of Object.entries(calls)) {
        const { value, error } = attempt(call, damaged, `${name}: ${label}`);
        if (!isMalformed) continue;
        if (error || name in whole) expect(error?.code, `${name}: ${label}`).toBe('invalid-view');
        else expect(value, `${name}: ${label}`).toEqual(sound[name].value);
      }
      malformed += Number(isMalformed);
    }
    expect(malformed).toBeGreaterThan(150);
  });

  test('a store that drops nulls and empty lists is found out', () => {
    expectRefusals(stateCalls(frame), likeFirebase(state), ['invalid-state'], 'state');
    expectRefusals({ ...questionCalls(frame), ...wholeViewCalls(frame) }, likeFirebase(seen), ['invalid-view'], 'view');
  });

  test('later rules are refused as such', () => {
    const later = { rulesVersion: 99 };
    const calls = { ...questionCalls(frame), ...wholeViewCalls(frame) };
    expectRefusals(stateCalls(frame), { ...state, ...later }, ['unsupported-version'], 'state');
    expectRefusals(calls, { ...seen, ...later }, ['unsupported-version'], 'view');
  });
});

test('a damaged Position never gives a raw error, and a malformed one is refused', () => {
  const codes = ['invalid-state', 'wrong-game'];
  for (const { label, damaged, isMalformed } of damagesTo(viaJson(position))) {
    if (isMalformed) expectRefusals(positionCalls, damaged, codes, label);
    else for (const call of Object.values(positionCalls)) attempt(call, damaged, label);
  }
  expectRefusals(positionCalls, likeFirebase(position), codes, 'Firebase');
  expectRefusals(positionCalls, { ...position, rulesVersion: 99 }, ['unsupported-version'], 'later rules');
});

test('boardAfter refuses a view in place of its board', () => {
  const seen = view(building.before, 0);
  expect(attempt((board) => tagTeam.boardAfter(board, building.events[0], seen), seen).error.code).toBe('invalid-view');
});

test('a bot refuses a seed that is not a string', () => {
  const seen = view(building.before, building.action.player);
  expect(attempt(randomBot(), seen).error).toMatchObject({ code: 'invalid-setup', path: 'seed' });
});

describe('one kind of value in place of another', () => {
  const match = startMatch(tagTeam.engine, setup);
  const duel = opening().state;
  const seen = view(building.before, 0);
  const KINDS = {
    state: building.before,
    view: seen,
    position,
    match,
    record: match.record,
    "apply's outcome": apply(building.before, building.action),
    "a Position's outcome": tagTeam.positionOf(seen),
    "a state's text": JSON.stringify(building.before),
    "a view's text": JSON.stringify(seen),
    'a WDF state': duel,
    'a WDF view': wdf.view(duel, 'A1'),
    'a Fighter': joan,
    'a list': [],
    null: null,
    undefined,
  };

  test.each([
    ['state', stateCalls(building), ['invalid-state'], /state|saved game/],
    ['view', viewCalls(building), ['invalid-view'], /view/],
    ['position', positionCalls, ['invalid-state', 'wrong-game'], /Position/],
  ])('is refused where a %s is expected, in words that say so', (expected, calls, codes, words) => {
    for (const [kind, value] of Object.entries(KINDS).filter(([kind]) => kind !== expected)) {
      expectRefusals(calls, value, codes, kind);
      for (const call of Object.values(calls)) expect(attempt(call, value, kind).error.message, kind).toMatch(words);
    }
  });
});

test('every state and view of real games passes the checks, after JSON too', () => {
  const fours = fc.shuffledSubarray(shipped, { minLength: 4, maxLength: 4 });
  for (const [i, [a, b, c, d]] of fc.sample(fc.noBias(fours), 60).entries()) {
    const roster = [a, b, c, d];
    const start = i % 10 === 0 ? { draft: { roster } } : { teams: [roster.slice(0, 2), roster.slice(2)] };
    for (const { before } of playOut({ ...start, seed: `${i}` }, choices).frames) {
      for (const player of [0, 1]) {
        const seen = view(viaJson(before), player);
        expect(view(viaJson(sampleState(viaJson(seen), 'bot')), player).fighters).toEqual(seen.fighters);
      }
    }
  }
});
