import { apply, describeEvent } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { deckOrder, hand, namesOf, VIEWERS } from '../decks/piles.js';
import { dealt, dealtTagStage, passcode } from '../support/dealt.js';
import { atRoll, opening, tagStage } from '../support/duel.js';
import { at, byName, imp, knight, main, ogre, reason, spell, trap } from './support.js';

const table = byName(dealtTagStage().to('main1'));
const deckSeen = (duel, viewer = 'spectator') => duel.seenBy(viewer).players.A1.deck.cards;
const correction = (play, more) => ({ type: 'correction', play, ...more });

describe.each([1, 2])('under rules version %i', (rulesVersion) => {
  test('[base] excavated cards are public, top first, and stay on top', () => {
    const before = byName(dealtTagStage({ rulesVersion }));
    const after = before.do('excavate', { count: 3 });
    const order = deckOrder(before, 'A1');
    for (const viewer of VIEWERS) expect(namesOf(deckSeen(after, viewer))).toEqual(order.slice(0, 3));
    expect(deckOrder(after, 'A1')).toEqual(order);
  });
});

describe('excavating', () => {
  const three = table.do('excavate', { count: 3 });
  const ids = deckSeen(three).map(({ id }) => id);

  test('[base] ends for a card that is moved or drawn, and for all in a shuffle or search', () => {
    expect(deckSeen(three.do('move', { card: ids[1], to: 'deck', bottom: true }))).toMatchObject([
      { id: ids[0] },
      { id: ids[2] },
    ]);
    expect(three.do('draw').seenBy('B1').players.A1).toMatchObject({ hand: { cards: [] }, deck: { cards: [{}, {}] } });
    for (const type of ['shuffle', 'search']) expect(deckSeen(three.do(type))).toEqual([]);
  });

  test('[base] gives fresh ids, and digs on from the top', () => {
    const searching = table.do('search');
    const known = deckSeen(searching, 'A1').map(({ id }) => id);
    expect(known).not.toContain(deckSeen(searching.do('excavate', { count: 1 }))[0].id);
    expect(deckSeen(three.do('excavate', { count: 4 })).map(({ id }) => id)).toEqual([...ids, expect.any(String)]);
    expect(reason(table, 'excavate', { count: 35 })).toBe('too-few-cards');
  });
});

test('[base] a play takes the bottom card, or a random face-down one of the Extra Deck', () => {
  const taken = (card) => table.do('move', { card, to: 'graveyard' }).graveyard('A')[0];
  expect(taken({ bottom: 'A1' })).toBe(deckOrder(table, 'A1').at(-1));
  expect(taken({ random: 'A1', from: 'extra-deck' })).toMatch(/Fusion|Xyz|Link/);
});

describe('showing', () => {
  const shown = table.do('show', { zone: 'hand' });
  const seen = (duel, viewer = 'B2') => duel.seenBy(viewer).players.A1.hand.cards;

  test('[ruling] is by the own team, to the other team alone', () => {
    expect(seen(shown)).toHaveLength(6);
    expect(seen(shown)).toEqual(seen(table, 'A1'));
    expect(seen(shown, 'spectator')).toEqual([]);
    expect(shown.events).toEqual([{ type: 'shown', player: 'A1', seat: 'A1', zone: 'hand' }]);
    expect(table.do('show', { seat: 'A2', zone: 'extra-deck' }).seenBy('B1').players.A2.extraDeck.cards).toHaveLength(
      3,
    );
    expect(reason(table, 'show', { seat: 'B1', zone: 'hand' })).toBe('not-own-pile');
  });

  test('[ruling] lasts until the cards or the phase change', () => {
    expect(seen(shown.do('shuffle'))).toHaveLength(6);
    const taken = shown.do('move', { player: 'B1', card: seen(shown)[0].id, to: 'graveyard' });
    const ended = table.to('end').do('show', { zone: 'hand' }).endTurns();
    for (const duel of [taken, shown.do('draw'), shown.to('battle'), ended]) expect(seen(duel)).toEqual([]);
  });
});

