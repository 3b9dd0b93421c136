import { bodvar, feyFolk, golem, joan, milady } from 'tag-team-rules/fighters';
import { tagTeamFrench } from 'tag-team-rules/french';
import * as t from 'tag-team-rules/tag-team';
import { expect, test } from 'vitest';

const french = t.createText(tagTeamFrench);
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const seat = (fighter) =>
  t.createPosition({
    teams: [
      [fighter, joan],
      [golem, bodvar],
    ],
  });
const draw = (...options) => ({ question: '', fighter: 'milady', bag: 'schemes', options });

test('the failure of createPosition is enough to word its question, also after JSON', () => {
  for (const outcome of [seat(feyFolk), viaJson(seat(feyFolk))]) {
    expect(t.describeNeeds(outcome.needs, outcome)).toEqual({
      question: `Which form enters play for ${feyFolk.name}?`,
      options: [
        { id: 'fairy', label: 'Fairy' },
        { id: 'gnome', label: 'Gnome' },
        { id: 'elf', label: 'Elf' },
      ],
    });
    expect(french.describeNeeds(outcome.needs, outcome).options.map(({ label }) => label)).toEqual([
      'Fée',
      'Gnome',
      'Elfe',
    ]);
  }
});

test('an earlier successful Outcome words a draw, also after JSON', () => {
  for (const outcome of [seat(milady), viaJson(seat(milady))]) {
    expect(t.describeNeeds(draw('attack-both'), outcome).options).toEqual([{ id: 'attack-both', label: 'Ambush' }]);
    expect(french.describeNeeds(draw('gain-2-power'), outcome)).toEqual({
      question: 'Quel jeton Intrigue de Milady est révélé\u00a0?',
      options: [{ id: 'gain-2-power', label: 'Ambition' }],
    });
  }
});

test('a token with no name is labelled with what it does', () => {
  const unnamed = viaJson(milady);
  for (const token of unnamed.bags[0].tokens) delete token.name;
  expect(t.describeNeeds(draw('gain-2-power'), seat(unnamed)).options[0].label).toBe('Gain 2 Power.');
});

test('an outcome without the Fighter is refused', () => {
  for (const outcome of [seat(feyFolk), undefined, { ok: true }])
    expect(() => t.describeNeeds(draw('poison'), outcome)).toThrow(/does not hold the Fighter "milady"/);
});
