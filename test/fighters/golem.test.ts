import {
  bodvar,
  chingShih,
  feyFolk,
  golem,
  joan,
  mamanBrijit,
  mephisto,
  milady,
  mordred,
  wildBunch,
  wongFeiHung,
} from 'tag-team-rules/fighters';
import { attack, createGame, defineFighter, reducer, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const golemWith = (pieces = {}, opponents = [foe, second]) =>
  table(
    [
      { fighter: golem, ...pieces },
      { fighter: mate, hp: 10 },
    ],
    opponents,
  );
const guarding = (partner, opponents = [foe, second]) =>
  table([golem, { ...partner, counters: { ...partner.counters, presence: 1 } }], opponents);
const holderOf = (after) =>
  after.fighters
    .flat()
    .filter(({ counters }) => counters.presence)
    .map(({ id }) => id);

describe('The Golem', () => {
  it('starts with 25 HP, Power 1 and his token', () => {
    expect(golemWith().of(golem)).toMatchObject({ hp: 25, maxHp: 25, power: 1, counters: { presence: 1 } });
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(golem.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'golem/protect-the-innocent': 2,
      'golem/fist-of-clay': 3,
      'golem/self-sacrifice': 2,
      'golem/heal-the-wounded': 2,
      'golem/reanimation': 1,
    });
    expect(golem.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'golem/protect-the-innocent' }]);
  });

  it('gains Power on entering 20, 15 and 10 HP, and nowhere else', () => {
    const gains = (hp) =>
      golemWith({ hp: hp + 1 }, [{ fighter: foe, power: 1 }, second])
        .play('golem/fist-of-clay', 'foe/attack')
        .of(golem).power > 1;
    expect(Array.from({ length: 25 }, (_, hp) => hp).filter(gains)).toEqual([10, 15, 20]);
  });

  it('[online] gains from every icon that one hit takes him over, as the Partner too', () => {
    const after = golemWith({}, [{ fighter: foe, power: 16 }, second]).play('mate/wait', 'foe/attack-partner');
    expect(after.of(golem)).toMatchObject({ hp: 9, power: 4 });
  });

  it('gains on the way back up, but not on leaving an icon', () => {
    const healed = golemWith({ hp: 12 }).play('mate/heal-partner-3', 'foe/wait');
    expect(healed.of(golem)).toMatchObject({ hp: 15, power: 2 });
    expect(healed.play('mate/wait', 'foe/attack-partner').of(golem)).toMatchObject({ hp: 12, power: 2 });
  });
});

