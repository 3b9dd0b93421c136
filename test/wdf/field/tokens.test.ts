import { describe, expect, it } from 'vitest';
import { at, cardsOf, knight, main, ogre, sheep } from './support.js';

const made = main().do('make-token', { details: sheep });

describe('a Token', () => {
  it('[base] vanishes when it is returned face-down to the Deck', () => {
    expect(made.do('move', { card: 'Sheep', to: 'deck', faceUp: false }).moves).toEqual(['Sheep effect gone']);
  });

  it("[base] comes from nowhere to the player's first free zone, in Defense Position", () => {
    expect(made.events).toEqual([
      {
        type: 'card-moved',
        reason: 'token',
        owner: 'A1',
        face: sheep,
        from: null,
        to: at('monster', 'A1', 0),
        was: null,
        card: made.id('Sheep'),
        position: 'defense',
      },
    ]);
    expect(made.card('Sheep')).toMatchObject({ token: true, faceUp: true, monster: { atk: 0, def: 0 } });
  });

  it("[base] can be made undescribed, in any player's zones and in Attack Position", () => {
    const after = main().do('make-token', { seat: 'B2', slot: 3, position: 'attack' });
    expect(after.view.players.B2.monsters[3]).toMatchObject({
      token: true,
      owner: 'A1',
      monster: { position: 'attack', atk: null },
    });
  });

  it('[base] needs a free zone', () => {
    made.refuses('make-token', { slot: 0 }, 'invalid-zone', 'slot-taken', { zone: 'monster', seat: 'A1', slot: 0 });
    made
      .filled('B1')
      .refuses('make-token', { seat: 'B1' }, 'invalid-zone', 'zones-full', { zone: 'monster', seat: 'B1' });
  });

  it.each(['graveyard', 'banished', 'hand', 'deck', 'extra-deck'])('[base] vanishes on its way to %s', (to) => {
    const after = made.do('move', { card: 'Sheep', to, faceUp: true });
    expect(after.events).toEqual([
      {
        type: 'card-moved',
        reason: 'effect',
        owner: 'A1',
        face: sheep,
        from: at('monster', 'A1', 0),
        to: null,
        was: made.id('Sheep'),
        card: null,
        position: null,
      },
    ]);
    expect(cardsOf(after.view)).toEqual([]);
  });

  it('[base] vanishes as a Tribute, as material, and in battle', () => {
    expect(made.do('normal-summon', { card: { level: 5 }, tributes: ['Sheep'] }).moves[0]).toBe('Sheep tribute gone');
    expect(made.do('special-summon', { card: knight, materials: ['Sheep'] }).moves[0]).toBe('Sheep material gone');
    const attacked = made
      .with('B1', ogre)
      .endTurns()
      .to('battle')
      .do('battle', { attacker: 'Ogre', defender: 'Sheep' });
    expect(attacked.moves).toEqual(['Sheep destroyed gone']);
  });

  it('[base] stays a Token while it stays on the field', () => {
    expect(made.do('change-control', { card: 'Sheep', seat: 'B1' }).card('Sheep')).toMatchObject({
      seat: 'B1',
      token: true,
    });
    expect(made.do('move', { card: 'Sheep', to: 'spell-trap', faceUp: true }).card('Sheep')).toMatchObject({
      zone: 'spell-trap',
      token: true,
    });
    expect(made.do('change-position', { card: 'Sheep', position: 'attack', byEffect: true }).card('Sheep').token).toBe(
      true,
    );
  });

  it('[base] is never face-down', () => {
    const faceDown = ['invalid-card', 'face-down-token'];
    made.refuses('change-position', { card: 'Sheep', position: 'set', byEffect: true }, ...faceDown);
    made.refuses('move', { card: 'Sheep', to: 'spell-trap', faceUp: false }, ...faceDown);
    made
      .do('move', { card: 'Sheep', to: 'spell-trap' })
      .refuses('special-summon', { card: 'Sheep', position: 'set' }, ...faceDown);
  });

  it('[base] is never Xyz material', () => {
    const duel = made.with('A1', ogre);
    duel.refuses('attach', { card: 'Sheep', to: 'Ogre' }, 'invalid-card', 'invalid-material');
    duel.refuses(
      'special-summon',
      { card: knight, materials: ['Ogre', 'Sheep'], xyz: true },
      'invalid-card',
      'token-material',
    );
  });
});
