import { describe, expect, test } from 'vitest';
import { parseBanlists, parseDeck, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { bodvar, feyFolk, golem, joan, shango } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';

const UNSAFE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/u;
const TEXT = 'x\u001b[2J\u007f\u009b\u061c\u200e\u200f\u202a\u202e\u2066\u2069y\u2028\u2029\u0085z';

function duel(name) {
  const team = { name, players: [0, 1].map(() => ({ name, actionCards: [name, 'Bell'] })) };
  return wdf.createGame({ seed: 's', teams: { A: team, B: team } });
}

function duelLines(text) {
  const actions = [
    { type: 'special-summon', player: 'A1', card: { name: text } },
    { type: 'ruling', reason: text, rewindTo: 0 },
    { type: 'end-turn', player: 'A1' },
  ];
  let state = duel(text);
  return actions.flatMap((action) => {
    const outcome = wdf.apply(state, action);
    state = outcome.state;
    return outcome.events.map((event) => wdf.describeEvent(event, wdf.view(state, 'referee')));
  });
}

function thrown(run) {
  try {
    run();
  } catch (error) {
    return error;
  }
}

const beside = (fighter) => [
  [fighter, golem],
  [bodvar, shango],
];

describe('no control or direction character is passed on', () => {
  test.each(
    Object.entries({
      'broken JSON': () => tagTeam.parseFighter(TEXT).error,
      'a broken save': () => wdf.parseState(TEXT).error,
      'an unknown field': () => tagTeam.parseFighter({ ...joan, [TEXT]: 1 }).problems[0],
      "an action's type": () => wdf.apply(duel('Ann'), { type: TEXT }).error,
      'a viewer': () => thrown(() => wdf.view(duel('Ann'), TEXT)),
      'a bag': () =>
        thrown(() => tagTeam.createGame({ teams: beside(joan), seed: 's', fixed: { bags: { [TEXT]: [] } } })),
      'a counter': () => tagTeam.createPosition({ teams: beside({ fighter: joan, counters: { [TEXT]: 1 } }) }).error,
      "a Fighter's name in a question": () =>
        tagTeam.createPosition({ teams: beside({ ...feyFolk, name: TEXT }) }).error,
      'a line of a deck': () => parseDeck(`#main\n11111111\n22222222\n${TEXT}`).error,
      'a line of a banlist': () => parseBanlists(`!a\n1${TEXT}`).error,
      "an API's error": () => parseYgoprodeckCards({ error: TEXT }).error,
      "a card's name": () => validateDeck({ main: [TEXT], extra: [], side: [] }, { cards: [] }).problems.at(-1),
    }),
  )('from %s', (_, refuse) => {
    const { message, path = '' } = refuse();
    expect(message + path).toMatch(/x.*\[2J/);
    expect(message + path).not.toMatch(UNSAFE);
  });

  test('in the lines of a duel', () => {
    const lines = duelLines(TEXT).join('');
    expect(lines).toContain('x [2J y z');
    expect(lines).not.toMatch(UNSAFE);
  });

  test('in the lines of a Tag Team game', () => {
    const state = tagTeam.createGame({ teams: beside({ ...joan, name: TEXT }), seed: 's' });
    const first = tagTeam.reducer(state, { type: 'lead', player: 0, fighter: 'joan' });
    const outcome = tagTeam.apply(first, { type: 'lead', player: 1, fighter: 'bodvar' });
    const view = tagTeam.view(outcome.state, 0);
    const lines = outcome.events.map((event) => tagTeam.describeEvent(event, view, { players: [TEXT, TEXT] })).join('');
    expect(lines).toContain('x [2J y z');
    expect(lines).not.toMatch(UNSAFE);
  });
});

test('a quoted value shows the invisible character that is its fault', () => {
  expect(wdf.apply(duel('Ann'), { type: 'end-turn', player: 'A1\u200e' }).error.message).toContain('"A1\\u200e"');
});

test.each(['👩\u200d🚀', 'علی\u200cرضا'])('the joiner in %s stays', (name) => {
  expect(duelLines(name).join('')).toContain(name);
  expect(wdf.apply(duel('Ann'), { type: name }).error.message).toContain(name);
});

test('a no-break space stays, but not as a way to pad a line or to start another', () => {
  const { describePenalty } = wdf.createText({ penalty: () => 'a\u00a0b\u202fc\u00a0\u00a0d\u00a0\ne\u00a0' });
  expect(describePenalty(1)).toBe('a\u00a0b\u202fc d e');
});
