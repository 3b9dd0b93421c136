import { arthursLegacy, perceval } from 'tag-team-rules/arthurs-legacy';
import { baseSet, joan, milady } from 'tag-team-rules/fighters';
import { createText, describeBoard, describeCard } from 'tag-team-rules/tag-team';
import { expect, test } from 'vitest';

const roster = [...baseSet, ...arthursLegacy];
const rules = roster.flatMap(describeBoard);

test('every rule has an id of its own, a name and whole sentences', () => {
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
  for (const { name, text } of rules) {
    expect(name).toMatch(/^[A-Z]/);
    expect(text).toMatch(/^[A-Z\d].*\.$/);
    expect(text).not.toMatch(/undefined|false|\[object/);
  }
});

test.each([
  ['joan/counters/divine-voice', /After 4 it loops back to 1\. On reaching or passing 2: Gain 1 Power/],
  ['bodvar/forms/bear', /Up to 15 HP\. You start with HP equal to your Power/],
  ['bodvar/counters/rage', /On reaching 7, before any Health marker moves/],
  ['bodvar/board/first-form', /start in Human form/],
  ['mephisto/board/first-form', /at random: Black or White/],
  ['fey-folk/board/first-form', /^Choose.*Fairy, Gnome or Elf/],
  ['fey-folk/counters/spirits', /starting on 1.*start of the turn/],
  ['maman-brijit/board/health', /2 spaces under 0.*Set your HP to 4/],
  ['wild-bunch/board/health', /Stop.*4, 3, 2 or 1/],
  ['wild-bunch/board/setup', /Partner gains 1 Power/],
  ['golem/tokens/presence', /You start with it.*absorbs/],
  ['shango/board/attack-bonus', /the target's Aflame count/],
  ['milady/bags/schemes', /11 face-down tokens/],
  ['milady/bags/schemes/poison', /^3 in the bag.*half/],
  ['excalibur/board/health', /not a KO/],
  ['dragon/counters/scales', /cancel 1 of that loss/],
  ['perceval/counters/cards-played', /each of your cards is revealed/],
  ['green-knight/board/max-hp', /14 minus your Mask count/],
])('%s says %s', (id, words) => {
  expect(rules.find((rule) => rule.id === id)?.text).toMatch(words);
});

test("a piece's id renames it, on one line", () => {
  for (const fighter of roster) {
    for (const { id } of describeBoard(fighter).filter((rule) => !rule.id.includes('/board/'))) {
      const renamed = createText({}, { names: { [id]: 'New\nname' } }).describeBoard(fighter);
      expect(renamed.find((rule) => rule.id === id)?.name).toBe('New name');
    }
  }
});

test('a language words what it has, and English the rest', () => {
  const text = createText({ board: { health: ({ max }) => `${max} PV.` }, headings: { health: 'Santé' } });
  expect(text.describeBoard(joan)).toMatchObject([{ name: 'Power' }, { name: 'Santé', text: '18 PV.' }, {}]);
  expect(createText({}).describeBoard(milady)).toEqual(describeBoard(milady));
});

test.each([
  ['quest-for-the-holy-grail', 'Your board counts this as 2 cards played.'],
  [
    'coup-de-grace',
    "If your Partner has played at least 2 cards in this round's last 2 turns, Attack the lowest-HP Opponent.",
  ],
])('%s reads: %s', (id, text) => {
  expect(describeCard(perceval.cards.find((card) => card.id === `perceval/${id}`)!)).toBe(text);
});
