import {
  afterwards,
  atLeast,
  atMost,
  attack,
  block,
  cancel,
  damage,
  doubleNextCard,
  gainPower,
  half,
  heal,
  hp,
  ignoreHealth,
  last,
  react,
  redirectAttacks,
  removeCards,
  stealHeals,
  turnCard,
  when,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, iconOn, seat } from '../support/homebrew.js';

const cancelled = (id, canceller) => ({ type: 'card-cancelled', card: `${id}/card`, cause: by.card(canceller) });

describe('a turn', () => {
  it('opens as both players simultaneously flip a card, and closes with the board', () => {
    const cards = {
      round: 0,
      turn: 0,
      cards: ['mate/wait', 'foe/card'],
      starred: [true, false],
      turned: [false, false],
      doubled: [false, false],
    };
    const status = (id, hp, power) => ({ id, hp, maxHp: 30, power, counters: {}, form: null, retired: [], ko: false });
    const after = seat({ foe: { effects: [attack()] } }).play('mate/wait', 'foe/card');
    expect(after.events).toEqual([
      { type: 'turn-started', ...cards },
      event.attacked('foe', 'mate', 4, by.card('foe')),
      event.moved('mate', 20, 16),
      {
        type: 'turn-ended',
        ...cards,
        fighters: [
          [status('hero', 20, 3), status('mate', 16, 2)],
          [status('foe', 20, 4), status('second', 20, 5)],
        ],
      },
    ]);
    expect(after.result).toBeNull();
  });
});

describe('Cancel', () => {
  it('leaves nothing of the other card, and the rest of its own', () => {
    const theirs = [block(), attack(), gainPower(1), removeCards(), afterwards(heal(1)), last(heal(1))];
    expect(duel([cancel(), attack()], theirs).log).toEqual([
      cancelled('foe', 'hero'),
      event.attacked('hero', 'foe', 3, by.card('hero')),
      event.moved('foe', 20, 17),
    ]);
  });

  it('meets a Cancel, and both cards do nothing', () => {
    expect(duel([cancel(), attack()], [heal(1), cancel()]).log).toEqual([
      cancelled('hero', 'foe'),
      cancelled('foe', 'hero'),
    ]);
  });

  it.each([
    ['a true condition', when(atLeast(hp(), 20), [cancel()]), 20],
    ['a false condition', when(atLeast(hp(), 21), [cancel()]), 16],
    ['the branch taken', when(atLeast(hp(), 21), [], [cancel()]), 20],
    ['the branch not taken', when(atLeast(hp(), 20), [], [cancel()]), 16],
  ])('under %s', (_, effect, expected) => {
    expect(duel([effect], [attack()]).hero.hp).toBe(expected);
  });

  it('does not stop icons', () => {
    expect(duel([cancel(), attack()], [], { foe: iconOn(19, gainPower(1)) }).foe.power).toBe(5);
  });
});

describe('a card that turns over', () => {
  const turned = { type: 'card-turned', card: 'hero/card', cause: by.card('hero') };

  it('plays its other face from then on', () => {
    const first = duel([turnCard(), turnCard()], [], { hero: { turned: [heal(2)] } });
    expect(first.log).toEqual([turned]);
    expect(first.eventsOf('turn-ended')[0].turned).toEqual([false, false]);
    const next = first.play('hero/card', 'foe/card');
    expect(next.events[0].turned).toEqual([true, false]);
    expect(next.play('hero/card', 'foe/card').hero.hp).toBe(24);
    expect(next.play('hero/wait', 'foe/card').events[0].turned).toEqual([false, false]);
  });

  it('can Cancel with that face', () => {
    const first = duel([turnCard()], [attack()], { hero: { turned: [cancel()] } });
    expect(first.hero.hp).toBe(16);
    expect(first.play('hero/card', 'foe/card').log).toEqual([cancelled('foe', 'hero')]);
  });
});

describe('removing the cards', () => {
  it('happens once, after both have resolved', () => {
    expect(duel([removeCards()], [removeCards(), last(heal(1))]).log).toEqual([
      event.healed('foe', 1, by.card('foe')),
      event.moved('foe', 20, 21),
      { type: 'cards-removed', cards: ['hero/card', 'foe/card'] },
    ]);
  });
});

