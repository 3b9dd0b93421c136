import fc from 'fast-check';
import { feyFolk, shango, wongFeiHung } from 'tag-team-rules/fighters';
import { changeForm, createPosition, defineFighter, editPosition, gainCounter, view } from 'tag-team-rules/tag-team';
import { expect, test } from 'vitest';
import { choices, shippedRoster, teamsSetup } from '../support/arbitraries.js';
import { accepted, playOut } from '../support/play-out.js';
import { shipped } from '../support/shipped.js';
import { foe, mate, second } from '../support/sparring.js';

const place = (first, answers = []) =>
  createPosition({
    teams: [
      [first, mate],
      [foe, second],
    ],
    answers,
  });
const editFolk = (edit, fighter = feyFolk) =>
  editPosition(accepted(place(fighter, ['elf'])).position, { 'fey-folk': edit });

test.each([
  [{ retired: ['gnome'] }, 2],
  [{ retired: ['gnome', 'fairy'], counters: { spirits: 3 } }, 3],
  [{ form: null }, 4],
])('Spirits follow the retired Characters of %j', (edit, spirits) => {
  expect(editFolk(edit).fighters[0][0].counters).toEqual({ spirits });
  expect(place({ fighter: feyFolk, form: 'elf', ...edit }).fighters[0][0].counters).toEqual({ spirits });
});

test.each([{ counters: { spirits: 2 } }, { retired: ['gnome'], counters: { spirits: 1 } }])(
  'Spirits that disagree with the retired Characters are refused: %j',
  (edit) => expect(editFolk(edit).error.path).toBe('fey-folk.counters.spirits'),
);

test('a counter that a card also moves does not follow the retired forms', () => {
  const cards = feyFolk.cards.map((card) => ({ ...card, effects: [gainCounter('spirits')] }));
  const edited = editFolk({ counters: { spirits: 3 } }, defineFighter({ ...feyFolk, cards }));
  expect(edited.fighters[0][0].counters).toEqual({ spirits: 3 });
});

test("flames move from the Partner, and are refused on both of a team's Fighters", () => {
  const flames = (aflame) => ({ counters: { aflame } });
  const { position } = editPosition(place(shango).position, { [foe.id]: flames(4) });
  const moved = editPosition(position, { [second.id]: flames(2) });
  expect(moved.fighters[1].map(({ counters }) => counters)).toEqual([{}, { aflame: 2 }]);
  const both = editPosition(position, { [foe.id]: flames(1), [second.id]: flames(1) });
  expect(both.error.path).toBe(`${second.id}.counters.aflame`);
});

test('Concentration can be on both Fighters of a team', () => {
  const one = { counters: { concentration: 1 } };
  const edited = editPosition(place(wongFeiHung).position, { [foe.id]: one, [second.id]: one });
  expect(edited.fighters[1]).toMatchObject([one, one]);
});

test("an icon on a counter's starting space has not fired, so it does not decide the form", () => {
  const counters = [{ id: 'heat', max: 2, icons: [{ at: [0], effects: [changeForm('sun')] }] }];
  const fighter = defineFighter({ ...shango, forms: [{ id: 'sun' }, { id: 'moon' }], counters });
  expect(accepted(place({ fighter, form: 'moon' })).fighters[0][0].form).toBe('moon');
});

test('every board of a real game can be stated as placements', { timeout: 60_000 }, () => {
  const reached = { spirits: 0, flames: 0 };
  const seen = new Set();
  const games = fc.sample(fc.noBias(fc.tuple(teamsSetup(shippedRoster), choices)), { seed: 23, numRuns: 120 });
  for (const [setup, picks] of games) {
    for (const { state, events } of playOut(setup, picks).frames) {
      if (!events.some(({ type }) => type === 'build-started')) continue;
      const { fighters } = view(state, 'spectator');
      const teams = fighters.map((team, player) =>
        team.map(({ id, hp, maxHp, power, counters, form, retired }) => {
          const fighter = setup.teams[player].find((each) => each.id === id);
          // A view leaves out the tokens that a Fighter does not carry.
          const none = Object.fromEntries((fighter.tokens ?? []).map((token) => [token.id, 0]));
          seen.add(id);
          reached.spirits += counters.spirits > 1;
          reached.flames += counters.aflame > 0;
          return {
            fighter,
            power,
            counters: { ...none, ...counters },
            ...(maxHp > 0 && { hp }),
            ...(fighter.forms && { form, retired }),
          };
        }),
      );
      const answers = [];
      let outcome;
      while ((outcome = createPosition({ teams, answers })).needs) answers.push(outcome.needs.options[0]);
      expect(accepted(outcome).fighters).toEqual(fighters);
    }
  }
  expect([...seen].sort()).toEqual(shipped.map(({ id }) => id).sort());
  for (const [name, count] of Object.entries(reached)) expect(count, name).toBeGreaterThanOrEqual(20);
});
