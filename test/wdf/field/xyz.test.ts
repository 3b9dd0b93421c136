import { describe, expect, it } from 'vitest';
import { at, cardsOf, imp, knight, main, names, ogre, trap, wall } from './support.js';

const summoned = main()
  .with('A1', ogre)
  .with('A2', imp, { position: 'set' })
  .with('A1', knight, { materials: ['Ogre', 'Imp'], xyz: true });
const under = (duel, name = 'Knight') => names(duel.card(name).monster.materials);

describe('Xyz material', () => {
  it("[ruling] goes face-up under the summoned monster, the benched partner's too", () => {
    expect(summoned.moves).toEqual([
      'Knight special-summon monster',
      'Ogre attached material',
      'Imp attached material',
    ]);
    expect(cardsOf(summoned.seenBy('spectator'))).toMatchObject([
      { ...at('monster', 'A1', 0), face: knight },
      { zone: 'material', owner: 'A1', face: ogre, faceUp: true, monster: null },
      { zone: 'material', owner: 'A2', face: imp, faceUp: true, monster: null },
    ]);
  });

  it("[base] is attached from anywhere, and detached to its owner's Graveyard", () => {
    const attached = summoned
      .with('B2', wall)
      .do('attach', { card: 'Wall', to: 'Knight' })
      .do('attach', { card: trap, to: 'Knight' });
    expect(attached.moves).toEqual(['Trap attached material']);
    expect(under(attached)).toEqual(['Ogre', 'Imp', 'Wall', 'Trap']);
    const after = attached.do('detach', { card: 'Wall' });
    expect(after.moves).toEqual(['Wall detached graveyard']);
    expect([under(after), after.graveyard('A'), after.graveyard('B')]).toEqual([['Ogre', 'Imp', 'Trap'], [], ['Wall']]);
  });

  it('[base] can be moved to another monster, banished or summoned', () => {
    const moved = summoned.with('A1', wall).do('attach', { card: 'Imp', to: 'Wall' });
    expect([under(moved), under(moved, 'Wall')]).toEqual([['Ogre'], ['Imp']]);
    expect(under(summoned.do('move', { card: 'Imp', to: 'banished' }))).toEqual(['Ogre']);
    expect(under(summoned.do('special-summon', { card: 'Imp' }))).toEqual(['Ogre']);
  });

  it.each(['graveyard', 'banished', 'hand', 'spell-trap'])(
    '[base] goes to the Graveyard when its monster goes to %s',
    (to) => {
      expect(summoned.do('move', { card: 'Knight', to }).moves.slice(1)).toEqual([
        'Ogre detached graveyard',
        'Imp detached graveyard',
      ]);
    },
  );

  it('[base] goes to the Graveyard when its monster becomes material', () => {
    for (const after of [
      summoned.with('A1', wall).do('attach', { card: 'Knight', to: 'Wall' }),
      summoned.with('A1', wall, { materials: ['Knight'], xyz: true, keepMaterials: false }),
    ]) {
      expect([under(after, 'Wall'), after.graveyard('A')]).toEqual([['Knight'], ['Ogre', 'Imp']]);
    }
  });

  it('[base] stays under a monster that is turned face-down or changes zones', () => {
    expect(under(summoned.do('change-position', { card: 'Knight', position: 'set', byEffect: true }))).toEqual([
      'Ogre',
      'Imp',
    ]);
    expect(under(summoned.do('move', { card: 'Knight', to: 'monster', slot: 4 }))).toEqual(['Ogre', 'Imp']);
  });

  it('is not used in the same summon as its monster', () => {
    summoned.refuses(
      'special-summon',
      { card: wall, materials: ['Knight', 'Imp'] },
      'invalid-card',
      'repeated-material',
    );
    summoned.refuses('special-summon', { card: 'Imp', materials: ['Knight'] }, 'invalid-card', 'repeated-material');
  });

  it('[base] is attached only to another monster on the field, and is all that can be detached', () => {
    summoned.refuses('attach', { card: 'Knight', to: 'Knight' }, 'invalid-card', 'invalid-material');
    summoned.refuses('attach', { card: 'Knight', to: 'Imp' }, 'invalid-card', 'not-a-monster');
    summoned.refuses('detach', { card: 'Knight' }, 'invalid-card', 'not-material');
  });
});