describe('a doubled card', () => {
  const doubled = ['hero'];
  const repeated = (player, id) => ({ type: 'card-repeated', player, card: `${id}/card` });

  it("is the player's next one, whoever owns it, and no later one", () => {
    const readied = duel([], [doubleNextCard(), heal(1)], { second: { effects: [heal(1)] } });
    expect(readied.log).toEqual([
      { type: 'doubling-readied', player: 1, cause: by.card('foe') },
      event.healed('foe', 1, by.card('foe')),
      event.moved('foe', 20, 21),
    ]);
    const next = readied.play('hero/card', 'second/card');
    expect(next.events[0].doubled).toEqual([false, true]);
    expect(next.second.hp).toBe(22);
    expect(next.play('hero/card', 'second/card').second.hp).toBe(23);
  });

  it('resolves again alone, after "last", with start-of-turn Power', () => {
    const [ours, theirs] = [by.card('hero'), by.card('foe')];
    expect(duel([attack(), gainPower(1)], [last(heal(1))], { doubled }).log).toEqual([
      event.attacked('hero', 'foe', 3, ours),
      event.power('hero', 3, 4, ours),
      event.moved('foe', 20, 17),
      event.healed('foe', 1, theirs),
      event.moved('foe', 17, 18),
      repeated(0, 'hero'),
      event.attacked('hero', 'foe', 3, ours),
      event.power('hero', 4, 5, ours),
      event.moved('foe', 18, 15),
    ]);
  });

  it('on both sides makes a second pass of both cards together', () => {
    const pass = (from) => [
      event.attacked('hero', 'foe', 3, by.card('hero')),
      event.healed('foe', 1, by.card('foe')),
      event.moved('foe', from, from - 2),
    ];
    expect(duel([attack()], [heal(1)], { doubled: ['hero', 'foe'] }).log).toEqual([
      ...pass(20),
      repeated(0, 'hero'),
      repeated(1, 'foe'),
      ...pass(18),
    ]);
  });

  it('sees the Health and the face that the first pass left', () => {
    expect(duel([damage(half(hp('opponent')), 'opponent')], [], { doubled }).foe.hp).toBe(5);
    expect(duel([turnCard(), heal(1)], [], { doubled, hero: { turned: [heal(5)] } }).hero.hp).toBe(26);
  });

  it('reads the board as the second pass began, even in a late bonus', () => {
    const hero = iconOn(16, damage(1, 'opponent'));
    const foe = iconOn(19, attack());
    const after = duel([damage(2), when(atMost(hp(), 18), [block(gainPower(hp()))])], [], { doubled, hero, foe });
    expect(after.hero).toMatchObject({ hp: 16, power: 3 + 18 });
  });

  it('is negated twice by a Block that pays once', () => {
    const after = duel([attack({ failure: [heal(1)] })], [block(heal(1))], { doubled });
    expect(after.hp).toEqual([22, 20, 21, 20]);
  });

  it('pays its own bonuses and conditions again', () => {
    expect(duel([block(heal(1))], [attack()], { doubled }).hero.hp).toBe(22);
    expect(duel([block(heal(1))], [], { doubled }).hero.hp).toBe(20);
    expect(duel([attack({ success: [heal(1)] })], [], { doubled }).hero.hp).toBe(22);
    expect(duel([react('attacked', gainPower(1))], [attack()], { doubled }).hero.power).toBe(5);
    expect(duel([react('no-opponent-attacks', gainPower(1))], [], { doubled }).hero.power).toBe(5);
    expect(duel([react('no-opponent-attacks', gainPower(1))], [attack()], { doubled }).hero.power).toBe(3);
  });

  it("does not have the other card's conditions judged again", () => {
    const theirs = [react('attacked', gainPower(1))];
    expect(duel([attack()], theirs, { doubled }).foe.power).toBe(5);
    expect(duel([turnCard()], theirs, { doubled, hero: { turned: [attack()] } }).foe).toMatchObject({
      hp: 17,
      power: 4,
    });
  });

  it('meets "this turn" effects in both passes', () => {
    expect(duel([attack()], [ignoreHealth()], { doubled }).foe.hp).toBe(20);
    expect(duel([attack()], [block(redirectAttacks('opposing-partner'))], { doubled }).hp).toEqual([20, 14, 20, 20]);
    expect(duel([heal(2)], [stealHeals(gainPower(1))], { doubled })).toMatchObject({
      hero: { hp: 20 },
      foe: { hp: 24, power: 5 },
    });
  });

  it('does not repeat its own "this turn" effects', () => {
    expect(duel([stealHeals(gainPower(1))], [heal(2)], { doubled }).hero).toMatchObject({ hp: 22, power: 4 });
    expect(duel([block(redirectAttacks('opponent'))], [attack()], { doubled }).foe.hp).toBe(16);
  });

  it('does not undo the first pass by becoming immune in the second', () => {
    expect(duel([turnCard()], [attack()], { doubled, hero: { turned: [ignoreHealth(), damage(1)] } }).hero.hp).toBe(16);
  });

  it('is stopped whole by one Cancel, and the doubling is spent', () => {
    const after = duel([heal(1)], [cancel()], { doubled });
    expect(after.log).toEqual([cancelled('hero', 'foe')]);
    expect(after.play('hero/card', 'foe/wait').hero.hp).toBe(21);
  });

  it('plays its second pass from KO, since only the end of the turn counts', () => {
    const after = duel([attack()], [attack()], { doubled, hero: { hp: 4 }, foe: { hp: 6 } });
    expect(after.result).toEqual({ winner: null, reason: 'double-defeat' });
  });
});

describe('a Cancel', () => {
  it('works from either branch of a condition', () => {
    expect(duel([when(atLeast(hp(), 1), [cancel()], [cancel()])], [attack()]).hp).toEqual([20, 20, 20, 20]);
  });

  it('does not shield its owner from their own card', () => {
    expect(duel([cancel(), damage(1)]).hp).toEqual([19, 20, 20, 20]);
  });
});