describe('counters, Levels and equips', () => {
  const armed = main()
    .with('A1', ogre)
    .do('activate', { card: spell })
    .do('equip', { card: 'Spell', to: 'Ogre' })
    .do('counters', { card: 'Ogre', name: 'Rage', change: 3 })
    .do('counters', { card: 'Ogre', name: 'Rage', change: -1 })
    .do('change-stats', { card: 'Ogre', level: 8 });

  test('[base] last through a change of control', () => {
    const taken = armed.do('change-control', { card: 'Ogre', seat: 'B1' });
    expect(taken.card('Ogre')).toMatchObject({ counters: { Rage: 2 }, monster: { level: 8 } });
    expect(taken.card('Spell').equippedTo).toBe(taken.id('Ogre'));
  });

  test.each([
    ['turned face-down', armed.do('change-position', { card: 'Ogre', position: 'set', byEffect: true })],
    ['gone and back', armed.do('move', { card: 'Ogre', to: 'banished' }).do('special-summon', { card: 'Ogre' })],
  ])('[base] end once the monster is %s', (_, duel) => {
    expect([duel.card('Ogre').counters, duel.card('Ogre').monster.level]).toEqual([{}, 4]);
    expect(duel.card('Spell')).toMatchObject({ zone: 'graveyard', equippedTo: null });
  });

  test('[base] an equip that is used together with its monster moves once', () => {
    expect(armed.with('A1', knight, { materials: ['Ogre', 'Spell'] }).graveyard('A')).toEqual(['Ogre', 'Spell']);
    expect(armed.do('special-summon', { card: 'Spell', materials: ['Ogre'] }).graveyard('A')).toEqual(['Ogre']);
  });

  test('[base] need face-up cards on the field, and counters to remove', () => {
    const duel = armed.do('set-card', { card: trap }).with('A1', imp, { position: 'set' });
    expect(reason(duel, 'counters', { card: 'Ogre', name: 'Rage', change: -3 })).toBe('too-few-counters');
    expect(reason(duel, 'counters', { card: 'Ogre', name: 'Rage', change: 9998 })).toBe('too-many-counters');
    expect(reason(duel, 'counters', { card: 'Trap', name: 'Rage', change: 1 })).toBe('no-place-for-counters');
    expect(reason(duel, 'equip', { card: 'Trap', to: 'Ogre' })).toBe('not-an-equip');
    expect(reason(duel, 'equip', { card: 'Spell', to: 'Imp' })).toBe('face-down-equip');
  });
});

describe('an effect', () => {
  const again = { phase: 'battle', byEffect: true };

  test('[base] Normal Summons to an opposing field', () => {
    const duel = main().do('normal-summon', { card: imp, seat: 'B1', byEffect: true });
    expect(duel.card('Imp')).toMatchObject({ ...at('monster', 'B1', 0), owner: 'A1' });
    expect(describeEvent(duel.events[0], duel.view)).toBe("Ann Normal Summoned Imp to Bea's field.");
    expect(reason(main(), 'normal-summon', { card: imp, seat: 'B1' })).toBe('summon-elsewhere');
  });

  test('[base] skips the draw, lifts the hand limit, and gives a card to another hand', () => {
    expect(hand(table.endTurns().do('enter-phase', { phase: 'standby', byEffect: true }), 'B1')).toHaveLength(6);
    expect(table.do('draw').do('end-turn', { byEffect: true }).view.turn).toBe(6);
    const gift = { card: { top: 'A1' }, to: 'hand', seat: 'B2' };
    expect(hand(table.do('move', { ...gift, byEffect: true }), 'B2').at(-1).owner).toBe('A1');
    expect(reason(table, 'move', gift)).toBe('slot-off-field');
  });

  test('[base] begins another Battle Phase', () => {
    for (const duel of [table.to('battle'), table.to('battle').to('main2')]) {
      expect(duel.do('enter-phase', again).events).toEqual([{ type: 'phase-entered', phase: 'battle' }]);
      expect(reason(duel, 'enter-phase', { phase: 'battle' })).toBe('earlier-phase');
    }
  });

  test('[ruling] lifts no WDF rule', () => {
    const penalized = byName(table.to('battle').play({ type: 'penalize', team: 'A', reason: 'Abuse', level: 3 }));
    expect(reason(penalized, 'enter-phase', again)).toBe('battle-skipped');
    expect(reason(table.to('battle').do('hot-tag'), 'enter-phase', again)).toBe('battle-hot-tagged');
    expect(reason(byName(opening()), 'enter-phase', again)).toBe('battle-too-early');
    expect(reason(main().endTurns(), 'set-card', { card: trap, byEffect: true })).toBe('in-tag-window');
  });
});

