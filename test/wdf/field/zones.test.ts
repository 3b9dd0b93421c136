import { describe, expect, it } from 'vitest';
import { arena, at, cardsOf, imp, knight, link, mage, main, names, ogre, spell, trap } from './support.js';

const tagged = (duel) => duel.endTurns(2).do('tag').to('main1');

describe('monster zones', () => {
  it('[ruling] are five for each player, whatever the partner has', () => {
    const full = main().filled('A1');
    full.refuses('special-summon', { card: ogre }, 'invalid-zone', 'zones-full', { zone: 'monster', seat: 'A1' });
    expect(full.with('A2', ogre).where('Ogre')).toEqual(at('monster', 'A2', 0));
    expect(full.refusal(full.action('special-summon', { card: ogre, slot: 5 })).code).toBe('invalid-action');
  });

  it('[ruling] include one Extra Monster Zone for each player', () => {
    const seats = ['A1', 'A2', 'B1', 'B2'];
    const after = seats.reduce(
      (duel, seat) => duel.with(seat, { name: `X${seat}`, from: 'extra-deck' }, { slot: 'extra' }),
      main().filled('A1'),
    );
    expect(names(seats.map((seat) => after.view.players[seat].extraMonster))).toEqual(['XA1', 'XA2', 'XB1', 'XB2']);
    after.refuses('special-summon', { card: link, slot: 'extra' }, 'invalid-zone', 'slot-taken', {
      zone: 'monster',
      seat: 'A1',
      slot: 'extra',
    });
    expect(after.with('A1', link, { slot: 'extra', materials: ['XA1'] }).card('Link').slot).toBe('extra');
  });
});

describe('shared zones', () => {
  it('[ruling] are five Spell and Trap Zones for a team', () => {
    const set = (duel, name) => duel.do('set-card', { card: { name } });
    const after = ['d', 'e'].reduce(set, tagged(['a', 'b', 'c'].reduce(set, main())));
    expect(names(after.view.teams.A.spellTraps)).toEqual(['a', 'b', 'c', 'd', 'e']);
    after.refuses('set-card', { card: trap }, 'invalid-zone', 'zones-full', {
      zone: 'spell-trap',
      seat: expect.stringMatching(/^A/),
    });
    after.refuses('activate', { card: spell, slot: 0 }, 'invalid-zone', 'slot-taken', {
      zone: 'spell-trap',
      seat: expect.stringMatching(/^A/),
      slot: 0,
    });
    expect(after.do('set-card', { player: 'B1', card: trap, byEffect: true }).where('Trap')).toEqual(
      at('spell-trap', 'B1', 0),
    );
    expect(after.do('activate', { card: arena }).where('Arena')).toEqual(at('spell-trap', 'A2', 'field'));
  });

  it.each(['activate', 'set-card', 'move'])(
    "[ruling] are one Field Zone for a team: %s replaces the partner's card",
    (type) => {
      const before = tagged(
        main()
          .do('activate', { player: 'B1', card: { ...arena, name: 'Theirs' } })
          .do('activate', { card: arena }),
      );
      const after = before.do(type, {
        card: { ...arena, name: 'New' },
        ...(type === 'move' && { to: 'spell-trap', slot: 'field' }),
      });
      expect(after.moves[0]).toBe('Arena replaced graveyard');
      expect(names([after.view.teams.A.fieldZone, after.view.teams.B.fieldZone])).toEqual(['New', 'Theirs']);
      expect([after.graveyard('A'), after.graveyard('B')]).toEqual([['Arena'], []]);
    },
  );

  it('keep a Field Spell when another zone is filled, or it is Set again where it is', () => {
    const after = main()
      .do('activate', { card: arena })
      .do('set-card', { card: trap })
      .do('move', { card: 'Arena', to: 'spell-trap', slot: 'field', faceUp: false });
    expect(cardsOf(after.view).map(({ slot, faceUp }) => [slot, faceUp])).toEqual([
      [0, false],
      ['field', false],
    ]);
  });

  it.each(['graveyard', 'banished'])('[ruling] are one pile for a team, the last card on top: %s', (to) => {
    const { teams } = main()
      .do('move', { card: ogre, to })
      .do('move', { card: { ...imp, owner: 'A2' }, to })
      .do('move', { card: { ...trap, owner: 'B2' }, to })
      .do('move', { card: spell, to, bottom: true }).view;
    expect([names(teams.A[to]), names(teams.B[to])]).toEqual([['Spell', 'Ogre', 'Imp'], ['Trap']]);
  });
});

