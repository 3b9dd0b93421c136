import {
  afterwards,
  attack,
  block,
  count,
  damage,
  describeEffects,
  heal,
  last,
  opponentStarred,
  plant,
  react,
  unleash,
  when,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, iconOn, tricks } from '../support/homebrew.js';

const ours = by.card('hero');
const [plantOne, unleashOne] = [plant('tricks'), unleash('tricks')];
const tokens = { hit: [attack()], mend: [heal(1)], chain: [damage(1, 'opponent'), unleashOne] };
const moves = (after) => after.eventsOf('marker-moved');

describe('planting', () => {
  it('sets tokens aside while any remain', () => {
    expect(duel([plantOne, plantOne, plantOne], [], { hero: tricks(1, tokens) }).log).toEqual([
      event.counter('hero', 'planted', 1, 2, ours),
      event.counter('hero', 'planted', 2, 3, ours),
    ]);
  });

  it('uses the bag that it names', () => {
    const { bags } = tricks(0, tokens);
    const hero = { bags: [{ ...bags[0], id: 'spare', counter: 'spares' }, ...bags] };
    const after = duel([plantOne, afterwards(heal(count('planted')))], [], { hero });
    expect(after.hero).toMatchObject({ hp: 21, counters: { spares: 0, planted: 1 } });
  });
});

describe('unleashing', () => {
  it('does nothing with none planted', () => {
    expect(duel([unleashOne], [], { hero: tricks(0, tokens) }).log).toEqual([]);
  });

  it("from a card joins the card's actions", () => {
    expect(
      duel([unleashOne], [heal(1), react('attacked', heal(1))], { hero: tricks(3, tokens) }, 'chain', 'hit').log,
    ).toEqual([
      event.counter('hero', 'planted', 3, 2, ours),
      event.unleashed('hero', 'chain', ours),
      event.damaged('foe', 1, by.token('hero', 'chain')),
      event.counter('hero', 'planted', 2, 1, by.token('hero', 'chain')),
      event.unleashed('hero', 'hit', by.token('hero', 'chain')),
      event.attacked('hero', 'foe', 3, by.token('hero', 'hit')),
      event.healed('foe', 1, by.card('foe')),
      event.healed('foe', 1, by.card('foe')),
      event.moved('foe', 20, 18),
    ]);
  });

  it('discards the token for good', () => {
    const first = duel(
      [unleashOne, afterwards(plantOne)],
      [],
      { hero: tricks(1, { hit: tokens.hit, mend: tokens.mend }) },
      'mend',
    );
    expect(first.hp).toEqual([21, 20, 20, 20]);
    expect(first.play('hero/card', 'foe/card')).toMatchObject({
      hp: [21, 20, 17, 20],
      hero: { counters: { planted: 0 } },
    });
  });

  it('from an icon gives each token a move of its own, chained ones too', () => {
    const mate = { ...tricks(3, tokens), ...iconOn([19, 18], unleashOne) };
    const after = duel([damage(3, 'partner')], [], { mate: { ...mate, hp: 21 } }, 'chain', 'hit');
    expect(moves(after).slice(0, 4)).toEqual([
      event.moved('mate', 21, 18),
      event.moved('foe', 20, 19),
      event.moved('foe', 19, 17),
      event.moved('mate', 18, 19),
    ]);
    expect(after.eventsOf('unleashed').map(({ cause }) => cause)).toEqual([
      by.icon('mate', 19),
      by.icon('mate', 18),
      by.token('mate', 'chain'),
    ]);
  });

  it("from an icon can use what this turn's card planted", () => {
    const hero = { ...tricks(0, { hit: tokens.hit }), ...iconOn(19, unleashOne) };
    expect(duel([plantOne], [attack()], { hero }).foe.hp).toBe(17);
  });

  it("from both players' icons goes together", () => {
    const board = (effect) => ({ ...tricks(1, { only: [effect] }), ...iconOn(19, unleashOne) });
    const after = duel([damage(1)], [damage(1)], { hero: board(damage(5, 'opponent')), foe: board(heal(2)) });
    expect(moves(after)).toEqual([event.moved('hero', 20, 19), event.moved('foe', 20, 19), event.moved('foe', 19, 16)]);
  });
});

describe('a bag beside other pieces', () => {
  const bag = (id) => ({
    id,
    counter: `${id}-planted`,
    tokens: [{ id: 'sting', copies: 2, effects: [damage(1, 'opponent')] }],
  });

  it("leaves a Fighter's other bag alone", () => {
    const hero = { bags: [bag('left'), bag('right')], counts: { 'left-planted': 1, 'right-planted': 1 } };
    expect(duel([unleash('left'), unleash('right')], [], { hero }).hp).toEqual([20, 20, 18, 20]);
  });

  it('is counted apart from a special track', () => {
    const hero = { bags: [bag('left')], counters: [{ id: 'rage', max: 9, start: 7 }], counts: { 'left-planted': 2 } };
    expect(duel([heal(count('left-planted'))], [], { hero }).hero.hp).toBe(22);
  });
});

describe("a card's text warns that it cannot unleash the token that it plants", () => {
  const either = opponentStarred();

  it.each([
    ['both at once', [plantOne, unleashOne], true],
    ['both at once, in the other order and among other effects', [unleashOne, heal(1), plantOne], true],
    ["an unleash in a Block's bonus", [plantOne, block(unleashOne)], true],
    ['a plant in a branch', [when(either, [plantOne]), unleashOne], true],
    ['both in one branch', [when(either, [attack()], [plantOne, unleashOne])], true],
    ['both after THEN', [afterwards(plantOne, unleashOne)], true],
    ['an unleash after THEN', [plantOne, afterwards(unleashOne)], false],
    ['an unleash that comes last', [plantOne, last(unleashOne)], false],
    ['two different bags', [plantOne, unleash('traps')], false],
    ['only plants', [plantOne, plantOne], false],
    ['only unleashes', [unleashOne, unleashOne], false],
    ['one or the other', [when(either, [plantOne], [unleashOne])], false],
    ['one or the other, after an Attack', [attack({ success: [plantOne], failure: [unleashOne] })], false],
  ])('with %s', (_, effects, isNoted) => {
    expect(describeEffects(effects).includes('cannot unleash the token that it is planting')).toBe(isNoted);
  });
});