describe('the Presence token', () => {
  it('does nothing for the Golem himself', () => {
    const after = golemWith().play('golem/fist-of-clay', 'foe/attack');
    expect(after.of(golem).hp).toBe(22);
    expect(holderOf(after)).toEqual(['golem']);
  });

  it('[online] absorbs one Attack on the Partner, at no cost to the Golem, and goes home', () => {
    const after = guarding({ fighter: mate }).play('mate/wait', 'foe/attack');
    expect([after.of(golem).hp, after.of(mate).hp]).toEqual([25, 20]);
    expect(holderOf(after)).toEqual(['golem']);
    expect(after.play('mate/wait', 'foe/attack').of(mate).hp).toBe(17);
  });

  it('[online] stays put when the Attack is Blocked or aimed at the Golem', () => {
    expect(holderOf(guarding({ fighter: mate }).play('mate/block', 'foe/attack'))).toEqual(['mate']);
    expect(holderOf(guarding({ fighter: mate }).play('mate/wait', 'foe/attack-partner'))).toEqual(['mate']);
  });

  it('covers only the Partner against an Attack on both', () => {
    const after = guarding({ fighter: mate }).play('mate/wait', 'foe/attack-both');
    expect([after.of(golem).hp, after.of(mate).hp]).toEqual([22, 20]);
  });

  it('absorbs two Attacks that combine', () => {
    const start = guarding({ fighter: mate }, [{ fighter: chingShih, counters: { ships: 8 } }, second]);
    const after = start.play('mate/wait', 'ching-shih/revenge-of-the-red-flag-fleet');
    expect(after.of(mate).hp).toBe(20);
    expect(after.eventsOf('absorbed')).toMatchObject([{ fighter: 'mate', amount: 5 }]);
  });

  it("absorbs the Golem's own Attack when it is redirected", () => {
    const after = guarding({ fighter: mate }, [mamanBrijit, second]).play(
      'golem/fist-of-clay',
      'maman-brijit/you-are-mine',
    );
    expect(after.of(mate).hp).toBe(20);
    expect(holderOf(after)).toEqual(['golem']);
  });

  it('absorbs a friendly Attack', () => {
    const bungler = defineFighter({
      id: 'bungler',
      name: 'Bungler',
      power: 4,
      health: { max: 10 },
      cards: [{ id: 'flail', name: 'Flail', copies: 10, starting: true, effects: [attack({ target: 'you' })] }],
    });
    const after = guarding({ fighter: bungler }).play('bungler/flail', 'foe/wait');
    expect(after.of(bungler).hp).toBe(10);
    expect(holderOf(after)).toEqual(['golem']);
  });

  it('never absorbs Direct Damage', () => {
    const after = guarding({ fighter: mate }).play('mate/wait', 'foe/damage-2');
    expect(after.of(mate).hp).toBe(18);
    expect(holderOf(after)).toEqual(['mate']);
  });

  it('[ruling] protects in the turn it is given', () => {
    const after = golemWith().play('golem/protect-the-innocent', 'foe/attack-partner');
    expect([after.of(golem).hp, after.of(mate).hp]).toEqual([22, 10]);
    expect(holderOf(after)).toEqual(['golem']);
  });

  it('[ruling] is not spent by an Attack worth 0', () => {
    const start = guarding({ fighter: mate }, [{ fighter: foe, power: 0 }, second]);
    expect(holderOf(start.play('mate/wait', 'foe/attack'))).toEqual(['mate']);
  });

  it('[ruling] is spent even if its holder ignores losses', () => {
    const after = guarding({ fighter: bodvar, counters: { rage: 6 } }).play('bodvar/enrage', 'foe/attack');
    expect(holderOf(after)).toEqual(['golem']);
  });

  it('[ruling] leaves the attacker their Success', () => {
    const start = guarding({ fighter: mate }, [{ fighter: joan, hp: 10, power: 4 }, second]);
    const after = start.play('mate/wait', 'joan/sword-of-st-michael');
    expect([after.of(mate).hp, after.of(joan).hp]).toEqual([20, 14]);
  });
});

describe('Protect the Innocent', () => {
  it('gives the Partner the token for 3 Damage', () => {
    const after = golemWith().play('golem/protect-the-innocent', 'foe/wait');
    expect([after.of(golem).hp, after.of(foe).hp]).toEqual([22, 20]);
    expect(holderOf(after)).toEqual(['mate']);
  });

  it('takes that Damage and an Attack in one move', () => {
    const after = golemWith().play('golem/protect-the-innocent', 'foe/attack');
    expect(after.eventsOf('marker-moved')).toMatchObject([{ fighter: 'golem', from: 25, to: 19 }]);
  });

  it('can knock him out', () => {
    expect(golemWith({ hp: 3 }).play('golem/protect-the-innocent', 'foe/wait').result).toEqual({
      winner: 1,
      reason: 'ko',
    });
  });

  it.each([
    ['foe/wait', 'mate'],
    ['foe/attack-partner', 'golem'],
  ])('only Attacks if the Partner held the token, against %s', (card, holder) => {
    const after = guarding({ fighter: mate }).play('golem/protect-the-innocent', card);
    expect([after.of(golem).hp, after.of(foe).hp]).toEqual([25, 19]);
    expect(holderOf(after)).toEqual([holder]);
  });
});

describe('Fist of Clay', () => {
  it('hits with the Power he had before an icon fired', () => {
    const after = golemWith({ hp: 22, power: 3 }).play('golem/fist-of-clay', 'foe/attack');
    expect([after.of(foe).hp, after.of(golem).power]).toEqual([17, 4]);
  });
});

