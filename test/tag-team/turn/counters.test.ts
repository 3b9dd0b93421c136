import { attack, gainCounter, heal, loseCounter, setCounter } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event } from '../support/homebrew.js';

const ours = by.card('hero');
const heat = (counter) => ({
  hero: {
    counters: [
      { id: 'other', max: 1 },
      { id: 'heat', max: 5, start: 2, ...counter },
    ],
  },
});

describe('a counter', () => {
  const icons = [{ at: [0, 1, 2, 3, 4, 5], effects: [] }];

  it.each([
    ['goes up by 1 unless told otherwise', gainCounter('heat'), {}, 3, [3]],
    ['ends at the top', gainCounter('heat', 9), {}, 5, [3, 4, 5]],
    ['stays at the top', gainCounter('heat'), { start: 5 }, 5, []],
    ['goes down by 1 unless told otherwise', loseCounter('heat'), {}, 1, [1]],
    ['ends at 0', loseCounter('heat', 9), {}, 0, [1, 0]],
    ['stays for a gain of 0', gainCounter('heat', 0), {}, 2, []],
    ['is set upwards', setCounter('heat', 4), {}, 4, [3, 4]],
    ['is set downwards', setCounter('heat', 0), {}, 0, [1, 0]],
    ['is set where it is', setCounter('heat', 2), {}, 2, []],
    ['loops as a dial', gainCounter('heat', 5), { loopsTo: 1 }, 2, [3, 4, 5, 1, 2]],
    ['loops to 0', gainCounter('heat', 4), { loopsTo: 0 }, 0, [3, 4, 5, 0]],
    ['does not loop when set', setCounter('heat', 9), { loopsTo: 1 }, 5, [3, 4, 5]],
  ])('%s', (_, effect, counter, expected, entered) => {
    const after = duel([effect], [], heat({ icons, ...counter }));
    expect(after.hero.counters).toEqual({ other: 0, heat: expected });
    expect(after.eventsOf('icon-fired')).toEqual(entered.map((space) => event.icon('hero', space, 'heat')));
  });

  it('logs real changes only', () => {
    expect(duel([loseCounter('heat', 9), loseCounter('heat')], [], heat()).log).toEqual([
      event.counter('hero', 'heat', 2, 0, ours),
    ]);
  });

  it('fires its icons after the Health markers move', () => {
    expect(duel([gainCounter('heat', 2)], [attack()], heat({ icons: [{ at: [3], effects: [heal(1)] }] })).log).toEqual([
      event.attacked('foe', 'hero', 4, by.card('foe')),
      event.counter('hero', 'heat', 2, 4, ours),
      event.moved('hero', 20, 16),
      event.icon('hero', 3, 'heat'),
      event.healed('hero', 1, by.icon('hero', 3, 'heat')),
      event.moved('hero', 16, 17),
    ]);
  });

  it('fires an immediate icon before they move, and the others after', () => {
    const icons = [
      { at: [3], effects: [] },
      { at: [4], immediate: true, effects: [heal(1)] },
    ];
    expect(duel([gainCounter('heat', 2)], [attack()], heat({ icons })).log).toEqual([
      event.attacked('foe', 'hero', 4, by.card('foe')),
      event.counter('hero', 'heat', 2, 4, ours),
      event.icon('hero', 4, 'heat'),
      event.healed('hero', 1, by.icon('hero', 4, 'heat')),
      event.moved('hero', 20, 17),
      event.icon('hero', 3, 'heat'),
    ]);
    expect(
      duel([gainCounter('heat', 2)], [], heat({ icons: [icons[0], { ...icons[1], effects: [] }] })).eventsOf(
        'icon-fired',
      ),
    ).toHaveLength(2);
  });

  it('does not judge an Attack twice while it waits for an immediate icon', () => {
    const boards = heat({ icons: [{ at: [3], immediate: true, effects: [] }] });
    expect(duel([gainCounter('heat'), attack({ success: [heal(1)] })], [], boards).hp).toEqual([21, 20, 17, 20]);
  });
});
