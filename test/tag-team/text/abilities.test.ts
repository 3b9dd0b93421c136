import { tagTeamFrench } from 'tag-team-rules/french';
import * as t from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { bramble } from '../support/bramble.js';

const french = t.createText(tagTeamFrench);

/** What both languages say, with the French no-break spaces as plain ones. */
const inBoth = (say) => [say(t), say(french).replace(/[\u00a0\u202f]/g, ' ')];
const ruleOf = (fighter, id) => (text) => {
  const rule = text.describeBoard(fighter).find((rule) => rule.id === `bramble/board/${id}`);
  return `${rule.name} | ${rule.text}`;
};

test.each([
  [
    'armor',
    'Armor | The sum of the Attacks that reach you at the same time is lowered by 1. Direct Damage is not lowered.',
    'Armure | Du total des Attaques qui vous atteignent en même temps, retranchez 1. Les dégâts directs ne sont pas réduits.',
  ],
  [
    'passive-1',
    /^Passive ability \| At the end of every turn, even if you are the Partner or on KO: .*Venom.* 1 Direct Damage/,
    /^Capacité passive \| À la fin de chaque tour, même si vous êtes Partenaire ou KO : .*Venom.* 1 dégât direct/,
  ],
  [
    'passive-2',
    /Once a turn, if the opposing card Attacks you, even if .*Partner.*Blocked: .*Opponent.* 2 Direct Damage/,
    /Une fois par tour, .* vous vise, même si .*Partenaire ou si l’Attaque est bloquée : .*Adversaire.* 2 dégâts directs/,
  ],
])('the board explains its %s', (id, ...expected) => {
  inBoth(ruleOf(bramble, id)).forEach((line, i) => expect(line).toMatch(expected[i]));
});

test('armor that can change says when it is read', () => {
  const [english, inFrench] = inBoth(ruleOf(t.defineFighter({ ...bramble, armor: t.power() }), 'armor'));
  expect(english).toContain('lowered by your Power, read at the start of the turn.');
  expect(inFrench).toContain('retranchez votre Puissance (valeur du début du tour).');
});

const either = t.any(t.atLeast(t.power(), 3), t.opponentStarred());

test.each([
  [t.react('opponent-blocks', t.attack()), 'If the Opponent Blocks, Attack.', 'Si l’Adversaire bloque, attaquez.'],
  [
    t.react('opponent-heals', t.attack()),
    'If the opposing card Heals a Fighter of its own team, Attack.',
    'Si la carte adverse soigne un Combattant de son équipe, attaquez.',
  ],
  [
    t.heal(t.hpLost('opponent')),
    'Heal by the HP lost this turn by the Opponent.',
    'PV perdus ce tour-ci par l’Adversaire.',
  ],
  [
    t.when(t.atLeast(t.hpLost(), 1), [t.attack()]),
    'If you have lost HP this turn, Attack.',
    'Si vous avez perdu des PV ce tour-ci, attaquez.',
  ],
  [
    t.setHp(t.min(t.power(), 3)),
    'the smaller of your Power and 3.',
    'Fixez vos PV au minimum entre votre Puissance et 3.',
  ],
  [
    t.setHp(t.max(t.power(), 3)),
    'the larger of your Power and 3.',
    'Fixez vos PV au maximum entre votre Puissance et 3.',
  ],
  [
    t.when(either, [t.attack()]),
    /3.* or the Opponent played their starred card, Attack/,
    /3.* ou .*Adversaire a joué sa carte de départ, attaquez/,
  ],
  [
    t.when(t.not(either), [t.attack()]),
    / and the Opponent did not play their starred card, Attack/,
    /moins de 3 et .*Adversaire n’a pas joué sa carte de départ, attaquez/,
  ],
])('%j reads as %s', (effect, ...expected) => {
  inBoth((text) => text.describeEffects([effect])).forEach((line, i) => expect(line).toMatch(expected[i]));
});

test('the log says what armor took off', () => {
  const event = { type: 'armor-absorbed', fighter: 'bramble', amount: 2 };
  expect(inBoth((text) => text.describeEvent(event, { definitions: [bramble] }))).toEqual([
    "Bramble's armor lowered the Attacks by 2.",
    'L’armure de Bramble réduit les Attaques de 2.',
  ]);
});

// turn/bags.test.ts tests which effects need the note.
describe('the note that a card cannot unleash the token that it plants', () => {
  const [plant, unleash] = [t.plant('tricks'), t.unleash('tricks')];
  const NOTES = [
    'cannot unleash the token that it is planting',
    'ne peut pas déclencher le jeton qu’elle est en train de poser',
  ];

  test.each([
    ['both at once', [plant, unleash], true],
    ['an unleash after THEN', [plant, t.afterwards(unleash)], false],
  ])('with %s', (_, effects, isNoted) => {
    const card = { id: 'bramble/trick', name: 'Trick', copies: 1, effects };
    for (const say of [(text) => text.describeEffects(effects), (text) => text.describeCard(card)]) {
      expect(inBoth(say).map((line, i) => line.includes(NOTES[i]))).toEqual([isNoted, isNoted]);
    }
  });
});
