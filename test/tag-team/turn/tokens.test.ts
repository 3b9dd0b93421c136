import {
  afterwards,
  attack,
  block,
  count,
  damage,
  gainCounter,
  heal,
  ignoreHealth,
  moveToken,
  placeToken,
  react,
  redirectAttacks,
  returnTokens,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, seat } from '../support/homebrew.js';

const [ours, theirs] = [by.card('hero'), by.card('foe')];
const carrying = (counts) => ({ counts });

describe('tokens', () => {
  const hero = {
    tokens: [
      { id: 'other', supply: 9 },
      { id: 'mark', supply: 4 },
    ],
  };
  const spread = { hero, mate: carrying({ mark: 1 }), foe: carrying({ mark: 2 }) };

  it.each([
    ['pile up', [placeToken('mark', 'opponent')], [0, 1, 3, 0]],
    ['run out', [placeToken('mark', 'opposing-partner'), placeToken('mark', 'you')], [0, 1, 2, 1]],
    ['run out part-way through the targets', [placeToken('mark', 'everyone')], [1, 1, 2, 0]],
    ['gather from everywhere', [moveToken('mark', 'you')], [3, 0, 0, 0]],
    ['move to the first of several', [moveToken('mark', 'opponents')], [0, 0, 3, 0]],
    ['return from the target alone', [returnTokens('mark', 'opponent')], [0, 1, 0, 0]],
    [
      'can be placed again once returned',
      [returnTokens('mark', 'everyone'), placeToken('mark', 'everyone')],
      [1, 1, 1, 1],
    ],
  ])('%s', (_, card, expected) => {
    expect(duel(card, [], spread).counts('mark')).toEqual(expected);
  });

  it('leave before they arrive', () => {
    expect(duel([moveToken('mark', 'opponent')], [], spread).log).toEqual([
      event.counter('mate', 'mark', 1, 0, ours),
      event.counter('foe', 'mark', 2, 3, ours),
    ]);
  });

  it('do not move out of the supply', () => {
    expect(duel([moveToken('mark', 'opponent')], [], { hero }).log).toEqual([]);
  });

  it('can start on their owner', () => {
    const tokens = [
      { id: 'mark', supply: 3, start: 2 },
      { id: 'other', supply: 1 },
    ];
    expect(seat({ second: { tokens, counters: [{ id: 'heat', max: 1, start: 1 }] } }).second.counters).toEqual({
      mark: 2,
      heat: 1,
    });
  });

  it("of the same id go by their owners' names, and stay apart", () => {
    const card = [
      placeToken('mark', 'team'),
      placeToken('mark', 'opponent'),
      afterwards(heal(count('mark', 'everyone'))),
    ];
    const after = duel(card, [placeToken('mark', 'you'), afterwards(moveToken('mark', 'partner'))], {
      hero,
      foe: hero,
    });
    expect(after.counts('hero/mark')).toEqual([1, 1, 1, 0]);
    expect(after.counts('foe/mark')).toEqual([0, 0, 0, 1]);
    expect(after.counts('mark')).toEqual([0, 0, 0, 0]);
    expect(after.hero.hp).toBe(23);
  });

  it("keep clear of another Fighter's counter of that id", () => {
    const foe = { counters: [{ id: 'mark', max: 9, start: 5 }] };
    const after = duel([placeToken('mark', 'opponent')], [gainCounter('mark')], { hero, foe });
    expect(after.foe.counters).toEqual({ mark: 6, 'hero/mark': 1 });
  });
});

describe('a token that absorbs', () => {
  const shield = { tokens: [{ id: 'shield', supply: 2, absorbsAttack: true }] };
  const boards = { mate: shield, hero: carrying({ shield: 2 }) };

  it('takes the whole combined Attack but no Damage, and one goes home', () => {
    expect(duel([], [attack(), attack({ by: 'partner' }), damage(1, 'opponent')], boards).log).toEqual([
      event.attacked('foe', 'hero', 4, theirs),
      event.attacked('second', 'hero', 5, theirs),
      event.damaged('hero', 1, theirs),
      { type: 'absorbed', fighter: 'hero', amount: 9, counter: 'shield' },
      event.counter('hero', 'shield', 2, 1, by.board('mate')),
      event.counter('mate', 'shield', 0, 1, by.board('mate')),
      event.moved('hero', 20, 19),
    ]);
  });

  it.each([
    ['is kept against an Attack worth 0', [], [attack({ amount: 0 })], 2],
    ['is kept behind a Block', [block()], [attack()], 2],
    ['is spent though its holder is immune', [ignoreHealth()], [attack()], 1],
    ['is spent on a friendly Attack', [attack({ by: 'partner', target: 'you' })], [], 1],
    ['is spent on a redirected Attack', [attack()], [block(redirectAttacks('opponent'))], 1],
    ['is spent anew in each move', [], [attack(), afterwards(attack())], 0],
  ])('%s', (_, card, other, left) => {
    const after = duel(card, other, boards);
    expect(after.counts('shield')).toEqual([left, 2 - left, 0, 0]);
    expect(after.hero.hp).toBe(20);
  });

  it('leaves the Attack a Success, and its holder Attacked', () => {
    expect(duel([react('attacked', heal(1))], [attack({ success: [heal(2)] })], boards).hp).toEqual([21, 20, 22, 20]);
  });

  it('protects in the turn that it is given, but never its owner', () => {
    const after = duel([placeToken('shield', 'team')], [attack({ target: 'opponents' })], { hero: shield });
    expect(after.hp).toEqual([16, 20, 20, 20]);
    expect(after.counts('shield')).toEqual([2, 0, 0, 0]);
  });

  it('is no protection to those without one, nor is any other token', () => {
    expect(duel([attack()], [], boards).foe.hp).toBe(17);
    expect(duel([], [attack()], { ...boards, mate: { tokens: [{ id: 'shield', supply: 2 }] } }).hero.hp).toBe(16);
  });
});
