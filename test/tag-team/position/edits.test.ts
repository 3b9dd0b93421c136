import fc from 'fast-check';
import { greenKnight } from 'tag-team-rules/arthurs-legacy';
import { bodvar, feyFolk, golem, joan, mephisto, milady, shango } from 'tag-team-rules/fighters';
import { createGame, createPosition, editPosition, parsePosition, parseState, view } from 'tag-team-rules/tag-team';
import { expect, test } from 'vitest';
import { homebrewFighter } from '../support/arbitraries.js';
import { shipped } from '../support/shipped.js';
import { foe, mate, second } from '../support/sparring.js';
import { table } from '../support/table.js';

const away = [foe, second];
const edit = (fighter, change) =>
  editPosition(table([fighter, mate], away, ...(fighter.firstForm ? [fighter.forms[0].id] : [])).position, {
    [fighter.id]: change,
  });
const startOf = (fighter, fighters, rulesVersion) => {
  const deck = ({ cards }, other) => [cards[0].id, other.cards[0].id];
  const start = { fightDecks: [deck(fighter, mate), deck(foe, second)], fighters };
  return createGame({ teams: [[fighter, mate], away], seed: 's', start, rulesVersion });
};

test.each([
  ['full Rage on a human', bodvar, { counters: { rage: 7 } }, 'counters.rage'],
  ['a Bear without full Rage', bodvar, { form: 'bear', counters: { rage: 6 } }, 'counters.rage'],
  ['a Character on 0 HP', feyFolk, { form: 'elf', hp: 0 }, 'hp'],
  ['HP above the maximum', greenKnight, { hp: 14, counters: { mask: 10 } }, 'hp'],
  ['Presence on nobody', golem, { counters: { presence: 0 } }, 'counters.presence'],
  ['a card that cannot turn', joan, { turned: ['joan/holy-shield'] }, 'turned'],
  ["another Fighter's card", joan, { removed: ['foe/attack'] }, 'removed'],
])('%s is refused in an edit, a placement and a start', (_, fighter, change, path) => {
  expect(edit(fighter, change).error.path).toBe(`${fighter.id}.${path}`);
  expect(createPosition({ teams: [[{ fighter, ...change }, mate], away] }).error.path).toBe(`teams[0][0].${path}`);
  expect(() => startOf(fighter, { [fighter.id]: change })).toThrow(`start.fighters.${fighter.id}.${path}`);
});

test('the Bear brings full Rage along', () => {
  expect(edit(bodvar, { form: 'bear' }).fighters[0][0].counters).toEqual({ rage: 7 });
});

test('an icon whose form can change back does not forbid its space', () => {
  expect(edit(mephisto, { hp: 8 }).fighters[0][0]).toMatchObject({ hp: 8, form: 'black' });
});

test('a start of rules version 2 is placed as it was', () => {
  const board = (fighter, change) => view(startOf(fighter, { [fighter.id]: change }, 2), 0).fighters[0][0];
  expect(board(bodvar, { counters: { rage: 7 } })).toMatchObject({ form: 'human', counters: { rage: 7 } });
  expect(board(greenKnight, { hp: 14, counters: { mask: 10 } }).hp).toBe(14);
  expect(board(golem, { counters: { presence: 0 } }).counters).toEqual({});
  expect(board(shango, { counters: { aflame: 5 } }).counters).toEqual({ aflame: 5 });
});

test.each([[{ golem: { counters: { presence: 1 } } }], [{ mate: { counters: { presence: 0 } } }]])(
  '%j gives Presence back to the Golem',
  (edits) => {
    const { position } = table([golem, { fighter: mate, counters: { presence: 1 } }], away);
    expect(editPosition(position, edits).fighters[0].map(({ counters }) => counters)).toEqual([{ presence: 1 }, {}]);
  },
);

test.each([
  [{ hp: 0 }, { hp: 3 }, 'ko'],
  [{ ko: true }, { ko: false }, 'ko'],
  [{ counters: { aflame: 5 } }, { counters: { aflame: 4 } }, 'defeat-condition'],
])('%j ends the game until it is corrected', (mistake, correction, reason) => {
  const { position, result } = edit(shango, mistake);
  expect(result).toEqual({ winner: 1, reason });
  expect(editPosition(position, { foe: { power: 2 } }).result).toEqual(result);
  expect(editPosition(position, { shango: correction }).result).toBeNull();
});

test('a start is refused if a Fighter is already defeated', () => {
  const aflame = (count) => () => startOf(shango, { foe: { counters: { aflame: count } } });
  expect(() => startOf(shango, { foe: { hp: 0 } })).toThrow(/Knocked Out/);
  expect(aflame(5)).toThrow(/meets a defeat condition/);
  expect(aflame(4)).not.toThrow();
});

test('an edit and a start state spent tokens, a doubling and removed cards', () => {
  const revealed = { 'milady/schemes': ['poison', 'poison'] };
  const removed = [milady.cards.at(-1).id];
  expect(edit(milady, { revealed, doubled: true })).toMatchObject({ revealed, doubled: [true, false] });
  const state = startOf(milady, {
    milady: { revealed, doubled: true, removed },
    foe: { removed: [foe.cards.at(-1).id] },
  });
  expect(view(state, 0)).toMatchObject({ revealed, round: 2, players: [{ doubled: true, removed }, {}] });
  expect(parseState(JSON.stringify(state)).ok).toBe(true);
});

test('any edit is refused at the edited Fighter, or gives a board that opens and whose result fits', () => {
  const seen = new Set();
  const fighters = fc.oneof(fc.constantFrom(...shipped), homebrewFighter('brewed'));
  const property = fc.property(fighters, fc.nat(14), fc.nat(7), (fighter, hp, count) => {
    const start = createPosition({
      teams: [[fighter, mate], away],
      answers: fighter.forms?.slice(0, 1).map(({ id }) => id),
    });
    fc.pre(start.ok && !start.result);
    const counters = Object.fromEntries((fighter.counters ?? []).slice(0, 1).map(({ id }) => [id, count]));
    const edited = editPosition(start.position, { [fighter.id]: { hp, counters } });
    seen.add(edited.ok ? edited.result?.reason : 'refused');
    if (!edited.ok) return void expect(edited.error.path).toContain(fighter.id);
    const status = edited.fighters[0][0];
    expect(status.hp).toBeLessThanOrEqual(status.maxHp);
    expect(edited.result !== null).toBe(status.ko);
    expect(parsePosition(JSON.stringify(edited.position)).fighters).toEqual(edited.fighters);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(seen).toEqual(new Set([undefined, 'ko', 'refused']));
});
