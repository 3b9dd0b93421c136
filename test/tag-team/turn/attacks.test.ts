import {
  afterwards,
  attack,
  block,
  damage,
  gainPower,
  heal,
  hp,
  last,
  power,
  react,
  redirectAttacks,
  stealHeals,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel, event, iconOn } from '../support/homebrew.js';

const [ours, theirs] = [by.card('hero'), by.card('foe')];
const mark = { tokens: [{ id: 'mark', supply: 1 }] };

describe('an Attack', () => {
  it("makes the opponent lose as many Health Points as the Fighter's Power, and attacking does not spend the cubes", () => {
    expect(duel([attack()], [attack()])).toMatchObject({ hp: [16, 20, 17, 20], power: [3, 2, 4, 5] });
  });

  it('adds up with other Attacks on the same Fighter in the same turn', () => {
    expect(duel([attack({ target: 'opponents', amount: 1 }), attack({ by: 'partner' })]).log).toEqual([
      event.attacked('hero', 'foe', 1, ours),
      event.attacked('hero', 'second', 1, ours),
      event.attacked('mate', 'foe', 2, ours),
      event.moved('foe', 20, 17),
      event.moved('second', 20, 19),
    ]);
  });

  it('counts even when worth 0', () => {
    const feint = [attack({ amount: 0, success: [gainPower(1)] })];
    expect(duel(feint).log).toEqual([event.attacked('hero', 'foe', 0, ours), event.power('hero', 3, 4, ours)]);
    expect(duel(feint, [block(gainPower(1)), react('attacked', gainPower(2))]).power).toEqual([3, 2, 7, 5]);
  });

  it('is not made with nobody to aim at', () => {
    const aimless = [attack({ target: { holder: 'mark' }, success: [heal(1)], failure: [heal(1)] })];
    expect(duel(aimless, [], { hero: mark }).log).toEqual([]);
    expect(duel(aimless, [block(heal(1))], { hero: mark }).log).toEqual([]);
  });

  it('pays one bonus or the other, once for all its targets', () => {
    const sweep = [attack({ target: 'opponents', success: [gainPower(1)], failure: [gainPower(10)] })];
    expect(duel(sweep).hero.power).toBe(4);
    expect(duel(sweep, [block()]).hero.power).toBe(13);
  });

  it('has its bonus netted in the same move, even one that hurts', () => {
    expect(duel([attack({ success: [damage(1)] })], [attack({ success: [heal(5)] })]).log).toEqual([
      event.attacked('hero', 'foe', 3, ours),
      event.attacked('foe', 'hero', 4, theirs),
      event.damaged('hero', 1, ours),
      event.healed('foe', 5, theirs),
      event.moved('hero', 20, 15),
      event.moved('foe', 20, 22),
    ]);
  });

  it('can have another Attack as its bonus, with a bonus of its own', () => {
    const combo = attack({ target: 'opposing-partner', success: [attack({ success: [heal(1)] })] });
    expect(duel([combo]).hp).toEqual([21, 20, 17, 17]);
  });
});

