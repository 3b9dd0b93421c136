import { describe, expect, it } from 'vitest';
import { arena, at, cardsOf, knight, mage, main, ogre, spell, trap } from './support.js';

const kindless = [{ level: 0 }, { atk: 0 }, { def: '?' }, { pendulum: true }];

describe('Setting a Spell or Trap', () => {
  it('[base] puts it face-down in the first free zone, or the one named', () => {
    const after = main()
      .do('set-card', { card: trap, slot: 3 })
      .do('set-card', { card: { name: 'Spell' }, details: spell });
    expect(after.card('Trap')).toMatchObject({ ...at('spell-trap', 'A1', 3), faceUp: false, monster: null });
    expect(after.card('Spell')).toMatchObject({ slot: 0, face: spell });
    expect(after.view.normalSummoned).toBe(false);
  });

  it.each([ogre, mage, ...kindless])('[base] is not for the monster %j', (card) => {
    main().refuses('set-card', { card }, 'invalid-card', 'monster-in-back-row');
  });

  it.each([
    { ...trap, level: 4, atk: 1800 },
    { name: 'Trap', pendulum: false },
  ])('[base] is for %j', (card) => {
    expect(main().do('set-card', { card }).where('Trap')).toEqual(at('spell-trap', 'A1', 0));
  });

  it("[ruling] is from the player's own hand", () => {
    const duel = main().do('activate', { card: spell });
    for (const card of ['Spell', { ...trap, owner: 'A2' }, knight])
      duel.refuses('set-card', { card }, 'invalid-card', 'not-in-hand', { player: 'A1' });
  });
});

describe.each(['set-card', 'activate'])('the Field Zone, for %s', (type) => {
  it('[base] takes a Field Spell, or a card of unknown kind', () => {
    for (const play of [{ card: arena }, { card: arena, slot: 'field' }, { card: { name: 'Arena' }, slot: 'field' }]) {
      expect(main().do(type, play).view.teams.A.fieldZone).toMatchObject({
        face: play.card,
        faceUp: type === 'activate',
      });
    }
  });

  it('[base] takes no other card, and a Field Spell goes nowhere else', () => {
    main().refuses(type, { card: trap, slot: 'field' }, 'invalid-zone', 'field-zone');
    main().refuses(type, { card: arena, slot: 0 }, 'invalid-zone', 'field-zone');
  });
});

describe('an activation', () => {
  it("[base] places a Spell from the hand face-up, in either team's turn", () => {
    const after = main().do('activate', { player: 'B1', card: spell });
    const [card, place] = [after.id('Spell'), at('spell-trap', 'B1', 0)];
    expect(after.events).toEqual([
      {
        type: 'card-moved',
        reason: 'activation',
        owner: 'B1',
        face: spell,
        from: at('hand', 'B1'),
        to: place,
        was: null,
        card,
        position: null,
      },
      { type: 'activated', player: 'B1', card, face: spell, at: place },
    ]);
  });

  it('[base] turns a Set card over where it is, and can say what it is', () => {
    const before = main().do('set-card', { card: { name: 'Trap' }, slot: 2 });
    const after = before.do('activate', { card: 'Trap', details: trap });
    expect(after.events).toEqual([
      { type: 'activated', player: 'A1', card: before.id('Trap'), face: trap, at: at('spell-trap', 'A1', 2) },
    ]);
    expect(cardsOf(after.seenBy('B1'))).toEqual([
      { ...before.card('Trap'), face: trap, faceUp: true, setThisTurn: undefined },
    ]);
  });

  it.each([ogre, mage, knight, ...kindless])('[base] shows the monster %j and leaves it with the table', (card) => {
    const after = main().do('activate', { card });
    expect(after.events).toEqual([
      {
        type: 'activated',
        player: 'A1',
        card: null,
        face: card,
        at: at(card === knight ? 'extra-deck' : 'hand', 'A1'),
      },
    ]);
    expect(cardsOf(after.view)).toEqual([]);
  });

  it.each(['monster', 'spell-trap', 'graveyard', 'banished'])(
    '[base] leaves a face-up card in %s as it is, and takes no slot',
    (to) => {
      const before = main().do('move', { card: ogre, to });
      const after = before.do('activate', { card: 'Ogre' });
      expect(after.events).toEqual([
        { type: 'activated', player: 'A1', card: before.id('Ogre'), face: ogre, at: before.where('Ogre') },
      ]);
      expect(cardsOf(after.view)).toEqual(cardsOf(before.view));
      before.refuses('activate', { card: 'Ogre', slot: 1 }, 'invalid-zone', 'slot-not-from-hand');
    },
  );

  it.each(['spell-trap', 'graveyard', 'banished'])(
    "[ruling] may use the partner's card in %s, and not the other team's",
    (to) => {
      const duel = main().do('move', {
        card: { ...trap, owner: 'A2' },
        to,
        ...(to === 'spell-trap' && { seat: 'A2', faceUp: false }),
      });
      expect(duel.do('activate', { card: 'Trap' }).events).toMatchObject([
        { type: 'activated', player: 'A1', at: { zone: to, seat: 'A2' } },
      ]);
      duel.refuses('activate', { player: 'B1', card: 'Trap' }, 'invalid-card', 'not-own-card', { player: 'B1' });
    },
  );

  it.each(['A2', 'B1'])("[ruling] may not use %s's monster or hand", (seat) => {
    const duel = main().with(seat, ogre);
    for (const card of ['Ogre', { ...spell, owner: seat }])
      duel.refuses('activate', { card }, 'invalid-card', 'not-own-card', { player: 'A1' });
  });

  it('[base] is not for a face-down monster', () => {
    main()
      .with('A1', ogre, { position: 'set' })
      .refuses('activate', { card: 'Ogre' }, 'invalid-card', 'face-down-activation');
  });
});

describe('the Pendulum Zones', () => {
  it.each([0, 4])('[ruling] are the outer Spell and Trap Zones: %i', (slot) => {
    const after = main().do('activate', { card: mage, slot });
    expect(after.view.teams.A.spellTraps[slot]).toMatchObject({ face: mage, faceUp: true, monster: null });
    after.refuses('activate', { card: mage, slot }, 'invalid-zone', 'slot-taken', {
      zone: 'spell-trap',
      seat: 'A1',
      slot,
    });
    main().refuses('activate', { card: ogre, slot }, 'invalid-zone', 'pendulum-zone');
  });

  it.each([1, 2, 3, 'field', 'extra'])('[ruling] do not include %s', (slot) => {
    for (const card of [mage, { pendulum: true }])
      main().refuses('activate', { card, slot }, 'invalid-zone', 'pendulum-zone');
  });
});
