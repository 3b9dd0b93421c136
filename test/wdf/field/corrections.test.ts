// Both sides of each correction: what a duel does now, and what one that began under version 1 goes on doing.
import { parseState } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { dealtTagStage } from '../support/dealt.js';
import { byName, imp, knight, link, mage, main, names, ogre, trap, wall } from './support.js';

const dealt = (setup) => byName(dealtTagStage(setup).to('main1'));

/** The code of a refusal or 'legal', on which `apply` and `check` must agree. */
function verdict(duel, type, fields) {
  const action = duel.action(type, fields);
  const code = duel.refusal(action)?.code;
  expect(duel.check(action.player, action).error?.code).toBe(code);
  if (!code) expect(parseState(JSON.stringify(duel.play(action).state)).ok).toBe(true);
  return code ?? 'legal';
}

const upgrade = (setup, fields) =>
  main(setup)
    .with('A1', ogre)
    .with('A1', knight, { xyz: true, materials: ['Ogre'] })
    .with('A1', { name: 'King' }, { xyz: true, materials: ['Knight'], ...fields });
const under = (duel) => names(duel.card('King').monster.materials);
const swinging = (setup) => main(setup).with('A1', mage);
const source = (duel) => duel.events[0].from.zone;
const random = { card: { random: 'A1' } };

function paused(setup) {
  const set = { position: 'set' };
  const duel = main(setup).with('A1', ogre).with('B1', { name: 'One' }, set).with('B1', { name: 'Two' }, set);
  return duel.to('battle').do('battle', { attacker: 'Ogre', defender: 'One' });
}

function withoutData(setup) {
  const duel = dealt({ ...setup, cards: undefined });
  return [duel, { card: duel.view.players.A1.extraDeck.cards[0].id, details: { kind: 'link-monster' } }];
}

