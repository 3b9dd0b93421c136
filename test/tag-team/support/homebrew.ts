import { doubleNextCard, parseFighter } from 'tag-team-rules/tag-team';
import { expect } from 'vitest';
import { tableUnder } from './table.js';

const POWERS = { hero: 3, mate: 2, foe: 4, second: 5 };

/** A Fighter on 20 of 30 HP, whose card `card` does `effects`. Its other cards are `wait` (starred) and `double`. */
function homebrew(id, { effects = [], turned, bonus, health, hp, counts, form, retired, ...board } = {}) {
  const cards = [
    { id: 'wait', name: 'Wait', copies: 8, starting: true, effects: [] },
    { id: 'double', name: 'Double', copies: 1, effects: [doubleNextCard()] },
    { id: 'card', name: 'Card', copies: 1, effects, turned, bonus },
  ];
  const definition = { id, name: id, power: POWERS[id], health: { max: 30, start: 20, ...health }, cards, ...board };
  return withoutUndefined({
    fighter: storedFighter(withoutUndefined(definition)),
    hp,
    counters: counts,
    form,
    retired,
  });
}

/** Unlike `defineFighter`, this accepts effects that can do nothing, which the engine must still play. */
export function storedFighter(definition) {
  const parsed = parseFighter({ format: 3, ...definition });
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.fighter;
}

const withoutUndefined = (value) => JSON.parse(JSON.stringify(value));

/**
 * Seats hero (Power 3) and mate (2) against foe (4) and second (5). `boards` gives, by id, parts of a definition and
 * the `hp`, `counts`, `form` and `retired` to start from, and may name a `rulesVersion`.
 * Lists such as `hp` are in that order of Fighters.
 *
 * Everything is played twice, the second time with the players swapped, and must come out the same.
 */
export function seat(boards = {}, ...answers) {
  const [hero, mate, foe, second] = Object.keys(POWERS).map((id) => homebrew(id, boards[id]));
  const table = tableUnder(boards.rulesVersion);
  return bothWays(table([hero, mate], [foe, second], ...answers), table([foe, second], [hero, mate], ...answers));
}

/** One turn in which hero's card does `ours` and foe's does `theirs`. `boards.doubled` says whose resolves twice. */
export function duel(ours, theirs = [], { doubled = [], ...boards } = {}, ...answers) {
  let before = seat({ ...boards, hero: { ...boards.hero, effects: ours }, foe: { ...boards.foe, effects: theirs } });
  if (doubled.length > 0) {
    before = before.play(...['hero', 'foe'].map((id) => (doubled.includes(id) ? `${id}/double` : `${id}/wait`)));
  }
  return before.play('hero/card', 'foe/card', ...answers);
}

function bothWays(listed, swapped) {
  const { fighters, result, events } = listed;
  const winner = result?.winner === null ? null : 1 - result?.winner;
  expect(swapped.fighters.toReversed(), 'the board with the players swapped').toEqual(fighters);
  expect(swapped.result, 'the result with the players swapped').toEqual(result && { ...result, winner });
  expect(seatless(swapped.events), 'the events with the players swapped').toEqual(seatless(events));

  const [hero, mate, foe, second] = fighters.flat();
  return {
    ...listed,
    hero,
    mate,
    foe,
    second,
    hp: fighters.flat().map(({ hp }) => hp),
    power: fighters.flat().map(({ power }) => power),
    counts: (counter) => fighters.flat().map(({ counters }) => counters[counter] ?? 0),
    /** The events, except those that open and close every turn. */
    log: events.filter(({ type }) => !['turn-started', 'turn-ended', 'game-ended'].includes(type)),
    play: (ours, theirs, ...answers) =>
      bothWays(listed.play(ours, theirs, ...answers), swapped.play(theirs, ours, ...answers)),
    insert: (ours, theirs, ...answers) =>
      bothWays(listed.insert(ours, theirs, ...answers), swapped.insert(theirs, ours, ...answers)),
  };
}

/** What happened to whom, in any order. Power changes are left out, since two gains can be added in either order. */
const seatless = (events) =>
  events
    .filter((event) => 'fighter' in event && event.type !== 'power-changed')
    .map((event) => JSON.stringify(event))
    .sort();

/** A board whose Health track has one icon. */
export const iconOn = (space, ...effects) => ({ health: { icons: [{ at: [space].flat(), effects }] } });

/** A board with the bag `tricks`, holding one token for each entry of `tokens`, of which `planted` are set aside. */
export const tricks = (planted, tokens) => ({
  bags: [
    {
      id: 'tricks',
      counter: 'planted',
      tokens: Object.entries(tokens).map(([id, effects]) => ({ id, copies: 1, effects })),
    },
  ],
  counts: { planted },
});

/** Causes, to write expected events with. */
export const by = {
  card: (fighter) => ({ type: 'card', fighter, card: `${fighter}/card` }),
  block: (fighter) => ({ type: 'block', fighter, card: `${fighter}/card` }),
  icon: (fighter, space, counter = null) => ({ type: 'icon', fighter, counter, space }),
  token: (fighter, token) => ({ type: 'token', fighter, bag: 'tricks', token }),
  bonus: (fighter) => ({ type: 'bonus', fighter }),
  board: (fighter) => ({ type: 'board', fighter }),
};

/** Expected events. */
export const event = {
  attacked: (fighter, target, amount, cause) => ({ type: 'attacked', fighter, target, amount, cause }),
  blocked: (fighter, target, cause) => ({ type: 'blocked', fighter, target, cause }),
  damaged: (fighter, amount, cause) => ({ type: 'damaged', fighter, amount, cause }),
  healed: (fighter, amount, cause) => ({ type: 'healed', fighter, amount, cause }),
  ignored: (fighter, loss, heal) => ({ type: 'health-ignored', fighter, loss, heal }),
  moved: (fighter, from, to, net = to - from, stopped = false) => ({
    type: 'marker-moved',
    fighter,
    from,
    to,
    net,
    stopped,
    sources: expect.any(Array),
  }),
  power: (fighter, from, to, cause) => ({ type: 'power-changed', fighter, from, to, cause }),
  counter: (fighter, counter, from, to, cause) => ({ type: 'counter-changed', fighter, counter, from, to, cause }),
  form: (fighter, from, to, hp, cause) => ({ type: 'form-changed', fighter, from, to, hp, cause }),
  icon: (fighter, space, counter = null) => ({ type: 'icon-fired', fighter, counter, space }),
  unleashed: (fighter, token, cause) => ({ type: 'unleashed', fighter, bag: 'tricks', token, cause }),
};