test("[base] coins and dice are the engine's, or the referee's report", () => {
  const tossed = (fields) => table.do('toss', fields).events[0];
  expect(new Set(tossed({ kind: 'die', count: 100 }).results)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(new Set(tossed({ kind: 'coin', count: 100 }).results)).toEqual(new Set(['heads', 'tails']));
  const report = table.action('toss', { kind: 'die', results: [6, 1], step: table.view.step });
  expect(apply(table.state, report, { as: 'referee' }).events).toEqual([
    { type: 'tossed', results: [6, 1], reported: true },
  ]);
  expect(table.refusal(report, { as: 'A1' }).code).toBe('not-allowed');
  for (const wrong of [{ kind: 'coin' }, { count: 3 }])
    expect(table.refusal({ ...report, ...wrong }).code).toBe('invalid-action');
});

test('[ruling] a player who reports a real toss is told that the referee must', () => {
  const report = { type: 'toss', player: 'A1', kind: 'coin', results: ['heads'], step: table.view.step };
  expect(table.refusal(report, { as: 'A1' }).details).toEqual({ reason: 'other-sender', actor: 'referee' });
});

test.each([
  ['fusion', ['Ogre'], 'fusion'],
  ['fusion', undefined, undefined],
  ['xyz', ['Ogre'], undefined],
])(
  '[base] a %s monster that sends %j to the Graveyard as material is a summon of kind %s',
  (subtype, materials, kind) => {
    const { events } = main()
      .with('A1', ogre)
      .with('A1', { ...knight, subtype }, { materials });
    expect(events.at(-1)).toMatchObject({ reason: 'special-summon' });
    expect(events.at(-1).summon).toBe(kind);
  },
);

test("a Life Point change's source is in its event", () => {
  const { events } = table.do('life', { changes: [{ seat: 'B1', kind: 'damage', amount: 500 }], source: 'Blast' });
  expect(events).toMatchObject([{ to: 7500, source: 'Blast' }]);
});

describe('describing', () => {
  const set = main().with('A1', { name: 'Orge' }, { position: 'set' });
  const play = set.action('describe', { card: 'Orge', details: { name: 'Ogre', def: 1200 } });

  test("[ruling] fills gaps in the team's own hidden card, and tells nobody what with", () => {
    expect(set.refusal(play).details).toMatchObject({ reason: 'contradicts-known', field: 'name' });
    const after = byName(set.play({ ...play, details: { def: 1200 } }));
    expect(after.card('Orge').face).toEqual({ name: 'Orge', def: 1200 });
    expect(after.events).toEqual([
      { type: 'described', player: 'A1', card: play.card, face: null, at: at('monster', 'A1', 0) },
    ]);
    expect(set.refusal({ ...play, player: 'B1' }).details.reason).toBe('hidden-details');
  });

  test('[ruling] a Set card keeps the details that it is revealed with', () => {
    const revealed = set.do('reveal', { card: 'Orge', details: { def: 1200 } });
    expect(revealed.card('Orge')).toMatchObject({ faceUp: false, face: { def: 1200 } });
  });

  test('[ruling] by the referee changes what was stated, but not the card data or the deck list', () => {
    expect(byName(set.play(correction(play))).card('Ogre').face).toEqual({ name: 'Ogre', def: 1200 });
    const first = (duel) => duel.view.players.A1.extraDeck.cards[0];
    const fix = (duel, details) => correction({ ...play, card: first(duel).id, details });
    const bare = dealt({ cards: undefined });
    for (const [duel, details] of [
      [table, { name: 'Other' }],
      [bare, { passcode: 1 }],
      [bare, { kind: 'spell' }],
    ]) {
      expect(duel.refusal(fix(duel, details)).details.reason).toBe('contradicts-list');
    }
    expect(first(bare.play(fix(bare, { name: 'Other' }))).face).toEqual({ ...first(bare).face, name: 'Other' });
  });
});

describe('a correction', () => {
  const play = { type: 'normal-summon', player: 'B2', card: { name: 'Secret', level: 8 }, set: true };

  test.each([1, 2])(
    '[ruling] is made for anyone at any time, as by an effect, under rules version %i',
    (rulesVersion) => {
      const setup = { rulesVersion };
      for (const duel of [opening(setup), atRoll(setup), tagStage(setup).endTurns()]) {
        const after = duel.play(correction(play, { reason: 'Missed' }));
        expect(after.events).toMatchObject([{ type: 'corrected', player: 'B2', reason: 'Missed' }, { reason: 'set' }]);
        expect(after.view).toMatchObject({
          normalSummoned: false,
          phase: duel.view.phase,
          teams: { B: { offenses: 0 } },
        });
        expect(JSON.stringify([after.events, after.seenBy('A1')])).not.toContain('Secret');
      }
    },
  );

  test("[ruling] is the referee's, for a living seat, before the end", () => {
    expect(opening().refusal(correction(play), { as: 'B2' }).code).toBe('not-allowed');
    const out = opening().play({ type: 'concede', player: 'B2' });
    expect(out.refusal(correction(play)).code).toBe('invalid-target');
    expect(out.play({ type: 'concede', player: 'B1' }).refusal(correction(play)).code).toBe('game-over');
    expect(opening().refusal(correction({ type: 'end-turn', player: 'A1' })).code).toBe('invalid-action');
  });

  test('[ruling] discards without moving the turn on', () => {
    const after = table.play(correction({ type: 'discard', player: 'B2', card: hand(table, 'B2')[0].id }));
    expect([after.view.phase, hand(after, 'B2').length]).toEqual(['main1', 5]);
  });
});

describe('fixed decks', () => {
  const top = ['Giant', 'Trap', 'Giant', 'Spell', 'Ring', 'Brawler', 'Mystery'].map((name) => `A1 ${name}`);

  test('put cards on top by name or passcode, and leave the other Decks alone', () => {
    const duel = dealt({ fixed: { decks: { A1: [passcode('A1', 'Giant'), ...top.slice(1)] } } });
    expect([...namesOf(hand(duel, 'A1')), ...deckOrder(duel, 'A1').slice(0, 2)]).toEqual(top);
    expect(hand(duel, 'B1')).toEqual(hand(dealt(), 'B1'));
  });

  test('must be cards of that Main Deck', () => {
    expect(() => dealt({ fixed: { decks: { A1: [...top, 'A1 Giant'] } } })).toThrow('fixed.decks.A1[7]');
    expect(() => opening({ fixed: { decks: { A1: top } } })).toThrow('needs a duel with decks');
  });
});