describe('a move', () => {
  it("brings the other team's card to the zones of the player who moves it", () => {
    const buried = main().do('move', { card: { ...ogre, owner: 'B1' }, to: 'graveyard' });
    expect(buried.do('move', { card: 'Ogre', to: 'monster' }).where('Ogre')).toEqual(at('monster', 'A1', 0));
    const opposed = main().do('set-card', { card: trap }).with('B1', ogre);
    expect(opposed.do('move', { card: 'Ogre', to: 'spell-trap' }).where('Ogre')).toEqual(at('spell-trap', 'A1', 1));
  });

  it.each([
    ['graveyard', 'extra-deck'],
    ['banished', 'banished'],
  ])('[base] of a Pendulum Monster from the field to %s ends in %s', (to, zone) => {
    expect(main().with('A1', mage).do('move', { card: 'Mage', to }).moves).toEqual([`Mage effect ${zone}`]);
  });

  const taken = main().with('B2', ogre).do('change-control', { card: 'Ogre' });

  it.each(['graveyard', 'banished', 'hand', 'deck', 'extra-deck'])(
    "[ruling] to %s is to the owner's, whoever controlled the card",
    (to) => {
      const face = to === 'extra-deck' ? { ...ogre, kind: 'extra-monster' } : ogre;
      const held = main().with('B2', face).do('change-control', { card: 'Ogre' });
      const after = held.do('move', { card: 'Ogre', to });
      const stays = to === 'graveyard' || to === 'banished';
      expect(after.events).toEqual([
        {
          type: 'card-moved',
          reason: 'effect',
          owner: 'B2',
          face,
          from: at('monster', 'A1', 0),
          to: at(to, 'B2'),
          was: held.id('Ogre'),
          card: stays ? after.id('Ogre') : null,
          position: null,
        },
      ]);
      expect(cardsOf(after.view)).toMatchObject(stays ? [{ ...at(to, 'B2'), faceUp: true, monster: null }] : []);
      expect(after.view.players.B2).toMatchObject({ hand: { count: 0 }, deck: { count: 0 } });
    },
  );

  it.each([
    [knight, 'hand'],
    [knight, 'deck'],
    [link, 'hand'],
  ])('[base] of an Extra Deck monster is face-down to the Extra Deck (%#)', (card, to) => {
    const after = main().with('A1', card).do('move', { card: card.name, to, faceUp: true });
    expect(after.moves).toEqual([`${card.name} effect extra-deck`]);
    expect(cardsOf(after.view)).toEqual([]);
  });

  it('[base] can put a Pendulum Monster face-up in the Extra Deck, from where it can be summoned', () => {
    const after = main().with('A1', mage).do('move', { card: 'Mage', to: 'extra-deck', faceUp: true });
    expect(after.seenBy('B1').players.A1.extraDeck).toMatchObject({ count: 1, cards: [{ face: mage }] });
    expect(cardsOf(after.do('special-summon', { card: 'Mage' }).view)).toMatchObject([at('monster', 'A1', 'extra')]);
  });

  it("[base] can put a card in any player's zones", () => {
    const move = (fields) =>
      main()
        .do('move', { card: ogre, ...fields })
        .card('Ogre');
    expect(move({ to: 'monster' })).toMatchObject({ ...at('monster', 'A1', 0), monster: { position: 'attack' } });
    expect(move({ to: 'monster', seat: 'B2', slot: 3, position: 'set' })).toMatchObject({
      ...at('monster', 'B2', 3),
      owner: 'A1',
      monster: { position: 'set' },
    });
    expect(move({ to: 'spell-trap' })).toMatchObject({ ...at('spell-trap', 'A1', 0), faceUp: true, monster: null });
    expect(move({ to: 'spell-trap', seat: 'B1', slot: 2, faceUp: false })).toMatchObject({
      ...at('spell-trap', 'B1', 2),
      faceUp: false,
    });
  });

  it('[base] between monster zones keeps the monster as it is', () => {
    const before = main().with('A1', ogre, { position: 'defense' }).do('change-stats', { card: 'Ogre', atk: 1 });
    expect(before.do('move', { card: 'Ogre', to: 'monster', slot: 3 }).card('Ogre')).toEqual({
      ...before.card('Ogre'),
      slot: 3,
    });
  });

  it("needs a free zone, and counts the card's own as free", () => {
    const full = main().filled('A1');
    expect(full.do('move', { card: 'M2', to: 'monster' }).card('M2').slot).toBe(2);
    full.refuses('move', { card: 'M2', to: 'monster', slot: 1 }, 'invalid-zone', 'slot-taken', { slot: 1 });
    full.refuses('move', { card: ogre, to: 'monster' }, 'invalid-zone', 'zones-full', { zone: 'monster' });
    full.refuses('move', { card: 'M2', to: 'spell-trap', slot: 'extra' }, 'invalid-zone', 'no-such-slot', {
      zone: 'spell-trap',
      seat: 'A1',
      slot: 'extra',
    });
  });

  it('takes a position only for a monster that enters the field', () => {
    for (const play of [
      { card: 'Ogre', to: 'monster' },
      { card: imp, to: 'spell-trap' },
      { card: imp, to: 'graveyard' },
    ]) {
      taken.refuses('move', { ...play, position: 'defense' }, 'invalid-zone', 'position-not-entering');
    }
    taken.refuses('move', { card: link, to: 'monster', position: 'defense' }, 'invalid-card', 'link-position');
  });

  it.each([{ seat: 'A1' }, { slot: 0 }])('off the field is refused with %j', (fields) => {
    taken.refuses('move', { card: 'Ogre', to: 'graveyard', ...fields }, 'invalid-zone', 'slot-off-field');
  });
});

