// The edges of the modern plays: their limits, defaults and events.
import { apply } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { deckOrder, hand } from '../decks/piles.js';
import { dealtTagStage } from '../support/dealt.js';
import { concede } from '../support/table-talk.js';
import { at, byName, imp, knight, link, mage, main, ogre, reason, sheep, spell, trap, wall } from './support.js';

const table = byName(dealtTagStage().to('main1'));
const correct = (duel, type, fields) => ({ type: 'correction', play: duel.action(type, fields) });

describe("an effect's Normal Summon of a monster on the field", () => {
  const duel = main().with('A1', imp).with('A1', ogre).with('A1', wall, { position: 'set' }).with('A2', mage);
  const again = { card: 'Ogre', byEffect: true };

  test.each([{}, { slot: 1 }, { seat: 'A1' }, { tributes: ['Imp'] }])(
    '[base] leaves it in its zone, given %j',
    (more) => {
      expect(duel.do('normal-summon', { ...again, ...more }).where('Ogre')).toEqual(at('monster', 'A1', 1));
    },
  );

  test.each([{ slot: 3 }, { seat: 'A2' }, { set: true }, { tributes: ['Ogre'] }, { card: 'Wall' }, { card: 'Mage' }])(
    '[ruling] is refused with %j',
    (more) => expect(reason(duel, 'normal-summon', { ...again, ...more })).toBe('not-summoned-in-place'),
  );
});

describe('the Extra Monster Zone', () => {
  const hybrid = { ...knight, pendulum: true };
  const lyingFaceUp = (face) => main().do('move', { card: face, to: 'extra-deck', faceUp: true });
  const fromExtra = (face, fields) => main().do('special-summon', { card: { ...face, from: 'extra-deck' }, ...fields });

  test.each([
    ['a face-up Pendulum Monster', lyingFaceUp(mage).do('special-summon', { card: 'Mage' }), 'extra'],
    ['a face-up Fusion Pendulum Monster', lyingFaceUp(hybrid).do('special-summon', { card: 'Knight' }), 'extra'],
    ['a Main Deck Pendulum Monster, which can only have lain face-up', fromExtra(mage), 'extra'],
    ['a Fusion Pendulum Monster that lay face-down', fromExtra(hybrid), 0],
    ['an Xyz Pendulum Monster of no stated kind', fromExtra({ name: 'Mage', pendulum: true }, { xyz: true }), 0],
    ['a monster of which nothing is stated', fromExtra({ name: 'Mage' }), 0],
    [
      'a Pendulum Monster that is moved there',
      main().do('move', { card: { ...mage, from: 'extra-deck' }, to: 'monster' }),
      'extra',
    ],
  ])('[base] is or is not the default for %s', (_, duel, slot) => {
    expect(duel.where('Mage') ?? duel.where('Knight')).toEqual(at('monster', 'A1', slot));
  });
});

describe('counters', () => {
  const change = (duel, name, change) => duel.do('counters', { card: 'Ogre', name, change });
  const bare = main().with('A1', ogre);

  test('[base] can all be removed, and their name goes with them', () => {
    const after = change(change(bare, 'Rage', 2), 'Rage', -2);
    expect(after.card('Ogre').counters).toEqual({});
    expect(after.events).toEqual([
      { type: 'counters-changed', card: bare.id('Ogre'), face: ogre, name: 'Rage', change: -2, count: 0 },
    ]);
  });

  test('stop at 20 names, of which each can still grow', () => {
    const full = Array.from({ length: 20 }).reduce((duel, _, i) => change(duel, `Kind ${i}`, 1), bare);
    expect(reason(full, 'counters', { card: 'Ogre', name: 'Rage', change: 1 })).toBe('too-many-counters');
    expect(change(full, 'Kind 0', 1).card('Ogre').counters['Kind 0']).toBe(2);
  });
});