describe('a Block', () => {
  it('negates all opposing Attacks, whatever the target, and gives its Bonus Action once', () => {
    const blocker = by.block('hero');
    expect(duel([block(heal(1))], [attack({ target: 'team' }), attack({ by: 'partner' })]).log).toEqual([
      event.attacked('foe', 'foe', 4, theirs),
      event.attacked('foe', 'second', 4, theirs),
      event.attacked('second', 'hero', 5, theirs),
      event.healed('hero', 1, blocker),
      event.blocked('foe', 'foe', blocker),
      event.blocked('foe', 'second', blocker),
      event.blocked('second', 'hero', blocker),
      event.moved('hero', 20, 21),
    ]);
  });

  it('does not stop Direct Damage, which is not an Attack and earns no Bonus Action', () => {
    expect(duel([block(gainPower(1))], [damage(2, 'opponent')]).hero).toMatchObject({ hp: 18, power: 3 });
  });

  it("ignores its own side's Attacks", () => {
    expect(duel([block(heal(1)), attack({ target: 'others' })]).hp).toEqual([20, 17, 17, 17]);
  });

  it('needs no bonus', () => {
    expect(duel([{ type: 'block' }], [attack()]).hp).toEqual([20, 20, 20, 20]);
  });

  it('does nothing against a Block', () => {
    expect(duel([block(attack())], [block(attack())]).log).toEqual([]);
  });

  it('lasts one turn', () => {
    expect(duel([block()], [attack()]).play('hero/wait', 'foe/card').hero.hp).toBe(16);
  });

  it("negates an icon's Attack, and pays its bonus late", () => {
    const after = duel([block(heal(1)), damage(1, 'opposing-partner')], [], { second: iconOn(19, attack()) });
    expect(after.log).toEqual([
      event.damaged('second', 1, ours),
      event.moved('second', 20, 19),
      event.icon('second', 19),
      event.attacked('second', 'hero', 5, by.icon('second', 19)),
      event.healed('hero', 1, by.block('hero')),
      event.blocked('second', 'hero', by.block('hero')),
      event.moved('hero', 20, 21),
    ]);
  });

  it('pays late when both sides Attack from icons, but only the side that Blocks', () => {
    const boards = { hero: iconOn(19, attack()), foe: iconOn(19, attack()) };
    expect(duel([block(gainPower(1)), damage(1)], [damage(1)], boards)).toMatchObject({
      hp: [19, 20, 16, 20],
      power: [4, 2, 4, 5],
    });
  });

  it('does not pay again for a late Attack', () => {
    expect(duel([block(heal(1))], [attack(), afterwards(attack()), last(attack())]).hero.hp).toBe(21);
  });

  it('reads the board as its card found it, even when it pays late', () => {
    expect(duel([damage(5), block(gainPower(hp()))], [afterwards(attack())]).hero.power).toBe(23);
  });
});

describe('conditions on the other card', () => {
  const ifAttacked = react('attacked', gainPower(1));
  const ifNoAttack = (...effects) => react('no-opponent-attacks', ...effects);

  it.each([
    ['an Attack on you', [attack()], 1],
    ['two Attacks', [attack(), attack({ by: 'partner' })], 1],
    ['an Attack on your Partner', [attack({ target: 'opposing-partner' })], 0],
    ['an Attack on their own Partner', [attack({ target: 'partner' })], 0],
    ['an Attack that is a Success bonus', [attack({ target: 'partner', success: [attack()] })], 1],
    ['Direct Damage', [damage(1, 'opponent')], 10],
    ['nothing', [], 10],
    ['an Attack after THEN', [afterwards(attack())], 10],
  ])('against %s', (_, card, gain) => {
    expect(duel([ifAttacked, ifNoAttack(gainPower(10))], card).hero.power).toBe(3 + gain);
  });

  it('count a negated Attack, but not your own', () => {
    expect(duel([block(), ifAttacked], [attack()]).hero.power).toBe(4);
    expect(duel([attack({ target: 'you' }), ifAttacked]).hero.power).toBe(3);
  });

  it("are not judged again for an icon's Attack, nor by a doubled card", () => {
    const foe = iconOn(19, attack());
    expect(duel([ifAttacked], [damage(1)], { foe }).hero).toMatchObject({ hp: 16, power: 3 });
    expect(duel([ifAttacked], [damage(1)], { foe, doubled: ['hero'] }).hero.power).toBe(3);
  });

  it('fire together when neither side Attacks, and stay fired', () => {
    expect(duel([ifNoAttack(attack())], [ifNoAttack(attack())]).hp).toEqual([16, 20, 17, 20]);
  });

  it('settle again after that', () => {
    const after = duel([ifNoAttack(attack({ failure: [heal(1)] })), ifAttacked], [block(attack())]);
    expect(after).toMatchObject({ hp: [17, 20, 20, 20], hero: { power: 4 } });
  });

  it('wait for the whole chain of Blocks and reactions before finding that nobody Attacks', () => {
    const quiet = ifNoAttack(gainPower(10));
    expect(duel([attack(), quiet], [block(attack())]).hero.power).toBe(3);
    expect(duel([attack(), quiet], [react('attacked', attack())]).hero.power).toBe(3);
    const chain = [attack({ target: 'partner', failure: [attack()] }), quiet];
    expect(duel(chain, [block(), react('attacked', attack())]).hero).toMatchObject({ hp: 16, power: 3 });
  });

  it('come after Blocks and before the bonuses of unblocked Attacks', () => {
    const card = [attack({ success: [heal(4)] }), ifNoAttack(heal(3, 'partner'))];
    const amounts = (after) => after.eventsOf('healed').map(({ amount }) => amount);
    expect(amounts(duel(card, [react('attacked', heal(2))]))).toEqual([2, 3, 4]);
    expect(amounts(duel(card, [react('attacked', heal(2)), block(heal(1))]))).toEqual([1, 2, 3]);
  });
});