describe('Self Sacrifice', () => {
  it.each([
    [2, 1],
    [1, 1],
    [0, 0],
  ])('with Power %i Transfers %i', (power, moved) => {
    const after = golemWith({ power }).play('golem/self-sacrifice', 'foe/wait');
    expect([after.of(golem).power, after.of(mate).power]).toEqual([power - moved, 3 + moved]);
  });

  it('cannot Transfer Power that an icon gives in the same turn', () => {
    const after = golemWith({ hp: 22, power: 0 }).play('golem/self-sacrifice', 'foe/attack');
    expect([after.of(golem).power, after.of(mate).power]).toEqual([1, 3]);
  });
});

describe('Heal the Wounded', () => {
  it('Heals the Partner by 1 when played', () => {
    const after = golemWith({ hp: 18 }).play('golem/heal-the-wounded', 'foe/wait');
    expect([after.of(golem).hp, after.of(mate).hp]).toEqual([18, 11]);
  });

  it('Heals the Golem by 3 when inserted, firing an icon on the way', () => {
    const after = golemWith({ hp: 18 }).insert('golem/heal-the-wounded', null);
    expect(after.of(golem)).toMatchObject({ hp: 21, power: 2 });
    expect(after.of(mate).hp).toBe(10);
  });
});

describe('Reanimation', () => {
  /** The table after a quiet turn of Reanimation. The second Opponent is always `second`. */
  const reanimated = (partner = mate, opponent = foe, ...answers) =>
    table([golem, partner], [opponent, second], ...answers).play('golem/reanimation', 'second/wait');

  it.each([
    ['golem/fist-of-clay', 18],
    ['mate/attack', 14],
  ])('resolves %s twice', (card, hp) => {
    expect(reanimated().play(card, 'foe/wait').of(foe).hp).toBe(hp);
  });

  it('doubles neither the opposing card nor the card after next', () => {
    const after = reanimated().play('mate/wait', 'foe/attack');
    expect(after.of(mate).hp).toBe(17);
    expect(after.play('mate/attack', 'foe/wait').of(foe).hp).toBe(17);
  });

  it('doubles nothing when cancelled', () => {
    const after = golemWith().play('golem/reanimation', 'foe/cancel').play('mate/attack', 'foe/wait');
    expect(after.of(foe).hp).toBe(17);
  });

  it('carries over into the next round', () => {
    const fixed = {
      buildDecks: [
        ['golem/reanimation', 'mate/block', 'mate/cancel', 'mate/attack'],
        ['foe/heal-3', 'foe/block', 'foe/cancel', 'second/heal-3'],
      ],
    };
    const state = [
      { type: 'lead', player: 0, fighter: 'golem' },
      { type: 'lead', player: 1, fighter: 'foe' },
      { type: 'build', player: 0, card: 'golem/reanimation', position: 2 },
      { type: 'build', player: 1, card: 'foe/heal-3', position: 0 },
      { type: 'build', player: 0, card: 'mate/attack', position: 0 },
      { type: 'build', player: 1, card: 'second/heal-3', position: 3 },
    ].reduce(
      reducer,
      createGame({
        teams: [
          [golem, mate],
          [foe, second],
        ],
        seed: 'reanimation',
        fixed,
      }),
    );
    const { events } = view(state, 'spectator').lastFight;
    expect(events.filter(({ type }) => type === 'card-repeated')).toMatchObject([{ player: 0, card: 'mate/attack' }]);
  });

  it('[ruling] still doubles after it has left the game', () => {
    const removed = golemWith({}, [foe, wongFeiHung]).play('golem/reanimation', 'wong-fei-hung/crippling-touch');
    expect(removed.eventsOf('cards-removed')).toHaveLength(1);
    expect(removed.play('mate/attack', 'foe/wait').of(foe).hp).toBe(14);
  });

  it('moves markers once in each pass, so a Stop halts only one of them', () => {
    expect(reanimated(mate, wildBunch).play('mate/attack', 'wild-bunch/outlaw-doc').of(wildBunch).hp).toBe(3);
  });

  it('ends the turn only after the second pass', () => {
    const start = reanimated({ fighter: mate, hp: 3 }, { fighter: foe, hp: 6 });
    expect(start.play('mate/attack', 'foe/attack').result).toMatchObject({ winner: null });
  });

  it('cannot Heal a Fighter whom the first pass left on KO', () => {
    const start = reanimated({ fighter: mate, hp: 1 }, { fighter: foe, power: 4 });
    expect(start.play('mate/heal-3', 'foe/attack').result).toEqual({ winner: 1, reason: 'ko' });
  });

  describe('the second pass', () => {
    it('sees the Health that the first left', () => {
      const start = reanimated({ fighter: milady, hp: 13 });
      expect(start.play('milady/licking-my-wounds', 'foe/wait').of(milady)).toMatchObject({
        hp: 16,
        counters: { planted: 1 },
      });
    });

    it('sees the tokens that the first left', () => {
      const after = reanimated().play('golem/protect-the-innocent', 'foe/wait');
      expect([after.of(golem).hp, after.of(foe).hp]).toEqual([22, 19]);
    });

    it('sees the counters that the first left, its THEN included', () => {
      const after = reanimated({ fighter: chingShih, hp: 8, counters: { ships: 7 } }).play(
        'ching-shih/terror-of-the-seas',
        'foe/wait',
      );
      expect(after.of(foe).hp).toBe(18);
      expect(after.of(chingShih)).toMatchObject({ hp: 10, counters: { ships: 9 } });
    });

    it('sees the form that the first left', () => {
      const after = reanimated(mephisto, foe, 'black').play('mephisto/twin-serpents', 'foe/wait');
      expect(after.of(foe).hp).toBe(19);
      expect(after.of(mephisto)).toMatchObject({ power: 2, form: 'black' });
    });

    it('sees the card face that the first left', () => {
      const after = reanimated(feyFolk, foe, 'elf').play('fey-folk/summoning-leshi', 'foe/attack');
      expect(after.of(feyFolk)).toMatchObject({ hp: 5, power: 2 });
      expect(after.of(golem).power).toBe(2);
    });

    it('[online] reads start-of-turn Power, even for a new Bear', () => {
      const after = reanimated({ fighter: bodvar, counters: { rage: 6 } }).play('bodvar/enrage', 'foe/wait');
      expect(after.of(bodvar)).toMatchObject({ form: 'bear', power: 6 });
      expect(after.of(foe).hp).toBe(17);
    });

    it('Transfers no more than the giver still has', () => {
      const after = reanimated().play('golem/self-sacrifice', 'foe/wait');
      expect([after.of(golem).power, after.of(mate).power]).toEqual([0, 4]);
    });

    it('reads start-of-turn Spirits', () => {
      const after = reanimated({ fighter: feyFolk, power: 0 }, foe, 'fairy').play(
        'fey-folk/spirit-storm',
        'foe/attack',
        'gnome',
      );
      expect(after.count(feyFolk, 'spirits')).toBe(2);
      expect(after.of(foe).hp).toBe(18);
    });
  });

  describe('against the opposing card', () => {
    it('[online] loses both Attacks to a Block, which pays once', () => {
      const after = reanimated(mate, bodvar).play('mate/attack', 'bodvar/rune-of-strength');
      expect(after.of(bodvar)).toMatchObject({ hp: 11, power: 4 });
    });

    it('[online] pays a Block that meets an Attack only in the second pass', () => {
      const after = reanimated(mate, bodvar).play('golem/protect-the-innocent', 'bodvar/rune-of-strength');
      expect(after.of(bodvar)).toMatchObject({ hp: 11, power: 4 });
    });

    it('[ruling] loses both passes to one Cancel, and the doubling is spent', () => {
      const after = reanimated().play('mate/attack', 'foe/cancel');
      expect(after.of(foe).hp).toBe(20);
      expect(after.play('mate/attack', 'foe/wait').of(foe).hp).toBe(17);
    });

    it("[ruling] pays the doubled card's Attack bonus twice", () => {
      expect(
        reanimated({ fighter: joan, hp: 5, power: 3 }).play('joan/sword-of-st-michael', 'foe/wait').of(joan).hp,
      ).toBe(11);
    });

    it.each([
      ['foe/attack', 5],
      ['foe/wait', 3],
    ])("[ruling] judges the doubled card's Block again against %s", (card, power) => {
      expect(reanimated(bodvar).play('bodvar/rune-of-strength', card).of(bodvar)).toMatchObject({ hp: 11, power });
    });

    it('[ruling] fires "if you are Attacked" on the doubled card twice', () => {
      const after = reanimated(bodvar, { fighter: foe, power: 0 }).play('bodvar/spirit-trance', 'foe/attack');
      expect(after.of(bodvar)).toMatchObject({ hp: 7, power: 7 });
    });

    it.each([
      ['foe/wait', 16],
      ['foe/attack', 20],
    ])('[ruling] judges "if neither Opponent Attacks" again against %s', (card, hp) => {
      expect(reanimated({ fighter: mordred, power: 2 }).play('mordred/hidden-dagger', card).of(foe).hp).toBe(hp);
    });

    it("[ruling] does not judge the opposing card's conditions again", () => {
      const start = reanimated(mate, bodvar);
      expect(start.play('golem/fist-of-clay', 'bodvar/spirit-trance').of(bodvar).hp).toBe(7);
      expect(start.play('golem/protect-the-innocent', 'bodvar/spirit-trance').of(bodvar).hp).toBe(10);
    });
  });

  describe('with effects that last a turn', () => {
    it('[ruling] keeps immunity through both passes', () => {
      const after = reanimated(mate, { fighter: bodvar, counters: { rage: 6 } }).play('mate/attack', 'bodvar/enrage');
      expect(after.of(bodvar)).toMatchObject({ form: 'bear', hp: 6 });
    });

    it('[ruling] keeps Opponents whom 20 Ships hit safe from the second pass', () => {
      const after = reanimated({ fighter: chingShih, counters: { ships: 20 } }).play(
        'ching-shih/terror-of-the-seas',
        'foe/wait',
      );
      expect([after.of(foe).hp, after.count(chingShih, 'ships')]).toEqual([1, 2]);
    });

    it('[ruling] does not undo the first pass with immunity from the second', () => {
      const after = reanimated({ fighter: bodvar, hp: 8, counters: { rage: 5 } }).play('bodvar/enrage', 'foe/attack');
      expect(after.eventsOf('marker-moved')).toMatchObject([{ fighter: 'bodvar', from: 8, to: 5 }]);
      expect(after.of(bodvar)).toMatchObject({ form: 'bear', hp: 7, power: 7 });
    });

    it("[ruling] has both passes' Attacks redirected", () => {
      const after = reanimated(mate, mamanBrijit).play('mate/attack', 'maman-brijit/you-are-mine');
      expect([after.of(golem).hp, after.of(mamanBrijit).hp]).toEqual([19, 16]);
    });

    it('[ruling] redirects an Attack once when the redirection is doubled', () => {
      expect(reanimated(mamanBrijit).play('maman-brijit/you-are-mine', 'foe/attack').of(second).hp).toBe(17);
    });

    it("[ruling] has both passes' Heals stolen, for one gain of Power", () => {
      const start = reanimated({ fighter: mate, hp: 10 }, { fighter: mamanBrijit, hp: 5 });
      const after = start.play('mate/heal-3', 'maman-brijit/eternal-youth');
      expect(after.of(mate).hp).toBe(10);
      expect(after.of(mamanBrijit)).toMatchObject({ hp: 11, power: 4 });
    });

    it('[ruling] steals a Heal once when the theft is doubled', () => {
      const after = reanimated({ fighter: mamanBrijit, hp: 5 }).play('maman-brijit/eternal-youth', 'foe/heal-3');
      expect(after.of(mamanBrijit)).toMatchObject({ hp: 8, power: 4 });
    });
  });
});
