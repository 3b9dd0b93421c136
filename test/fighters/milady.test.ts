import { golem, mephisto, milady, mordred, wildBunch } from 'tag-team-rules/fighters';
import { apply, createGame, legalActions, resolveTurn, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const scheming = (planted, pieces = {}) => ({ fighter: milady, counters: { planted }, ...pieces });
const bout = (planted, pieces = {}) => table([scheming(planted, pieces), { fighter: mate, hp: 10 }], [foe, second]);
const hps = ({ fighters }) => fighters.flat().map(({ hp }) => hp);
const powers = ({ fighters }) => fighters.flat().map(({ power }) => power);
const unleashed = (after) => after.eventsOf('unleashed').map(({ token }) => token);

describe('the board', () => {
  it('starts on 16 HP with 1 Power and nothing planted', () => {
    const start = table([milady, mate], [foe, second]);
    expect(start.of(milady)).toMatchObject({ hp: 16, maxHp: 16, power: 1, form: null });
    expect(start.count(milady, 'planted')).toBe(0);
  });

  it('has the printed cards', () => {
    expect(milady.cards.map(({ id, copies, starting }) => `${copies} ${id}${starting ? ' ★' : ''}`)).toEqual([
      '1 milady/dressed-to-kill ★',
      '1 milady/with-a-stab-and-a-smile',
      '1 milady/what-doesnt-kill-you-makes-me-stronger',
      '2 milady/licking-my-wounds',
      '2 milady/so-predictable',
      '1 milady/i-keep-my-friends-close',
      '2 milady/checkmate',
    ]);
  });

  it('has the eleven printed Schemes', () => {
    expect(milady.bags?.flatMap(({ tokens }) => tokens.map(({ id, copies }) => `${copies} ${id}`))).toEqual([
      '1 attack-both',
      '1 attack-and-unleash',
      '1 unleash-and-partner-power',
      '1 partner-heal-6',
      '1 gain-2-power',
      '1 partner-gains-2-power',
      '1 both-gain-1-power',
      '1 all-take-1',
      '3 poison',
    ]);
  });

  it('unleashes on 12, 8 and 2 HP and nowhere else', () => {
    const spaces = Array.from({ length: 15 }, (_, index) => 15 - index);
    const stepOnto = (space) =>
      table([scheming(1, { hp: space + 1 }), mate], [{ fighter: foe, power: 1 }, second]).play(
        'mate/wait',
        'foe/attack-partner',
        'gain-2-power',
      );
    expect(spaces.filter((space) => stepOnto(space).of(milady).power === 3)).toEqual([12, 8, 2]);
  });

  it('unleashes on the way up, but not from the space that she leaves', () => {
    const healed = (hp) => bout(1, { hp }).play('mate/heal-partner-3', 'foe/wait', 'gain-2-power');
    expect([unleashed(healed(7)), unleashed(healed(8))]).toEqual([['gain-2-power'], []]);
  });

  it('unleashes nothing with nothing planted', () => {
    const after = bout(0, { hp: 13 }).play('mate/wait', 'foe/attack-partner');
    expect([after.of(milady).hp, unleashed(after)]).toEqual([10, []]);
  });

  it('halts on 1 HP, where the next hit knocks her out', () => {
    const halted = bout(0, { hp: 2 }).play('mate/wait', 'foe/attack-partner');
    expect([halted.of(milady).hp, halted.result]).toEqual([1, null]);
    expect(halted.play('mate/wait', 'foe/attack-partner').result).toEqual({ winner: 1, reason: 'ko' });
  });

  it('acts for herself as the Partner, against the opposing Active Fighter', () => {
    const after = bout(2, { hp: 13 }).play('mate/wait', 'second/attack-partner', 'attack-and-unleash', 'gain-2-power');
    expect(hps(after)).toEqual([10, 10, 20, 19]);
    expect(powers(after)).toEqual([3, 3, 3, 3]);
  });

  it("[online] can unleash the Scheme that this turn's card planted", () => {
    const after = bout(0, { hp: 13 }).play('milady/dressed-to-kill', 'foe/attack', 'gain-2-power');
    expect([after.of(milady).power, after.count(milady, 'planted')]).toEqual([3, 0]);
  });

  it('[online] gives each Scheme from her track its own move, and each chained one', () => {
    const before = table([scheming(3, { hp: 13 }), mate], [wildBunch, { fighter: second, power: 5 }]);
    const schemes = ['attack-both', 'all-take-1'];
    expect(hps(before.play('mate/wait', 'second/attack-partner', ...schemes, 'gain-2-power'))).toEqual([7, 19, 3, 18]);

    const chained = table([scheming(2, { hp: 13 }), mate], [wildBunch, second]);
    const after = chained.play('mate/wait', 'wild-bunch/we-aint-here-to-talk', 'attack-and-unleash', 'attack-both');
    expect(after.of(wildBunch).hp).toBe(3);
  });

  it('[online] can leave her Stop in the same turn, by her own Scheme', () => {
    const after = bout(1, { hp: 3 }).play('mate/wait', 'foe/attack-partner', 'all-take-1');
    expect(after.result).toEqual({ winner: 1, reason: 'ko' });
  });

  it('cannot heal a Partner who is already on KO', () => {
    const before = table([scheming(1, { hp: 13 }), { fighter: mate, hp: 3 }], [foe, second]);
    const after = before.play('mate/wait', 'foe/attack-both', 'partner-heal-6');
    expect([after.of(mate).hp, after.result]).toEqual([0, { winner: 1, reason: 'ko' }]);
  });

  it("[ruling] has a late Attack negated by this turn's Block, which then pays its bonus", () => {
    const before = table([scheming(1, { hp: 11 }), mate], [{ fighter: mordred, hp: 10 }, second]);
    const after = before.play('milady/licking-my-wounds', 'mordred/cloak-of-shadow', 'attack-both');
    expect(hps(after)).toEqual([13, 20, 13, 20]);
  });

  it('takes Schemes from the top of a fixed bag in a game', () => {
    let state = createGame({
      teams: [
        [milady, mate],
        [foe, second],
      ],
      seed: 'any',
      fixed: {
        buildDecks: [['milady/checkmate'], ['foe/block']],
        bags: { 'milady/schemes': ['gain-2-power', 'poison'] },
      },
    });
    const send = (action) => {
      const outcome = apply(state, action);
      if (!outcome.ok) throw new Error(outcome.error.message);
      state = outcome.state;
    };
    send(legalActions(view(state, 0))[0]);
    send(legalActions(view(state, 1))[0]);
    expect(view(state, 0).revealed).toEqual({ 'milady/schemes': [] });

    send({ type: 'build', player: 0, card: 'milady/checkmate', position: 0 });
    send({ type: 'build', player: 1, card: 'foe/block', position: 0 });
    expect(view(state, 1).revealed).toEqual({ 'milady/schemes': ['gain-2-power'] });
    expect(view(state, 1).fighters[0][0].power).toBe(3);
  });
});

describe('Dressed to Kill', () => {
  it.each([
    [0, 1],
    [10, 11],
    [11, 11],
  ])('takes %i planted Schemes to %i, revealing none', (from, to) => {
    const after = bout(from).play('milady/dressed-to-kill', 'foe/wait');
    expect([after.count(milady, 'planted'), unleashed(after)]).toEqual([to, []]);
  });

  it('cannot plant a discarded Scheme', () => {
    const after = bout(11).play('milady/checkmate', 'foe/wait', 'poison').play('milady/dressed-to-kill', 'foe/wait');
    expect(after.count(milady, 'planted')).toBe(10);
  });
});

describe('With a Stab and a Smile', () => {
  it.each([
    ['foe/attack', ['gain-2-power']],
    ['foe/attack-both', ['gain-2-power']],
    ['foe/attack-partner', []],
    ['foe/damage-2', []],
    ['foe/wait', []],
  ])('Attacks, and against %s unleashes %j', (card, schemes) => {
    const after = bout(2).play('milady/with-a-stab-and-a-smile', card, 'gain-2-power');
    expect([after.of(foe).hp, unleashed(after)]).toEqual([19, schemes]);
  });

  it("[ruling] unleashes though the Golem's token absorbs the Attack", () => {
    const before = table([{ fighter: milady, counters: { planted: 1, presence: 1 } }, golem], [foe, second]);
    const after = before.play('milady/with-a-stab-and-a-smile', 'foe/attack', 'gain-2-power');
    expect(after.of(milady)).toMatchObject({ hp: 16, power: 3 });
  });
});

describe("What Doesn't Kill You Makes Me Stronger", () => {
  it.each([
    ['foe/wait', 19, 1],
    ['foe/block', 20, 2],
    ['foe/cancel', 20, 1],
  ])('against %s leaves the Opponent on %i and her with %i Power', (card, hp, power) => {
    const after = bout(0).play('milady/what-doesnt-kill-you-makes-me-stronger', card);
    expect([after.of(foe).hp, after.of(milady).power]).toEqual([hp, power]);
  });
});

describe('Licking My Wounds', () => {
  it.each([
    [13, 'foe/wait', 15, 0],
    [14, 'foe/wait', 16, 1],
    [16, 'foe/wait', 16, 1],
    [16, 'foe/damage-2', 16, 1],
    [16, 'foe/attack', 15, 0],
    [16, 'foe/cancel', 16, 0],
  ])('from %i HP against %s ends on %i with %i planted', (from, card, hp, planted) => {
    const after = bout(0, { hp: from }).play('milady/licking-my-wounds', card);
    expect([after.of(milady).hp, after.count(milady, 'planted')]).toEqual([hp, planted]);
  });
});

describe('So Predictable', () => {
  it.each([
    ['foe/attack', 16, ['gain-2-power']],
    ['foe/attack-both', 16, ['gain-2-power']],
    ['foe/wait', 16, []],
    ['foe/damage-2', 14, []],
  ])('against %s leaves her on %i and unleashes %j', (card, hp, schemes) => {
    const after = bout(2).play('milady/so-predictable', card, 'gain-2-power');
    expect([hps(after), unleashed(after)]).toEqual([[hp, 10, 20, 20], schemes]);
  });

  it('Blocks with nothing planted', () => {
    expect(bout(0).play('milady/so-predictable', 'foe/attack').of(milady).hp).toBe(16);
  });
});

describe('I Keep My Friends Close…', () => {
  it.each([0, 1, 4])('Heals her Partner by her Power of %i', (power) => {
    const after = bout(0, { hp: 5, power }).play('milady/i-keep-my-friends-close', 'foe/wait');
    expect(hps(after)).toEqual([5, 10 + power, 20, 20]);
  });
});

describe('Checkmate', () => {
  it('does nothing with nothing planted', () => {
    expect(bout(0).play('milady/checkmate', 'foe/wait').fighters).toEqual(bout(0).fighters);
  });

  it('keeps the Scheme when cancelled', () => {
    expect(bout(1).play('milady/checkmate', 'foe/cancel').count(milady, 'planted')).toBe(1);
  });

  it('discards the Scheme for good', () => {
    const { position } = bout(2).play('milady/checkmate', 'foe/wait', 'gain-2-power');
    const again = resolveTurn(position, { cards: ['milady/checkmate', 'foe/wait'], answers: ['gain-2-power'] });
    expect(again).toMatchObject({ ok: false, error: { code: 'invalid-answer' } });
  });

  it("adds the Scheme to the card's own move, so its Heal saves a Partner", () => {
    const before = table([scheming(1), { fighter: mate, hp: 3 }], [foe, second]);
    expect(before.play('milady/checkmate', 'foe/attack-partner', 'partner-heal-6').of(mate).hp).toBe(6);
  });

  it("adds a chained Scheme to the card's own move, so one Stop halts both Attacks", () => {
    const before = table([scheming(2), mate], [wildBunch, second]);
    const after = before.play('milady/checkmate', 'wild-bunch/outlaw-doc', 'attack-and-unleash', 'attack-both');
    expect(after.of(wildBunch).hp).toBe(4);
  });
});

describe('the Schemes', () => {
  it.each([
    ['attack-both', [16, 10, 18, 18], [2, 3, 3, 3]],
    ['attack-and-unleash', [16, 10, 18, 20], [2, 3, 3, 3]],
    ['unleash-and-partner-power', [16, 10, 20, 20], [2, 4, 3, 3]],
    ['partner-heal-6', [16, 16, 20, 20], [2, 3, 3, 3]],
    ['gain-2-power', [16, 10, 20, 20], [4, 3, 3, 3]],
    ['partner-gains-2-power', [16, 10, 20, 20], [2, 5, 3, 3]],
    ['both-gain-1-power', [16, 10, 20, 20], [3, 4, 3, 3]],
    ['all-take-1', [15, 9, 19, 19], [2, 3, 3, 3]],
    ['poison', [16, 10, 10, 20], [2, 3, 3, 3]],
  ])('%s leaves HP %j and Power %j', (scheme, hp, power) => {
    const after = bout(1, { power: 2 }).play('milady/checkmate', 'foe/wait', scheme);
    expect([hps(after), powers(after), after.count(milady, 'planted')]).toEqual([hp, power, 0]);
  });

  it('chain through both that unleash, Attacking with start-of-turn Power', () => {
    const chain = ['unleash-and-partner-power', 'attack-and-unleash', 'gain-2-power'];
    const after = bout(4).play('milady/checkmate', 'foe/wait', ...chain);
    expect([unleashed(after), after.count(milady, 'planted')]).toEqual([chain, 1]);
    expect([after.of(foe).hp, powers(after)]).toEqual([19, [3, 4, 3, 3]]);
  });

  it.each([
    ['attack-both', [16, 10, 20, 20]],
    ['all-take-1', [15, 9, 19, 19]],
    ['poison', [16, 10, 10, 20]],
  ])('%s against a Block leaves HP %j', (scheme, hp) => {
    expect(hps(bout(1).play('milady/checkmate', 'foe/block', scheme))).toEqual(hp);
  });

  it('chain on from a Blocked Attack', () => {
    const after = bout(2).play('milady/checkmate', 'foe/block', 'attack-and-unleash', 'gain-2-power');
    expect([after.of(foe).hp, after.of(milady).power]).toEqual([20, 3]);
  });
});

describe('Poison', () => {
  it.each([
    [8, 4],
    [7, 4],
    [2, 1],
    [1, 1],
  ])('[fans] rounds its Damage down: %i HP become %i', (hp, left) => {
    const before = table([scheming(1), mate], [{ fighter: foe, hp }, second]);
    expect(before.play('milady/checkmate', 'foe/wait', 'poison').of(foe).hp).toBe(left);
  });

  it("waits for the Opponent's Heal", () => {
    const before = table([scheming(1), mate], [{ fighter: foe, hp: 9 }, second]);
    expect(before.play('milady/checkmate', 'foe/heal-3', 'poison').of(foe).hp).toBe(6);
  });

  it('[ruling] waits for a Scheme that her track unleashes after it', () => {
    const before = bout(2, { hp: 13, power: 4 });
    const after = before.play('milady/with-a-stab-and-a-smile', 'foe/attack', 'poison', 'attack-both');
    expect(after.of(foe).hp).toBe((20 - 4 - 4) / 2);
  });

  it('halves what an earlier Poison left', () => {
    const before = table([scheming(2, { hp: 13 }), mate], [{ fighter: foe, power: 5 }, second]);
    expect(before.play('mate/wait', 'foe/attack-partner', 'poison', 'poison').of(foe).hp).toBe(5);
  });

  it('[ruling] fires the icons that it passes', () => {
    const before = table([scheming(1), mate], [{ fighter: mephisto, form: 'black' }, second]);
    const after = before.play('milady/checkmate', 'mephisto/drag-you-to-hell', 'poison');
    expect(after.of(mephisto)).toMatchObject({ hp: 7, form: 'white' });
  });
});