describe('naming a card', () => {
  it('by the id that it had in another zone is refused', () => {
    const before = main().with('A1', ogre);
    const card = before.id('Ogre');
    before.do('move', { card, to: 'graveyard' }).refuses('reveal', { card }, 'invalid-card', 'unknown-card');
  });

  it.each([
    ['normal-summon', { card: 'c99' }],
    ['normal-summon', { card: {}, tributes: ['c99'] }],
    ['special-summon', { card: 'c99' }],
    ['special-summon', { card: {}, materials: ['c99'] }],
    ['change-position', { card: 'c99', position: 'defense' }],
    ['change-control', { card: 'c99' }],
    ['change-stats', { card: 'c99', atk: 1 }],
    ['set-card', { card: 'c99' }],
    ['activate', { card: 'c99' }],
    ['move', { card: 'c99', to: 'hand' }],
    ['attach', { card: {}, to: 'c99' }],
    ['detach', { card: 'c99' }],
  ])('that is not there is refused: %s %j', (type, fields) => {
    main().refuses(type, fields, 'invalid-card', 'unknown-card');
  });

  it.each([{ top: 'A1' }, { random: 'B1' }])('as %j needs decks', (card) => {
    main().refuses('move', { card, to: 'graveyard' }, 'invalid-card', 'no-decks');
  });

  it('by describing it stops at 500 cards, which can still be played', () => {
    let duel = main();
    for (let count = 0; count < 500; count++) duel = duel.do('move', { card: imp, to: 'graveyard' });
    duel.refuses('move', { card: imp, to: 'graveyard' }, 'invalid-card', 'too-many-cards', { max: 500 });
    expect(duel.do('special-summon', { card: 'Imp' }).graveyard('A')).toHaveLength(499);
  });
});

describe('hands and Decks that the table keeps', () => {
  it('[base] are drawn from, shuffled and searched by report, for any player', () => {
    expect(main().do('draw').events).toEqual([{ type: 'drew', player: 'A1', count: 1 }]);
    expect(main().do('draw', { seat: 'B2', count: 100 }).events).toEqual([{ type: 'drew', player: 'B2', count: 100 }]);
    for (const [type, event] of [
      ['shuffle', 'shuffled'],
      ['search', 'searched'],
    ]) {
      expect(main().do(type).events).toEqual([{ type: event, player: 'A1' }]);
      expect(main().do(type, { seat: 'A2' }).events).toEqual([{ type: event, player: 'A2' }]);
    }
  });

  it('[base] have no hand limit', () => {
    const duel = main().do('draw', { count: 10 });
    duel.refuses('discard', { card: 'c1' }, 'hand-limit', 'within-hand-limit', { player: 'A1', limit: 6 });
    duel.refuses('discard', { player: 'B1', card: 'c1' }, 'not-your-turn', 'other-turn', { team: 'A' });
    expect(duel.endTurns().view.turn).toBe(6);
  });
});
