import { describe, expect, it } from 'vitest';
import { arena, at, cardsOf, imp, knight, mage, main, names, ogre, sheep, spell, trap, wall } from './support.js';

const without = (duel, player) => duel.do('concede', { player });
const shared = main()
  .do('set-card', { card: trap })
  .do('activate', { card: mage, slot: 4 })
  .do('activate', { card: arena })
  .do('move', { card: ogre, to: 'graveyard' })
  .do('move', { card: spell, to: 'banished' });

describe('an eliminated player', () => {
  it('[ruling] takes the monsters that they own or control out of play, and no others', () => {
    const after = without(
      main()
        .with('A1', knight, { slot: 'extra' })
        .with('A1', ogre)
        .do('change-control', { card: 'Ogre', seat: 'B1' })
        .with('B2', imp)
        .do('change-control', { card: 'Imp' })
        .do('make-token', { details: sheep })
        .with('A2', wall)
        .with('B1', mage),
      'A1',
    );
    expect(after.moves).toEqual([
      'Knight elimination out',
      'Ogre elimination out',
      'Imp elimination out',
      'Sheep elimination gone',
    ]);
    expect(names(cardsOf(after.view))).toEqual(['Wall', 'Mage']);
  });

  it('[ruling] leaves the shared zones as they are, for the partner to use', () => {
    const after = without(shared, 'A1');
    expect(cardsOf(after.view)).toEqual(cardsOf(shared.view));
    expect(after.do('activate', { card: 'Trap' }).events).toMatchObject([{ type: 'activated', player: 'A2' }]);
    expect(after.do('special-summon', { card: 'Ogre' }).where('Ogre')).toEqual(at('monster', 'A2', 0));
    expect(after.do('move', { card: 'Arena', to: 'graveyard' }).graveyard('A')).toEqual(['Ogre', 'Arena']);
  });

  it.each(['hand', 'deck', 'extra-deck'])('[ruling] gets no card back in their %s: it leaves play', (to) => {
    const after = without(shared, 'A1').do('move', { card: 'Mage', to, faceUp: true });
    expect(after.events).toMatchObject([{ face: mage, to: at('out', 'A1'), card: null }]);
    expect(after.card('Mage')).toBeUndefined();
  });

  it('[ruling] loses a face-up Extra Deck', () => {
    const before = main().do('move', { card: mage, to: 'extra-deck', faceUp: true });
    without(before, 'A1').refuses('special-summon', { card: before.id('Mage') }, 'invalid-card', 'unknown-card');
  });

  it("[ruling] leaves their monster's material to the Graveyards, and their own under the partner's monster", () => {
    const before = main()
      .with('A1', knight)
      .with('A2', wall)
      .do('attach', { card: { ...imp, owner: 'B1' }, to: 'Knight' })
      .do('attach', { card: ogre, to: 'Wall' });
    const after = without(before, 'A1');
    expect(after.moves).toEqual(['Knight elimination out', 'Imp detached graveyard']);
    expect([after.graveyard('B'), names(after.card('Wall').monster.materials)]).toEqual([['Imp'], ['Ogre']]);
  });

  it.each([
    ['special-summon', { card: imp, seat: 'B2' }],
    ['special-summon', { card: { ...imp, owner: 'B2' } }],
    ['make-token', { seat: 'B2' }],
    ['change-control', { card: 'Ogre', seat: 'B2' }],
    ['move', { card: 'Ogre', to: 'spell-trap', seat: 'B2' }],
    ['reveal', { card: { owner: 'B2' } }],
    ['draw', { seat: 'B2' }],
    ['shuffle', { seat: 'B2' }],
    ['search', { seat: 'B2' }],
  ])('[ruling] cannot be named: %s %j', (type, fields) => {
    without(main().with('A1', ogre), 'B2').refuses(type, fields, 'invalid-target', 'seat-eliminated', { seat: 'B2' });
  });
});

describe('elimination in battle', () => {
  const low = main({ rules: { startingLp: 1000 } });

  it("[ruling] destroys the defender first, and the attacks go on against the partner's field", () => {
    const after = low
      .with('A1', ogre)
      .with('A1', mage)
      .with('B1', imp)
      .with('B1', wall)
      .to('battle')
      .do('battle', { attacker: 'Ogre', defender: 'Imp' });
    expect(after.moves).toEqual(['Imp destroyed graveyard', 'Wall elimination out']);
    expect(after.lp).toEqual([1000, 1000, 0, 1000]);
    expect(after.do('battle', { attacker: 'Mage' }).view.result).toEqual({ winner: 'A', reason: 'elimination' });
  });

  it('[ruling] of the attacker brings the partner in, in Main Phase 2', () => {
    const after = low
      .with('A1', imp)
      .with('B1', wall, { position: 'set' })
      .to('battle')
      .do('battle', { attacker: 'Imp', defender: 'Wall' });
    expect(after.moves).toEqual(['Imp elimination out']);
    expect(after.view).toMatchObject({ phase: 'main2', teams: { A: { active: 'A2' } } });
  });

  it('[ruling] of both last players is a draw', () => {
    const duel = without(without(low, 'A2'), 'B2').with('A1', ogre).to('battle');
    expect(duel.do('battle', { attacker: 'Ogre', damage: { attacker: 1000 } }).view.result).toEqual({
      winner: null,
      reason: 'elimination',
    });
  });
});
