import { replay, startMatch, type Refusal } from 'tag-team-rules';
import { baseSet, bodvar, feyFolk, golem, joan, shango } from 'tag-team-rules/fighters';
import * as t from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';

const players = ['Ann', 'B\no'] as const;
const none = { definitions: [] };
const setup = {
  teams: [
    [joan, golem],
    [bodvar, shango],
  ],
  seed: 'words',
} as const;

function errorOf(outcome: { ok: true } | { ok: false; error: Refusal }): Refusal {
  if (outcome.ok) throw new Error('It was accepted.');
  return outcome.error;
}

function advance(state: t.TagTeamState): t.TagTeamState {
  const [player] = t.view(state, 0).waitingFor;
  return t.reducer(state, t.legalActions(t.view(state, player!))[0]!);
}

const leading = t.createGame(setup);
const led = advance(leading);
const building = advance(led);
const choosing = t.createGame({
  ...setup,
  teams: [
    [feyFolk, golem],
    [bodvar, shango],
  ],
});
const drafting = t.createGame({ draft: { roster: baseSet }, seed: 'words' });
const [build] = t.legalActions(t.view(building, 0)) as [t.BuildAction];

describe('describeAction', () => {
  test('gives every legal action of a game a label of its own', () => {
    for (let state = drafting; !t.view(state, 0).result; state = advance(state)) {
      const seen = t.view(state, t.view(state, 0).waitingFor[0]!);
      const labels = t.legalActions(seen).map((action) => t.describeAction(action, seen));
      expect(new Set(labels).size).toBe(labels.length);
      expect(labels.join()).not.toMatch(/\/|undefined/);
    }
  });

  test("names a Build's place only from its own player's current view", () => {
    const action = { ...build, card: 'joan/holy-shield' };
    const label = (change: Partial<t.BuildAction>, viewer: t.TagTeamViewer = 0): string =>
      t.describeAction({ ...action, ...change }, t.view(building, viewer));
    expect([0, 1, 2].map((position) => label({ position }))).toEqual([
      'Insert Holy Shield on top',
      'Insert Holy Shield as card 2, after Dieu Premier Servi',
      'Insert Holy Shield at the bottom',
    ]);
    expect(label({ position: 1 }, 1)).toBe('Insert Holy Shield as card 2');
    expect(label({ position: 1, step: 99 })).toBe('Insert Holy Shield as card 2');
  });

  test("uses the viewer's names and language", () => {
    const text = t.createText(
      { actions: { concede: () => 'Abandonner' } },
      { names: { 'fey-folk/forms/elf': 'Elfe' } },
    );
    const seen = t.view(choosing, 'spectator');
    expect(text.describeAction({ type: 'choose', player: 0, option: 'elf' }, seen)).toBe('Choose Elfe');
    expect(text.describeAction({ type: 'concede', player: 0 }, seen)).toBe('Abandonner');
    expect(text.describeAction({ type: 'taunt' } as never, seen)).toContain('taunt');
  });
});

