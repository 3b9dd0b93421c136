import {
  attack,
  cancel,
  damage,
  gainCounter,
  heal,
  ignoreHealth,
  knockOut,
  last,
  placeToken,
  returnTokens,
  reverseLoss,
  times,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event } from '../support/homebrew.js';

const won = (reason) => ({ winner: 0, reason });
const lost = (reason) => ({ winner: 1, reason });
const drawn = (reason) => ({ winner: null, reason });

describe('the end of a turn', () => {
  const tokens = [
    { id: 'doom', supply: 4, defeat: { at: 1, outranksKo: true } },
    { id: 'curse', supply: 4, defeat: { at: 1 } },
    { id: 'mark', supply: 4 },
  ];
  const ko = (target) => damage(20, target);
  const curse = (target) => placeToken('curse', target);
  const doom = (target) => placeToken('doom', target);
  const reverse = reverseLoss();

  it.each([
    ['1 HP left', [damage(19, 'everyone'), placeToken('mark', 'everyone')], [], null],
    ['a KO', [ko('opponent')], [], won('ko')],
    ["a Partner's KO", [ko('partner')], [], lost('ko')],
    ['a KO by effect, in spite of Heals and immunity', [knockOut('opponent')], [heal(5), ignoreHealth()], won('ko')],
    ['a KO each', [ko('you'), ko('opposing-partner')], [], drawn('double-defeat')],
    ['two KOs against one', [ko('others')], [], drawn('double-defeat')],
    ['a defeat', [curse('opposing-partner')], [], won('defeat-condition')],
    ['a defeat by your own token', [curse('you')], [], lost('defeat-condition')],
    ['a defeat that is lifted in time', [curse('you'), last(returnTokens('curse', 'you'))], [], null],
    ['a defeat against a KO', [curse('opponent'), ko('you')], [], drawn('double-defeat')],
    ['an outranking defeat against a KO', [doom('opponent'), ko('you')], [], won('defeat-condition')],
    ['an outranking defeat against a plain one', [doom('opponent'), curse('you')], [], won('defeat-condition')],
    ['an outranking defeat each', [doom('opponent'), doom('partner')], [], drawn('double-defeat')],
    [
      'both defeats on one Fighter against a KO',
      [doom('opponent'), curse('opponent'), ko('you')],
      [],
      won('defeat-condition'),
    ],
    ['an outranking defeat beside a KO', [doom('opponent'), ko('others')], [], won('defeat-condition')],
    ['a KO beside a plain defeat', [ko('opponent'), curse('opposing-partner')], [], won('ko')],
    ['a plain defeat beside a KO', [curse('opponent'), ko('opposing-partner')], [], won('ko')],
    ['a reversal with no loss', [reverse], [], null],
    ['a reversal that is not needed', [reverse, ko('opponent')], [], won('ko')],
    ['a reversed KO', [reverse, ko('partner')], [], won('reversal')],
    ['a reversed double KO', [reverse, ko('everyone')], [], won('reversal')],
    ['a reversed outranking defeat', [reverse, doom('you'), ko('opponent')], [], won('reversal')],
    ['a cancelled reversal', [reverse], [cancel(), ko('opponent')], lost('ko')],
    ['two reversals and one KO', [reverse, ko('you')], [reverse], won('reversal')],
    ['two reversals and a double KO', [reverse, ko('everyone')], [reverse], drawn('double-defeat')],
  ])('with %s', (_, ours, theirs, expected) => {
    expect(duel(ours, theirs, { hero: { tokens } }).result).toEqual(expected);
  });

  it('forgets the reversal of an earlier turn', () => {
    const after = duel([reverse], [attack()], { hero: { hp: 5 } }).play('hero/wait', 'foe/card');
    expect(after.result).toEqual(lost('ko'));
  });

  it('does not add up the tokens on different Fighters', () => {
    const hero = { tokens: [{ id: 'curse', supply: 4, defeat: { at: 2 } }] };
    const after = duel([curse('opponents')], [], { hero });
    expect([after.counts('curse'), after.result]).toEqual([[0, 0, 1, 1], null]);
  });

  it('names a cause only for the Fighter whom an effect Knocked Out', () => {
    expect(duel([reverse, ko('you'), knockOut('opponent')]).eventsOf('knocked-out')).toEqual([
      { type: 'knocked-out', fighter: 'hero' },
      { type: 'knocked-out', fighter: 'foe', cause: by.card('hero') },
    ]);
  });

  it('defeats at the stated count, and names all who fell', () => {
    const hero = { tokens: [{ id: 'curse', supply: 4, defeat: { at: 2 } }] };
    const first = duel([curse('opponent')], [knockOut('opposing-partner')], { hero });
    expect(first.eventsOf('defeated')).toEqual([]);
    const after = duel([curse('opponent')], [knockOut('opposing-partner')], { hero, foe: { counts: { curse: 1 } } });
    expect(after.events.slice(1)).toEqual([
      event.counter('foe', 'curse', 1, 2, by.card('hero')),
      { type: 'knocked-out', fighter: 'mate', cause: by.card('foe') },
      { type: 'defeated', fighter: 'foe', counter: 'curse', count: 2 },
      expect.objectContaining({ type: 'turn-ended' }),
      { type: 'game-ended', result: drawn('double-defeat') },
    ]);
    expect(after.mate).toMatchObject({ hp: 0, ko: true });
  });
});

