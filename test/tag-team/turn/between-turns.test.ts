import {
  damage,
  gainPower,
  half,
  heal,
  hp,
  inForm,
  knockOut,
  last,
  opponentStarred,
  when,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, iconOn, seat } from '../support/homebrew.js';

describe('an Instant Bonus', () => {
  const announced = (fighter) => ({ type: 'bonus-announced', fighter });

  it("names no card, moves with the other player's, and fires icons", () => {
    const mate = { bonus: [heal(3)], ...iconOn(21, gainPower(1)) };
    const after = seat({ mate, foe: { bonus: [damage(1, 'opponents')] } }).insert('mate/card', 'foe/card');
    expect(after.events).toEqual([
      announced('mate'),
      event.healed('mate', 3, by.bonus('mate')),
      announced('foe'),
      event.damaged('hero', 1, by.bonus('foe')),
      event.damaged('mate', 1, by.bonus('foe')),
      event.moved('hero', 20, 19),
      event.moved('mate', 20, 22),
      event.icon('mate', 21),
      event.power('mate', 2, 3, by.icon('mate', 21)),
    ]);
  });

  it('is not announced if there is none', () => {
    const before = seat({ hero: { effects: [heal(1)] }, foe: { bonus: [] } });
    expect(before.insert('hero/card', 'foe/card')).toMatchObject({ events: [], result: null });
    expect(before.insert(null, null).events).toEqual([]);
  });

  it('is not applied when the card is played', () => {
    expect(duel([], [], { hero: { bonus: [heal(1)] } }).log).toEqual([]);
  });

  it('finds no starred card, and settles its "last" effects', () => {
    const bonus = [when(opponentStarred(), [heal(9)]), damage(4), last(damage(half(hp())))];
    expect(seat({ hero: { bonus } }).insert('hero/card', 'foe/wait').hero.hp).toBe(8);
  });

  it('can end the game', () => {
    const before = seat({ hero: { hp: 1, bonus: [damage(1)] }, foe: { hp: 1, bonus: [damage(1)] } });
    expect(before.insert('hero/card', null).result).toEqual({ winner: 1, reason: 'ko' });
    expect(before.insert('hero/card', 'foe/card').result).toEqual({ winner: null, reason: 'double-defeat' });
  });
});

describe('setup', () => {
  const forms = [{ id: 'cat' }, { id: 'dog' }];

  it('does nothing for plain boards', () => {
    expect(seat()).toMatchObject({ events: [], result: null, hp: [20, 20, 20, 20], power: [3, 2, 4, 5] });
  });

  it("applies every board's own, in one move", () => {
    expect(
      seat({ mate: { setup: [gainPower(1, 'partner'), heal(3)] }, second: { setup: [damage(1, 'opposing-partner')] } })
        .events,
    ).toEqual([
      event.healed('mate', 3, by.board('mate')),
      event.damaged('mate', 1, by.board('second')),
      event.power('hero', 3, 4, by.board('mate')),
      event.moved('mate', 20, 22),
    ]);
  });

  it('comes after a form is drawn', () => {
    const hero = { forms, firstForm: { by: 'chance', bag: 'pets' }, setup: [when(inForm('dog'), [gainPower(1)])] };
    expect(seat({ hero }, 'dog').events).toEqual([
      event.form('hero', null, 'dog', 20, by.board('hero')),
      event.power('hero', 3, 4, by.board('hero')),
    ]);
  });

  it('starts in the first form, unless the player chooses', () => {
    expect(seat({ hero: { forms } }).hero.form).toBe('cat');
    expect(seat({ hero: { forms, firstForm: { by: 'choice' } } }, 'dog').hero.form).toBe('dog');
  });

  it('goes no further once a drawn form has ended the game', () => {
    const doomed = { id: 'moth', health: { max: 1, icons: [{ at: [1], effects: [knockOut()] }] } };
    const hero = { forms: [doomed], firstForm: { by: 'chance', bag: 'pets' }, setup: [gainPower(1)] };
    expect(seat({ hero })).toMatchObject({ hero: { power: 3 }, result: { winner: 1, reason: 'ko' } });
  });
});

it('all four boards can have a setup', () => {
  const board = { setup: [gainPower(1)] };
  expect(seat({ hero: board, mate: board, foe: board, second: board }).power).toEqual([4, 3, 5, 6]);
});

it("a Starting Card's Instant Bonus is paid only for inserting a copy", () => {
  const cards = [{ id: 'wait', name: 'Wait', copies: 10, starting: true, effects: [], bonus: [heal(1)] }];
  const before = seat({ hero: { cards } });
  expect(before.insert(null, 'foe/card').hero.hp).toBe(20);
  expect(before.insert('hero/wait', null).hero.hp).toBe(21);
});