describe.each([
  ['an Xyz Monster takes its materials along', (s) => under(upgrade(s)), ['Ogre', 'Knight'], ['Knight']],
  ['unless told not to', (s) => upgrade(s, { keepMaterials: false }).graveyard('A'), ['Ogre'], ['Ogre']],
  ['and always when told to', (s) => under(upgrade(s, { keepMaterials: true })).length, 2, 2],
  [
    'a Tributed Pendulum Monster',
    (s) =>
      swinging(s)
        .do('normal-summon', { card: { level: 5 }, tributes: ['Mage'] })
        .where('Mage').zone,
    'extra-deck',
    'graveyard',
  ],
  [
    'a Pendulum Monster as material',
    (s) =>
      swinging(s)
        .with('A1', link, { materials: ['Mage'] })
        .where('Mage').zone,
    'extra-deck',
    'graveyard',
  ],
  [
    'a Pendulum Monster in battle',
    (s) =>
      swinging(s).with('B1', ogre).to('battle').do('battle', { attacker: 'Mage', defender: 'Ogre' }).where('Mage').zone,
    'extra-deck',
    'graveyard',
  ],
  [
    'a detached Pendulum Monster',
    (s) =>
      swinging(s)
        .with('A1', knight, { xyz: true, materials: ['Mage'] })
        .do('detach', { card: 'Mage' })
        .where('Mage').zone,
    'graveyard',
    'graveyard',
  ],
  [
    'a moved Pendulum Monster',
    (s) => swinging(s).do('move', { card: 'Mage', to: 'graveyard' }).where('Mage').zone,
    'extra-deck',
    'graveyard',
  ],
  ["a Link Monster's zone", (s) => main(s).with('A1', link).where('Link').slot, 'extra', 0],
  [
    "a second Link Monster's zone",
    (s) =>
      main(s)
        .with('A1', link)
        .with('A1', { ...link, name: 'Next' })
        .where('Next').slot,
    0,
    1,
  ],
  [
    "a face-up Pendulum Monster's zone",
    (s) =>
      swinging(s)
        .do('move', { card: 'Mage', to: 'extra-deck', faceUp: true })
        .do('special-summon', { card: 'Mage' })
        .where('Mage').slot,
    'extra',
    0,
  ],
  ["another Extra Deck monster's zone", (s) => main(s).with('A1', knight).where('Knight').slot, 0, 0],
  [
    'and with a full row',
    (s) => verdict(main(s).filled('A1'), 'special-summon', { card: knight }),
    'legal',
    'invalid-zone',
  ],
  ...[
    ['make-token', {}],
    ['special-summon', { card: imp }],
    ['special-summon', { card: { ...link, from: 'graveyard' } }],
    ['move', { card: 'Mage', to: 'monster' }],
    ['change-control', { card: 'Mage', seat: 'B1' }],
  ].map(([type, fields]) => [
    `${type} ${JSON.stringify(fields)} to the Extra Monster Zone`,
    (s) => verdict(swinging(s), type, { ...fields, slot: 'extra' }),
    'invalid-zone',
    'legal',
  ]),
  [
    "a Set in the other team's turn",
    (s) => verdict(main(s), 'set-card', { player: 'B1', card: trap }),
    'not-your-turn',
    'legal',
  ],
  [
    'a Set in the Battle Phase',
    (s) => verdict(main(s).to('battle'), 'set-card', { card: trap }),
    'wrong-phase',
    'legal',
  ],
  [
    'a Set by an effect',
    (s) => verdict(main(s), 'set-card', { player: 'B1', card: trap, byEffect: true }),
    'legal',
    'legal',
  ],
  ...['normal-summon', 'set-card', 'activate'].flatMap((type) => [
    [`${type} of a random card`, (s) => verdict(dealt(s), type, random), 'invalid-card', 'legal'],
    [
      `${type} of a random card by an effect`,
      (s) => verdict(dealt(s), type, { ...random, byEffect: true }),
      'legal',
      'legal',
    ],
  ]),
  [
    "an effect's Normal Summon in the other turn",
    (s) => verdict(main(s), 'normal-summon', { player: 'B1', card: imp, byEffect: true }),
    'legal',
    'not-your-turn',
  ],
  [
    "an effect's Normal Summon uses the turn's",
    (s) => main(s).do('normal-summon', { card: imp, byEffect: true }).view.normalSummoned,
    false,
    true,
  ],
  [
    "an effect's Normal Summon on the field",
    (s) => verdict(swinging(s), 'normal-summon', { card: 'Mage', byEffect: true }),
    'legal',
    'invalid-card',
  ],
  ['a search without decks', (s) => source(main(s).do('move', { card: imp, to: 'hand' })), 'deck', 'hand'],
  ['an Xyz Summon without decks', (s) => source(main(s).with('A1', wall, { xyz: true })), 'extra-deck', 'hand'],
  ['a kind told in details', (s) => source(main(s).with('A1', {}, { details: link })), 'extra-deck', 'hand'],
  ['a stated source', (s) => source(main(s).with('A1', { from: 'banished' })), 'banished', 'banished'],
  [
    "details for the other team's hidden card",
    (s) => {
      // Only a trusted caller reaches into the other team's Deck, so `check` has no say here.
      const duel = dealt(s);
      return duel.refusal(duel.action('special-summon', { card: { top: 'B1' }, details: { atk: 0 } }))?.code ?? 'legal';
    },
    'invalid-card',
    'legal',
  ],
  [
    'a Link Monster without card data in Defense Position',
    (s) => {
      const [duel, fields] = withoutData(s);
      return verdict(duel, 'special-summon', { ...fields, position: 'defense' });
    },
    'invalid-card',
    'legal',
  ],
  [
    'its kind',
    (s) => {
      const [duel, fields] = withoutData(s);
      return duel.do('special-summon', fields).events[0].face.kind;
    },
    'link-monster',
    'extra-monster',
  ],
  [
    'a Link Monster summoned unseen',
    (s) =>
      main(s)
        .do('move', { card: link, to: 'banished', faceUp: false })
        .do('special-summon', { player: 'B1', card: 'Link', position: 'defense' })
        .card('Link').monster.position,
    'attack',
    'defense',
  ],
  [
    'another attack after a paused battle',
    (s) => verdict(paused(s), 'battle', { attacker: 'Ogre', defender: 'Two' }),
    'once-per-turn',
    'legal',
  ],
  [
    'finishing a paused battle',
    (s) => verdict(paused(s), 'battle', { attacker: 'Ogre', defender: 'One', defenderDef: 0 }),
    'legal',
    'legal',
  ],
])('%s', (_, outcome, now, before) => {
  test(`is ${now}`, () => expect(outcome({})).toEqual(now));
  test(`was ${before}`, () => expect(outcome({ rulesVersion: 1 })).toEqual(before));
});
