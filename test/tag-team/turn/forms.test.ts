import {
  afterwards,
  attack,
  changeForm,
  gainPower,
  heal,
  inForm,
  knockOut,
  losePower,
  nextForm,
  retireForm,
  setHp,
  when,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, iconOn } from '../support/homebrew.js';

const ours = by.card('hero');
const pets = [{ id: 'cat' }, { id: 'dog' }, { id: 'rat' }];
const topIcon = (max) => ({ max, icons: [{ at: [max], effects: [gainPower(1)] }] });
const beasts = [{ id: 'cat' }, { id: 'ox', health: topIcon(9) }, { id: 'elk', health: topIcon(7) }];

describe('changing form', () => {
  it('leaves the marker of a shared track alone', () => {
    const hero = { forms: pets, hp: 12, ...iconOn([12, 20], gainPower(1)) };
    expect(duel([changeForm('rat')], [], { hero }).log).toEqual([event.form('hero', 'cat', 'rat', 12, ours)]);
  });

  it("puts the marker on the form's own track and fires that space's icon", () => {
    const after = duel([changeForm('ox')], [attack()], { hero: { forms: beasts } });
    expect(after.log).toEqual([
      event.attacked('foe', 'hero', 4, by.card('foe')),
      event.form('hero', 'cat', 'ox', 9, ours),
      event.moved('hero', 9, 5),
      event.icon('hero', 9),
      event.power('hero', 3, 4, by.icon('hero', 9)),
    ]);
    expect(after.hero.maxHp).toBe(9);
  });

  it('reports the new track with no other event, even beside a Fighter whose maximum can change', () => {
    const after = duel([changeForm('ox')], [], { hero: { forms: beasts }, mate: { maxHp: 25 } });
    expect(after.eventsOf('max-hp-changed')).toEqual([]);
  });

  it("fires no icon on the way back to the Fighter's own track", () => {
    const hero = { forms: beasts, form: 'ox', ...iconOn(20, gainPower(1)) };
    expect(duel([changeForm('cat')], [], { hero }).log).toEqual([event.form('hero', 'ox', 'cat', 20, ours)]);
  });

  it.each([
    [gainPower(2), 5],
    [gainPower(20), 9],
    [losePower(3), 1],
  ])('can start on the Power that this move leaves, within the track: %j', (effect, expected) => {
    const forms = [{ id: 'cat' }, { id: 'ox', health: { max: 9, start: 'power' } }];
    expect(duel([changeForm('ox'), effect], [], { hero: { forms } }).hero.hp).toBe(expected);
  });

  it('does nothing for the form in play, or a retired one', () => {
    expect(duel([changeForm('cat'), changeForm('dog')], [], { hero: { forms: pets, retired: ['dog'] } }).log).toEqual(
      [],
    );
  });

  it.each([
    ['cat', [], 'dog'],
    ['dog', [], 'rat'],
    ['rat', [], 'cat'],
    ['cat', ['dog'], 'rat'],
    ['cat', ['dog', 'rat'], 'cat'],
  ])('to the next goes from %s, with %j retired, to %s', (form, retired, expected) => {
    expect(duel([nextForm()], [], { hero: { forms: pets, form, retired } }).hero.form).toBe(expected);
  });

  it('does not change which half of the card is played', () => {
    const card = [nextForm(), when(inForm('cat'), [heal(1)]), afterwards(when(inForm('dog'), [heal(2)]))];
    expect(duel(card, [], { hero: { forms: pets } }).hero.hp).toBe(23);
  });
});

describe('retiring a form', () => {
  it('leaves no Health to lose, and the next form enters after the turn', () => {
    const after = duel(
      [retireForm(), retireForm(), nextForm(), setHp(5), heal(1)],
      [attack()],
      { hero: { forms: beasts } },
      'elk',
    );
    expect(after.events.slice(3)).toEqual([
      event.form('hero', 'cat', null, 0, ours),
      event.ignored('hero', 4, 1),
      expect.objectContaining({ type: 'turn-ended' }),
      event.form('hero', null, 'elk', 7, by.board('hero')),
      event.icon('hero', 7),
      event.power('hero', 3, 4, by.icon('hero', 7)),
    ]);
    expect(after.hero.retired).toEqual(['cat']);
  });

  it('when it is the last one leaves a Fighter on 0 HP who still acts', () => {
    const after = duel([retireForm(), attack()], [attack()], { hero: { forms: pets, retired: ['dog', 'rat'] } }).play(
      'hero/card',
      'foe/card',
    );
    expect(after.hero).toMatchObject({ form: null, hp: 0, maxHp: 0, ko: false, retired: ['dog', 'rat', 'cat'] });
    expect(after).toMatchObject({ foe: { hp: 14 }, result: null });
  });

  it.each([2, 3])('leaves no marker to place, under rules version %i', (rulesVersion) => {
    const after = duel([retireForm(), setHp(5)], [], { hero: { forms: beasts }, rulesVersion }, 'elk');
    expect(after.eventsOf('marker-placed')).toEqual([]);
  });

  it('asks for no choice once the game is over', () => {
    expect(duel([retireForm(), knockOut('opponent')], [], { hero: { forms: pets } }).hero.form).toBeNull();
  });
});

it('entering a form fires the icon on its starting space, however far its track goes under 0', () => {
  const health = { max: 9, min: -2, start: 6, icons: [{ at: [6], effects: [gainPower(1)] }] };
  const hero = { forms: [{ id: 'plain' }, { id: 'risen', health }] };
  expect(duel([changeForm('risen')], [], { hero }).hero).toMatchObject({ hp: 6, power: 4 });
});
