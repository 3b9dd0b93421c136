import { baseSet } from 'tag-team-rules/fighters';
import * as t from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';

const cards = baseSet.flatMap((fighter) => fighter.cards);

describe('describeCard', () => {
  it.each([
    ['joan/sword-of-st-michael', 'Attack. If it succeeds, Heal by your Power.'],
    ['bodvar/berserk', 'If you are in Human form, Attack. Otherwise, Attack both Opponents.'],
    ['golem/heal-the-wounded', 'Your Partner Heals 1. Instant Bonus: Heal 3.'],
    ['fey-folk/fairy-ring', 'Your Partner Heals by twice your Spirits count.'],
    ['wong-fei-hung/crippling-touch', "After both cards resolve, remove this turn's two cards from the game."],
    ['milady/licking-my-wounds', 'Heal 2. THEN, if your HP is at least 16, plant a token from your Schemes bag.'],
    [
      'fey-folk/summoning-redcap',
      'Block. If it succeeds, turn this card over for good. Once turned over: Attack. Your Partner Attacks.',
    ],
    [
      'wild-bunch/sheriffs-personal-gatling-gun',
      'If you hold your Sheriff token, Attack both Opponents (if it succeeds, take 1 Direct Damage).',
    ],
  ])('%s', (id, text) => {
    expect(t.describeCard(cards.find((card) => card.id === id)!)).toBe(text);
  });

  it('gives two of the 74 base cards the same text only if they do the same', () => {
    const rules = cards.map(({ effects, turned, bonus }) => JSON.stringify([effects, turned, bonus]));
    expect(cards).toHaveLength(74);
    expect(new Set(cards.map((card) => t.describeCard(card))).size).toBe(new Set(rules).size);
  });
});

describe('describeEffects', () => {
  const starred = t.opponentStarred();
  const wolf = t.inForm('dire-wolf');

  it.each<[t.CardEffect[], string]>([
    [[], 'No effect.'],
    [[t.gainPower(1), t.setHp(4)], 'Gain 1 Power. Set your HP to 4.'],
    [[t.attack({ by: 'partner', target: 'you', amount: 2 })], 'Your Partner Attacks you for 2.'],
    [[t.attack({ target: 'you' })], 'Attack yourself.'],
    [[t.losePower(t.hp('target'), 'team')], 'Each Fighter on your team loses Power equal to their own HP.'],
    [[t.moveToken('curse', 'opponents')], 'Give every Curse token in play to the Opponent.'],
    [[t.afterwards(t.heal(1)), t.attack()], 'After both cards resolve, Heal 1. Attack.'],
    [[t.when(wolf, [], [t.cancel()])], "If you are not in Dire Wolf form, Cancel the Opponent's card."],
    [
      [t.block(t.heal(1, 'partner'), t.attack(), t.heal(2))],
      'Block. If it succeeds, your Partner Heals 1, you Attack and you Heal 2.',
    ],
    [
      [t.heal(t.times(3, t.minus(t.hp(), t.half(t.power('opponents')))))],
      'Heal by 3 times (your HP minus (half of the total Power of both Opponents (rounded down)), but not below 0).',
    ],
    [
      [t.when(t.all(wolf, t.not(t.all(t.holds('curse', 'opponents'), t.atMost(t.hp(), 3)))), [t.attack()])],
      'If you are in Dire Wolf form and (neither Opponent holds your Curse token or your HP is more than 3), Attack.',
    ],
  ])('example %#', (effects, text) => {
    expect(t.describeEffects(effects)).toBe(text);
  });

  it('shows which condition an "otherwise" belongs to', () => {
    expect(t.describeEffects([t.when(wolf, [t.when(starred, [t.attack()])], [t.heal(1)])])).toBe(
      'If you are in Dire Wolf form, Attack (only if the Opponent played their starred card). Otherwise, Heal 1.',
    );
    expect(t.describeEffects([t.when(wolf, [t.when(starred, [t.attack()], [t.heal(1)])])])).toBe(
      'If you are in Dire Wolf form, check whether the Opponent played their starred card (if so, Attack; if not, Heal 1).',
    );
  });

  it('shows where a nested bonus ends', () => {
    expect(t.describeEffects([t.block(t.attack({ success: [t.heal(1), t.gainPower(1)] }))])).toBe(
      'Block. If it succeeds, Attack (if it succeeds, Heal 1 and gain 1 Power).',
    );
    expect(t.describeEffects([t.block(t.attack({ success: [t.heal(1)] }), t.gainPower(1))])).toBe(
      'Block. If it succeeds, Attack (if it succeeds, Heal 1) and gain 1 Power.',
    );
  });
});
