import { describe, expect, it } from 'vitest';
import { describeEvent } from 'tag-team-rules/wdf';
import { at, cardsOf, imp, main, ogre, trap, wall } from './support.js';

const outsiders = ['B1', 'B2', 'spectator'];
const set = main().do('normal-summon', { card: ogre, set: true });

/** All that the other team and spectators are sent. */
const told = (duel) =>
  outsiders.map(duel.seenBy).map((view) => [view, duel.events, duel.events.map((event) => describeEvent(event, view))]);

describe('a face-down card', () => {
  it.each([
    ['normal-summon', { set: true }],
    ['special-summon', { position: 'set' }],
    ['set-card', {}],
    ['move', { to: 'monster', position: 'set' }],
    ['move', { to: 'spell-trap', faceUp: false }],
    ['move', { to: 'banished', faceUp: false }],
  ])('[ruling] from %s %j is seen by its team and the referee only', (type, fields) => {
    const [card, other] = type === 'set-card' ? [trap, { name: 'Other', kind: 'spell' }] : [ogre, wall];
    const after = main().do(type, { card, ...fields });
    for (const viewer of ['A1', 'A2', 'referee'])
      expect(cardsOf(after.seenBy(viewer))).toMatchObject([{ face: card, faceUp: false }]);
    for (const viewer of outsiders)
      expect(cardsOf(after.seenBy(viewer))).toMatchObject([{ id: after.id(card.name), face: null }]);
    expect(told(after)).toEqual(told(main().do(type, { card: other, ...fields })));
  });

  it('[ruling] shows its place and position, and no ATK or DEF', () => {
    expect(set.events).toEqual([
      {
        type: 'card-moved',
        reason: 'set',
        owner: 'A1',
        face: null,
        from: at('hand', 'A1'),
        to: at('monster', 'A1', 0),
        was: null,
        card: set.id('Ogre'),
        position: 'set',
      },
    ]);
    expect(set.seenBy('B1').players.A1.monsters[0].monster).toMatchObject({ position: 'set', atk: null, def: null });
    expect(set.seenBy('A2').players.A1.monsters[0].monster).toMatchObject({ atk: 1900, def: 1200 });
    expect(main().do('set-card', { card: trap }).moves).toEqual(['? set spell-trap']);
  });

  it.each([
    ['move', { card: 'c', to: 'hand' }],
    ['move', { card: 'c', to: 'deck' }],
    ['move', { card: 'c', to: 'banished', faceUp: false }],
    ['move', { card: 'c', to: 'monster', slot: 3 }],
    ['change-control', { card: 'c', seat: 'A2' }],
    ['concede', {}],
  ])('[ruling] stays secret through %s %j', (type, fields) => {
    const [one, other] = [ogre, wall].map((card) => {
      const before = main().do('normal-summon', { card, set: true });
      return before.do(type, { ...fields, ...(fields.card && { card: card.name }) });
    });
    expect(one.eventsOf('card-moved')).toMatchObject([{ face: null, was: set.id('Ogre') }]);
    expect(told(one)).toEqual(told(other));
  });

  it.each([
    ['move', { card: 'Ogre', to: 'graveyard' }],
    ['move', { card: 'Ogre', to: 'banished' }],
    ['normal-summon', { card: { level: 5 }, tributes: ['Ogre'], byEffect: true }],
    ['change-position', { card: 'Ogre', position: 'defense', byEffect: true }],
  ])('[base] becomes public through %s %j', (type, fields) => {
    const after = set.do(type, fields);
    expect(after.events[0].face).toEqual(ogre);
    expect(cardsOf(after.seenBy('spectator')).map(({ face }) => face)).toContainEqual(ogre);
  });

  it('[base] is shown once by a reveal, and stays face-down', () => {
    const after = set.do('reveal', { player: 'B1', card: 'Ogre' });
    expect(after.events).toEqual([
      { type: 'revealed', player: 'B1', card: set.id('Ogre'), face: ogre, at: at('monster', 'A1', 0) },
    ]);
    expect(cardsOf(after.seenBy('B1'))).toEqual(cardsOf(set.seenBy('B1')));
  });

  it('[base] is seen by the team that takes control of it, and by no spectator', () => {
    const after = set.do('change-control', { player: 'B1', card: 'Ogre' });
    expect(after.moves).toEqual(['? control monster']);
    expect(['B1', 'B2', 'spectator'].map((viewer) => cardsOf(after.seenBy(viewer))[0].face)).toEqual([
      ogre,
      ogre,
      null,
    ]);
  });

  it('[base] is hidden again once an effect has turned it over', () => {
    const after = main().with('A1', ogre).do('change-position', { card: 'Ogre', position: 'set', byEffect: true });
    expect(cardsOf(after.seenBy('B1'))).toMatchObject([{ face: null, monster: { atk: null } }]);
  });

  it('is not given away by whether a play on it is refused', () => {
    for (const card of [
      { ...imp, name: 'Hidden' },
      { name: 'Hidden', kind: 'link-monster' },
    ]) {
      const duel = main().do('move', { card, to: 'banished', faceUp: false });
      const play = duel.action('special-summon', { player: 'B1', card: 'Hidden', position: 'defense' });
      expect(duel.refusal(play)).toBeUndefined();
    }
  });
});

describe('a card in a hand that the table keeps', () => {
  it('[base] is shown by a reveal, and does not enter the duel', () => {
    const after = main().do('reveal', { card: { ...imp, owner: 'B2' } });
    expect(after.events).toEqual([{ type: 'revealed', player: 'A1', card: null, face: imp, at: at('hand', 'B2') }]);
    expect(cardsOf(after.view)).toEqual([]);
  });

  it('[ruling] stays secret on its way to the Deck', () => {
    expect(main().do('move', { card: imp, to: 'deck' }).events).toMatchObject([{ face: null, was: null, card: null }]);
  });
});