describe('describeRefusal', () => {
  const lead = { type: 'lead', player: 0, fighter: 'joan', step: t.view(leading, 0).step };
  const [draft] = t.legalActions(t.view(drafting, 0));
  const choose = { type: 'choose', player: 0, option: 'imp', step: t.view(choosing, 0).step };
  const cases: Record<t.TagTeamErrorCode, [t.TagTeamState, object, RegExp]> = {
    'invalid-action': [leading, { ...lead, fighter: 7 }, /not understood/],
    'not-allowed': [leading, { ...lead, player: 1 }, /^Only B o can/],
    'missing-step': [leading, { ...lead, step: undefined }, /Try it again/],
    'stale-action': [leading, { ...lead, step: 99 }, /moved on/],
    'game-over': [t.reducer(leading, { type: 'concede', player: 1 }), { type: 'concede', player: 0 }, /is over/],
    'wrong-stage': [building, { ...lead, step: build.step }, /time to insert a card/],
    'not-asked': [
      t.createGame({
        ...setup,
        teams: [
          [joan, golem],
          [feyFolk, shango],
        ],
      }),
      choose,
      /for B o, so Ann/,
    ],
    'already-answered': [led, lead, /^Ann has already chosen, and must wait for B o/],
    'invalid-option': [choosing, choose, /Choose Fairy, Gnome or Elf/],
    'invalid-discard': [drafting, { ...draft, discard: 'joan' }, /No Fighter is discarded/],
    'invalid-card': [building, { ...build, card: 'shango/cauterize' }, /^You did not draw Cauterize\. Insert [A-Z]/],
    'invalid-position': [building, { ...build, position: 9 }, /no such place/],
    'invalid-bottom': [building, { ...build, bottom: ['a', 'b'] }, /Put [A-Z].* and [A-Z].* under/],
  };

  test.each(Object.entries(cases))('words %s, with its details or without', (code, [state, action, words]) => {
    const error = errorOf(t.apply(state, action as t.TagTeamAction, { as: 0 }));
    const seen = t.view(state, 0);
    expect(error.code).toBe(code);
    expect(JSON.parse(JSON.stringify(error))).toStrictEqual(error);
    expect(t.describeRefusal(error, seen, { players })).toMatch(words);
    for (const each of [error, { code, message: 'raw_message' }]) {
      expect(t.describeRefusal(each, seen)).toMatch(/^[A-Z][^\d/_"[]+\.$/);
    }
  });

  test("shows an unknown code's message, unless it is about a field", () => {
    const error = { code: 'constructor', message: 'The room\nis full', details: { reason: 'not-drawn' } };
    expect(t.describeRefusal(error, none)).toBe('The room is full.');
    expect(t.describeRefusal({ ...error, path: 'seats[2]' }, none)).toBe('That cannot be done.');
  });

  test("prefers a language's line for the code to the English for the reason", () => {
    const error = errorOf(t.apply(leading, { type: 'lead', player: 0, fighter: 'shango' }));
    expect(t.createText({ refusals: { 'invalid-option': () => 'Non' } }).describeRefusal(error, none)).toBe('Non.');
  });

  const { record } = startMatch(t.engine, setup);
  test.each([
    [replay(t.engine, joan), 'wrong-game', 'This is a Fighter, not a game record'],
    [replay(t.engine, leading), 'invalid-record', 'This is a saved game, not a game record'],
    [replay(t.engine, { name: 'Ann' }), 'wrong-game', 'This is not a game record'],
    [replay(t.engine, []), 'invalid-record', 'This is not a game record'],
    [t.parseState(record), 'invalid-state', 'This is a game record, not a saved game'],
    [t.parsePosition(leading), 'wrong-game', 'This is a saved game, not a Position'],
  ])('says what a file is: %#', (outcome, code, line) => {
    const error = errorOf(outcome);
    expect([error.code, t.describeRefusal(error, none)]).toEqual([code, `${line}.`]);
    expect(error.message).toContain(line);
  });

  test.each([
    [{ ...record, game: 'wdf' }, /different game/],
    [{ ...record, entries: [{ action: {} }] }, /^Move 1 of this record/],
    [{ ...record, rulesVersion: 99 }, /newer version/],
    ['{', /cannot be read/],
  ])('says why a record does not open: %#', (file, words) => {
    expect(t.describeRefusal(errorOf(replay(t.engine, file)), none)).toMatch(words);
  });
});

test('a loss to tokens names them first', () => {
  const event = { type: 'game-ended', result: { winner: 1, reason: 'defeat-condition' } } as const;
  expect(t.describeEvent(event, t.view(leading, 0), { players })).toBe(
    "5 Aflame tokens defeated one of Ann's Fighters, so B o won.",
  );
  expect(t.describeEvent(event, none)).toMatch(/^Tokens defeated/);
});

test.each([
  ['atack', 'cannot be "atack"; the nearest choice is "attack"'],
  ['Hael', 'cannot be "Hael"; the nearest choice is "heal"'],
  ['dance', expect.stringMatching(/^must be one of \d+ choices, such as "[^"]+", "[^"]+" or "[^"]+", not "dance"$/)],
])('the effect %s is not answered with every choice', (type, message) => {
  const [first, ...rest] = joan.cards;
  const parsed = t.parseFighter({ ...joan, cards: [{ ...first, effects: [{ type }] }, ...rest] });
  expect(parsed).toMatchObject({ problems: [{ path: 'cards[0].effects[0].type', message }] });
});