test('[base] an equip names both cards, and is never a monster in a Monster Zone', () => {
  const duel = main().with('A1', ogre).with('A1', imp).do('activate', { card: spell });
  expect(duel.do('equip', { card: 'Spell', to: 'Ogre' }).events).toEqual([
    { type: 'equipped', card: duel.id('Spell'), face: spell, to: { card: duel.id('Ogre'), face: ogre } },
  ]);
  expect(reason(duel, 'equip', { card: 'Imp', to: 'Ogre' })).toBe('not-an-equip');
});

test('a change of stats tells the Level only if that was changed', () => {
  const duel = main().with('A1', ogre);
  expect(duel.do('change-stats', { card: 'Ogre', level: 8 }).events).toMatchObject([{ level: 8 }]);
  expect(duel.do('change-stats', { card: 'Ogre', atk: 0 }).events[0]).not.toHaveProperty('level');
});

test('[base] a whole Deck can be excavated, and the event lists it top first', () => {
  const [event] = table.do('excavate', { count: 34 }).events;
  expect(event).toMatchObject({ type: 'excavated', player: 'A1', seat: 'A1', count: 34 });
  expect(event.cards.map(({ face }) => face.name)).toEqual(deckOrder(table, 'A1'));
});

test('[base] only a hand needs an effect to play a card of it unseen', () => {
  expect(reason(table, 'activate', { card: { top: 'A1' } })).toBeUndefined();
});

test('[base] activating a face-down banished card does not turn it up', () => {
  const banished = main().do('move', { card: trap, to: 'banished', faceUp: false }).do('activate', { card: 'Trap' });
  expect(banished.card('Trap').faceUp).toBe(false);
});

test('[base] a Spell or Trap can be moved within its own zone, as when it is Set again', () => {
  const duel = main().do('activate', { card: trap });
  const reset = duel.do('move', { card: 'Trap', to: 'spell-trap', slot: 0, faceUp: false });
  expect(reset.card('Trap')).toMatchObject({ slot: 0, faceUp: false });
});

test.each([
  ['activate', { card: mage, slot: 0 }],
  ['set-card', { card: trap, slot: 0 }],
])('a taken Spell and Trap Zone is named as one by %s', (type, fields) => {
  const duel = main().do('activate', { card: spell });
  expect(duel.refusal(duel.action(type, fields)).details).toMatchObject({ reason: 'slot-taken', zone: 'spell-trap' });
});

describe('a move', () => {
  test('[ruling] takes a first mention from the hand, unless it goes to the hand', () => {
    const from = (to) => main().do('move', { card: imp, to }).events[0].from.zone;
    expect([from('graveyard'), from('hand')]).toEqual(['hand', 'deck']);
  });

  test("[base] reaches another player's hand, but not their Deck, and not once they are out", () => {
    const gift = { card: { top: 'A1' }, seat: 'B2', byEffect: true };
    expect(reason(table, 'move', { ...gift, to: 'deck' })).toBe('slot-off-field');
    expect(reason(byName(table.play(concede('B2'))), 'move', { ...gift, to: 'hand' })).toBe('seat-eliminated');
  });
});

describe("an effect's change of phase", () => {
  const byEffect = true;

  test('[base] skips the draw only by going from the tag window to the Standby Phase', () => {
    const held = (fields) => hand(table.endTurns().do('enter-phase', fields), 'B1').length;
    expect([held({ phase: 'standby' }), held({ phase: 'main1', byEffect })]).toEqual([7, 7]);
  });

  test('[base] goes back to no phase but the Battle Phase', () => {
    expect(reason(table.to('battle'), 'enter-phase', { phase: 'main1', byEffect })).toBe('earlier-phase');
  });
});

describe('a toss', () => {
  test("by the engine is the player's own to ask for, and is one coin by default", () => {
    const { events } = apply(table.state, table.action('toss', { kind: 'coin', step: table.view.step }), { as: 'A1' });
    expect(events).toEqual([{ type: 'tossed', results: [expect.stringMatching(/^(heads|tails)$/)], reported: false }]);
  });

  test('is refused if any result is of the other kind', () => {
    const error = table.refusal(table.action('toss', { kind: 'coin', results: ['heads', 3] }));
    expect(error).toMatchObject({ path: 'results', details: { reason: 'wrong-results' } });
  });
});