describe('redirection', () => {
  const redirected = (fighter, target, amount) => ({
    type: 'redirected',
    fighter,
    target,
    amount,
    cause: by.block('hero'),
  });

  it('hits once for each target on your team, and is still Blocked', () => {
    const sweep = attack({ target: 'others', amount: power('target'), success: [heal(9)] });
    const after = duel([block(redirectAttacks('opponents'))], [sweep]);
    expect(after.log.filter(({ type }) => type !== 'attacked' && type !== 'blocked')).toEqual([
      redirected('foe', 'foe', 3),
      redirected('foe', 'foe', 2),
      event.moved('foe', 20, 15),
    ]);
  });

  it('works on both sides at once, without bouncing back', () => {
    const card = [attack(), block(redirectAttacks('opposing-partner'))];
    expect(duel(card, card).hp).toEqual([20, 17, 20, 16]);
  });

  it('takes late Attacks too', () => {
    expect(duel([block(redirectAttacks('partner'))], [attack(), afterwards(attack())]).hp).toEqual([20, 12, 20, 20]);
  });

  it('needs a Block and a target', () => {
    expect(duel([redirectAttacks('opponent')], [attack()]).hp).toEqual([16, 20, 20, 20]);
    const after = duel([block(redirectAttacks({ holder: 'mark' }))], [attack()], { hero: mark });
    expect(after.log.map(({ type }) => type)).toEqual(['attacked', 'blocked']);
  });
});

describe('stealing Heals', () => {
  const stolen = (fighter, amount, cause) => ({ type: 'heal-stolen', fighter, amount, cause });

  it("takes the stated total of both Opponents' Heals, and nothing else", () => {
    const after = duel([stealHeals(gainPower(1)), heal(1, 'partner')], [heal(2), heal(3, 'partner'), damage(1)], {
      second: { hp: 30 },
    });
    expect(after.log).toEqual([
      event.healed('mate', 1, ours),
      event.healed('foe', 2, theirs),
      event.healed('second', 3, theirs),
      event.damaged('foe', 1, theirs),
      stolen('foe', 2, ours),
      stolen('second', 3, ours),
      event.healed('hero', 5, ours),
      event.power('hero', 3, 4, ours),
      event.moved('hero', 20, 25),
      event.moved('mate', 20, 21),
      event.moved('foe', 20, 19),
    ]);
  });

  it('does nothing for a total of 0', () => {
    expect(duel([stealHeals(gainPower(1))], [heal(0)]).log).toEqual([event.healed('foe', 0, theirs)]);
  });

  it('takes Heals from bonuses, icons and THEN, and pays once', () => {
    const card = [attack({ success: [heal(1)] }), damage(1), afterwards(heal(4))];
    const after = duel([stealHeals(gainPower(1))], card, { foe: iconOn(19, heal(2)) });
    expect(after).toMatchObject({ hp: [20 - 4 + 7, 20, 19, 20], power: [4, 2, 4, 5] });
  });

  it('needs no bonus', () => {
    expect(duel([{ type: 'steal-heals' }], [heal(2)]).hp).toEqual([22, 20, 20, 20]);
  });

  it('on both sides swaps the Heals', () => {
    const after = duel([stealHeals(gainPower(1)), heal(2)], [stealHeals(gainPower(1)), heal(5)]);
    expect(after).toMatchObject({ hp: [25, 20, 22, 20], power: [4, 2, 5, 5] });
  });

  it("takes the Heal that is the other thief's bonus", () => {
    expect(duel([stealHeals(heal(1))], [stealHeals(), heal(5)]).hp).toEqual([25, 20, 21, 20]);
  });
});