describe('a turn that will not settle', () => {
  const endless = drawn('endless-turn');
  const bounce = {
    health: {
      icons: [
        { at: [19], effects: [heal(1)] },
        { at: [20], effects: [damage(1)] },
      ],
    },
  };

  /** Slides down from 99 HP one space a move, so that a first Damage of 1 makes 98 moves in all. */
  const slide = {
    health: { max: 99, start: 99, icons: [{ at: Array.from({ length: 97 }, (_, i) => i + 2), effects: [damage(1)] }] },
  };
  const oneMove = last(damage(1, 'opponent'));

  it('goes on if it settles in 100 moves', () => {
    const after = duel([damage(1), oneMove, oneMove], [], { hero: slide });
    expect(after.eventsOf('marker-moved')).toHaveLength(100);
    expect(after).toMatchObject({ hp: [1, 20, 18, 20], result: null });
  });

  it('is a draw if it needs one more, which is not made', () => {
    const after = duel([damage(1), oneMove, oneMove, oneMove], [], { hero: slide });
    expect(after).toMatchObject({ hp: [1, 20, 18, 20], result: endless });
  });

  it('is a draw whoever is on KO, and nothing is repeated', () => {
    const after = duel([damage(1), knockOut('opponent'), last(heal(5, 'partner'))], [], {
      hero: bounce,
      doubled: ['hero'],
    });
    expect(after.result).toEqual(endless);
    expect(after.eventsOf('marker-moved')).toHaveLength(100);
    expect(after.eventsOf('card-repeated')).toEqual([]);
    expect(after.eventsOf('healed').filter(({ fighter }) => fighter === 'mate')).toEqual([]);
  });

  it('never reaches its turn-end passives', () => {
    const after = duel([damage(1)], [], { hero: bounce, foe: { passives: [{ on: 'turn-end', effects: [heal(1)] }] } });
    expect(after.result).toEqual(endless);
    expect(after.eventsOf('healed').filter(({ fighter }) => fighter === 'foe')).toEqual([]);
  });

  it('is a draw, and soon, if its effects multiply', () => {
    const spin = gainCounter('dial', 9);
    const hero = { counters: [{ id: 'dial', max: 2, loopsTo: 1, icons: [{ at: [1, 2], effects: [spin, spin] }] }] };
    const after = duel([spin], [], { hero });
    expect(after.result).toEqual(endless);
    expect(after.events.length).toBeLessThan(20_000);
  });

  it('is a draw if immediate icons feed each other', () => {
    const icons = [{ at: [0, 1], immediate: true, effects: [gainCounter('dial')] }];
    expect(
      duel([gainCounter('dial')], [], { hero: { counters: [{ id: 'dial', max: 1, loopsTo: 0, icons }] } }).result,
    ).toEqual(endless);
  });

  it('is not a long way round a dial', () => {
    const after = duel([gainCounter('dial', times(99, 99))], [], {
      hero: { counters: [{ id: 'dial', max: 99, loopsTo: 0 }] },
    });
    expect(after).toMatchObject({ hero: { counters: { dial: 1 } }, result: null });
  });
});