describe('a correction', () => {
  const duel = main()
    .with('A1', ogre, { position: 'defense' })
    .do('make-token', { details: sheep, position: 'defense' });

  test('[ruling] makes no Token a Spell, and no defender a Link Monster', () => {
    const refusal = (card, details) => duel.refusal(correct(duel, 'describe', { card, details }))?.details.reason;
    expect([refusal('Sheep', spell), refusal('Ogre', link)]).toEqual(['token-kind', 'link-position']);
  });

  test('[ruling] battles outside the Battle Phase', () => {
    expect(duel.play(correct(duel, 'battle', { attacker: 'Ogre' })).lp).toEqual([8000, 8000, 8000 - 1900, 8000]);
  });

  test('[ruling] takes the first free zone, as the play itself would', () => {
    const after = byName(duel.play(correct(duel, 'special-summon', { card: imp })));
    expect(after.where('Imp')).toEqual(at('monster', 'A1', 2));
  });

  test('[ruling] discards for the hand limit', () => {
    const { events } = table.play(correct(table, 'discard', { card: hand(table, 'A1')[0].id }));
    expect(events).toMatchObject([{ type: 'corrected' }, { reason: 'hand-limit' }]);
  });

  test('is made again by a rewind, as are a toss and a description', () => {
    const told = duel.do('toss', { kind: 'die' }).do('describe', { card: 'Sheep', details: { level: 1 } });
    const mended = told.play(correct(told, 'describe', { card: 'Ogre', details: { atk: 100 } }));
    const rewound = mended.endTurns().play({ type: 'ruling', reason: 'Too soon', rewindTo: mended.view.step });
    expect(rewound.view.players).toEqual(mended.view.players);
  });
});

describe('a battle', () => {
  const duel = main()
    .with('A1', imp)
    .with('A1', { name: 'Odd', atk: '?' })
    .with('B1', ogre)
    .with('B1', { name: 'Even', atk: '?' })
    .to('battle');

  test('[base] that the attacker loses costs battle damage, and destroys it', () => {
    const after = duel.do('battle', { attacker: 'Imp', defender: 'Ogre' });
    expect(after.eventsOf('lp-changed')).toMatchObject([{ player: 'A1', to: 8000 - 1200, reason: 'battle' }]);
    expect(after.moves).toEqual(['Imp destroyed graveyard']);
  });

  test.each([
    ['Odd', 'Ogre'],
    ['Imp', 'Even'],
  ])('of %s against %s asks for an ATK', (attacker, defender) => {
    expect(duel.refusal(duel.action('battle', { attacker, defender })).details.stat).toBe('atk');
  });
});

describe('a malformed action', () => {
  const duel = main();

  test.each([
    ['change-stats', { card: 'x', atk: -1 }, 'bad-amount'],
    ['battle', { attacker: 'x', damage: { attacker: -1 } }, 'bad-amount'],
    ['battle', { attacker: 'x', defenderDef: -1 }, 'bad-amount'],
    ['battle', { attacker: 'x', atks: 1 }, 'invalid-action'],
    ['battle', { attacker: 'x', damages: 1 }, 'invalid-action'],
    ['battle', { attacker: 'x', destroy: { damage: 1 } }, 'invalid-action'],
    ['reveal', { card: { names: 'Ogre' } }, 'invalid-action'],
  ])("is the player's to mend only in what they type: %s with %j", (type, fields, why) => {
    expect(reason(duel, type, fields)).toBe(why);
  });

  test('inside a correction is told alike', () => {
    const slip = correct(duel, 'battle', { attacker: 'x', defenderAtk: -1 });
    expect(duel.refusal(slip).details.reason).toBe('bad-amount');
  });
});
