import { bodvar, wongFeiHung } from 'tag-team-rules/fighters';
import { attack, createGame, defineFighter, gainPower, reducer, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const wong = (pieces = {}, opponents = [foe, second]) =>
  table(
    [
      { fighter: wongFeiHung, ...pieces },
      { fighter: mate, hp: 10 },
    ],
    opponents,
  );
const powers = (after) => [after.of(wongFeiHung).power, after.of(mate).power];

describe('Wong Fei-Hung', () => {
  it('starts with 17 HP and Power 2', () => {
    expect(wong().of(wongFeiHung)).toMatchObject({ hp: 17, maxHp: 17, power: 2 });
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(wongFeiHung.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'wong-fei-hung/the-harder-they-fall': 2,
      'wong-fei-hung/crippling-touch': 2,
      'wong-fei-hung/ging-bridge': 1,
      'wong-fei-hung/tiger-fist': 2,
      'wong-fei-hung/chi-focus': 1,
      'wong-fei-hung/ging-balance': 2,
    });
    expect(wongFeiHung.cards.filter(({ starting }) => starting)).toMatchObject([
      { id: 'wong-fei-hung/the-harder-they-fall' },
    ]);
  });
});

describe('…The Harder They Fall', () => {
  const fall = 'wong-fei-hung/the-harder-they-fall';
  const marked = (fighter, power) => ({ fighter, power, counters: { concentration: 1 } });

  it('puts a token on an Opponent who has none, without Attacking', () => {
    const after = wong().play(fall, 'foe/wait');
    expect(after.count(foe, 'concentration')).toBe(1);
    expect(after.eventsOf('attacked')).toEqual([]);
  });

  it('has a token for each Opponent', () => {
    const after = wong().play(fall, 'foe/wait').play(fall, 'second/wait');
    expect([after.count(foe, 'concentration'), after.count(second, 'concentration')]).toEqual([1, 1]);
    expect([after.of(foe).hp, after.of(second).hp]).toEqual([20, 20]);
  });

  it('hits a marked Opponent with their own Power and takes back only their token', () => {
    const after = wong({}, [marked(foe, 7), marked(second, 1)]).play(fall, 'foe/wait');
    expect(after.of(foe)).toMatchObject({ hp: 13, power: 7 });
    expect([after.count(foe, 'concentration'), after.count(second, 'concentration')]).toEqual([0, 1]);
  });

  it('takes the token back when Blocked, and can place it again', () => {
    const after = wong({}, [marked(foe, 7), marked(second, 1)]).play(fall, 'foe/block');
    expect([after.of(foe).hp, after.count(foe, 'concentration')]).toEqual([20, 0]);
    expect(after.play(fall, 'foe/wait').count(foe, 'concentration')).toBe(1);
  });

  it('does not count Power that the Opponent gains in this turn', () => {
    const after = wong({}, [marked(bodvar, 3), second]).play(fall, 'bodvar/spirit-trance');
    expect(after.eventsOf('attacked')).toMatchObject([{ target: 'bodvar', amount: 3 }]);
  });
});

describe('Crippling Touch', () => {
  const touch = 'wong-fei-hung/crippling-touch';

  it('lets the opposing card resolve, then removes both', () => {
    const after = wong().play(touch, 'foe/attack');
    expect(after.of(wongFeiHung).hp).toBe(14);
    expect(after.eventsOf('cards-removed')).toMatchObject([{ cards: [touch, 'foe/attack'] }]);
  });

  it('is not stopped by a Block', () => {
    expect(wong().play(touch, 'foe/block').eventsOf('cards-removed')).toMatchObject([{ cards: [touch, 'foe/block'] }]);
  });

  it('removes nothing when cancelled', () => {
    expect(wong().play(touch, 'foe/cancel').eventsOf('cards-removed')).toEqual([]);
  });

  it('takes both cards out of the Fight Decks, even a Starting Card', () => {
    const fixed = { buildDecks: [[touch], ['foe/block']] };
    const state = [
      { type: 'lead', player: 0, fighter: 'mate' },
      { type: 'lead', player: 1, fighter: 'foe' },
      { type: 'build', player: 0, card: touch, position: 0 },
      { type: 'build', player: 1, card: 'foe/block', position: 2 },
    ].reduce(
      reducer,
      createGame({
        teams: [
          [wongFeiHung, mate],
          [foe, second],
        ],
        seed: 'touch',
        fixed,
      }),
    );
    const deckOf = (player) => view(state, player).own.fightDeck.map(({ id }) => id);
    expect(deckOf(0)).toEqual(['mate/wait', 'wong-fei-hung/the-harder-they-fall']);
    expect(deckOf(1)).toEqual(['second/wait', 'foe/block']);
    expect(view(state, 'spectator').players).toMatchObject([{ removed: [touch] }, { removed: ['foe/wait'] }]);
  });
});

describe('Ging Bridge', () => {
  it.each([
    [3, 2],
    [2, 2],
    [1, 1],
    [0, 0],
  ])('with Power %i Transfers %i', (power, moved) => {
    expect(powers(wong({ power }).play('wong-fei-hung/ging-bridge', 'foe/wait'))).toEqual([power - moved, 3 + moved]);
  });
});

describe('Tiger Fist', () => {
  it('hits with all his Power and Transfers 1', () => {
    const after = wong().play('wong-fei-hung/tiger-fist', 'foe/wait');
    expect(after.of(foe).hp).toBe(18);
    expect(powers(after)).toEqual([1, 4]);
  });

  it('Transfers nothing when Blocked', () => {
    const after = wong().play('wong-fei-hung/tiger-fist', 'foe/block');
    expect(after.of(foe).hp).toBe(20);
    expect(powers(after)).toEqual([2, 3]);
  });

  it('Transfers nothing from Power 0', () => {
    expect(powers(wong({ power: 0 }).play('wong-fei-hung/tiger-fist', 'foe/wait'))).toEqual([0, 3]);
  });
});

describe('Chi Focus', () => {
  it('gains 1 Power and Heals the Partner by 2', () => {
    const after = wong({ hp: 10 }).play('wong-fei-hung/chi-focus', 'foe/wait');
    expect(after.of(wongFeiHung)).toMatchObject({ hp: 10, power: 3 });
    expect(after.of(mate)).toMatchObject({ hp: 12, power: 3 });
  });
});

describe('Ging Balance', () => {
  const balance = 'wong-fei-hung/ging-balance';

  it.each([0, 3, 7])('Blocks and takes his Power from %i to that of his Partner', (power) => {
    const after = wong({ power }).play(balance, 'foe/attack');
    expect(after.of(wongFeiHung).hp).toBe(17);
    expect(powers(after)).toEqual([3, 3]);
  });

  it('changes nothing without an Attack to negate', () => {
    expect(powers(wong().play(balance, 'foe/wait'))).toEqual([2, 3]);
  });

  it('[ruling] sets his Power before a gain of the same turn is added', () => {
    const patron = defineFighter({
      id: 'patron',
      name: 'Patron',
      power: 1,
      health: { max: 10 },
      cards: [{ id: 'goad', name: 'Goad', copies: 10, starting: true, effects: [attack(), gainPower(2, 'opponents')] }],
    });
    expect(powers(wong({ power: 9 }, [patron, second]).play(balance, 'patron/goad'))).toEqual([5, 5]);
  });
});
