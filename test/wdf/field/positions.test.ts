import { describe, expect, it } from 'vitest';
import { at, link, main, ogre, trap } from './support.js';

const settled = (position, seat = 'A1') => main().with(seat, ogre, { position }).nextTurn();
const to = (position, fields) => ({ card: 'Ogre', position, ...fields });
const byEffect = true;

describe('a change of position', () => {
  it.each([
    ['attack', 'defense', 'player'],
    ['defense', 'attack', 'player'],
    ['set', 'attack', 'flip-summon'],
  ])('[base] from %s to %s is made once a turn', (from, position, reason) => {
    const before = settled(from);
    const after = before.do('change-position', to(position));
    expect(after.events).toEqual([
      { type: 'position-changed', card: before.id('Ogre'), face: ogre, seat: 'A1', position, reason },
    ]);
    expect(after.card('Ogre')).toMatchObject({ faceUp: true, monster: { position, moved: true } });
    expect(after.view.normalSummoned).toBe(false);
    const back = to(position === 'attack' ? 'defense' : 'attack');
    after.refuses('change-position', back, 'once-per-turn', 'has-moved');
    expect(after.nextTurn().do('change-position', back).card('Ogre').monster.position).toBe(back.position);
  });

  it('[base] is not made in the turn that the monster came', () => {
    main().do('normal-summon', { card: ogre }).refuses('change-position', to('defense'), 'once-per-turn', 'has-moved');
    main()
      .do('normal-summon', { card: ogre, set: true })
      .refuses('change-position', to('attack'), 'once-per-turn', 'has-moved');
    main().with('A1', ogre).refuses('change-position', to('defense'), 'once-per-turn', 'has-moved');
  });

  it('[base] is made in Main Phase 2 only by a monster that has not attacked', () => {
    const battle = settled('attack').to('battle');
    expect(battle.to('main2').do('change-position', to('defense')).card('Ogre').monster.position).toBe('defense');
    battle
      .do('battle', { attacker: 'Ogre' })
      .to('main2')
      .refuses('change-position', to('defense'), 'once-per-turn', 'has-moved');
  });

  it("[base] needs the player's own Main Phase", () => {
    settled('attack').to('battle').refuses('change-position', to('defense'), 'wrong-phase', 'needs-main-phase');
    settled('attack', 'B1').refuses('change-position', to('defense', { player: 'B1' }), 'not-your-turn', 'other-turn', {
      team: 'A',
    });
  });

  it.each(['A2', 'B1', 'B2'])("[ruling] of %s's monster needs an effect", (seat) => {
    const duel = settled('attack', seat);
    duel.refuses('change-position', to('defense'), 'invalid-card', 'not-own-monster', { player: 'A1' });
    expect(duel.do('change-position', to('defense', { byEffect })).events).toMatchObject([
      { seat, position: 'defense', reason: 'effect' },
    ]);
  });

  it.each([
    ['attack', 'set'],
    ['defense', 'set'],
    ['set', 'defense'],
  ])('[base] from %s to %s needs an effect', (from, position) => {
    settled(from).refuses('change-position', to(position), 'invalid-card', 'position-needs-effect');
    expect(settled(from).do('change-position', to(position, { byEffect })).card('Ogre').monster.position).toBe(
      position,
    );
  });

  it.each(['attack', 'defense', 'set'])('to %s is refused when it changes nothing', (position) => {
    settled(position).refuses('change-position', to(position, { byEffect }), 'invalid-card', 'same-position', {
      position,
    });
  });

  it("[base] by an effect is made at any time, and neither spends nor restores the turn's change", () => {
    const play = to('defense', { player: 'B1', byEffect });
    expect(settled('attack').to('battle').do('change-position', play).card('Ogre').monster).toMatchObject({
      position: 'defense',
      moved: false,
    });
    expect(main().with('A1', ogre).do('change-position', play).card('Ogre').monster).toMatchObject({
      position: 'defense',
      moved: true,
    });
  });

  it.each(['defense', 'set'])('[base] never puts a Link Monster in %s', (position) => {
    main()
      .with('A1', link)
      .refuses('change-position', { card: 'Link', position, byEffect }, 'invalid-card', 'link-position');
  });

  it('can say what a Set monster is', () => {
    const after = main()
      .with('A1', { name: 'Ogre' }, { position: 'set' })
      .nextTurn()
      .do('change-position', to('attack', { details: ogre }));
    expect([after.events[0].face, after.card('Ogre').face]).toEqual([ogre, ogre]);
  });
});

describe('a change of ATK or DEF', () => {
  const changed = main()
    .with('B2', ogre)
    .do('change-stats', { card: 'Ogre', atk: 0 })
    .do('change-stats', { card: 'Ogre', def: 3000 });
  const stats = (duel) => [duel.card('Ogre').monster.atk, duel.card('Ogre').monster.def];

  it('[base] leaves the other value and the printed ones alone, and outlasts the turn', () => {
    expect(changed.events).toEqual([
      { type: 'stats-changed', card: changed.id('Ogre'), face: ogre, atk: 0, def: 3000 },
    ]);
    expect(stats(changed.nextTurn())).toEqual([0, 3000]);
  });

  it('[base] is undone by null', () => {
    expect(stats(changed.do('change-stats', { card: 'Ogre', atk: null }))).toEqual([1900, 3000]);
    expect(stats(changed.do('change-stats', { card: 'Ogre', def: null }))).toEqual([0, 1200]);
  });

  it('[base] ends face-down or off the field, and not in Defense Position', () => {
    expect(stats(changed.do('change-position', to('defense', { byEffect })))).toEqual([0, 3000]);
    expect(stats(changed.do('change-position', to('set', { byEffect })))).toEqual([1900, 1200]);
    expect(stats(changed.do('move', { card: 'Ogre', to: 'banished' }).do('special-summon', { card: 'Ogre' }))).toEqual([
      1900, 1200,
    ]);
  });

  it('[base] needs a face-up monster', () => {
    settled('set').refuses('change-stats', { card: 'Ogre', atk: 1 }, 'invalid-card', 'face-down-stats');
    main()
      .do('activate', { card: trap })
      .refuses('change-stats', { card: 'Trap', atk: 1 }, 'invalid-card', 'not-a-monster');
  });
});

describe('a change of control', () => {
  it('[base] keeps the monster, its owner, position, values and material', () => {
    const before = settled('defense', 'B1')
      .do('change-stats', { card: 'Ogre', atk: 5 })
      .do('attach', { card: trap, to: 'Ogre' });
    const after = before.do('change-control', { card: 'Ogre' });
    const id = before.id('Ogre');
    expect(after.events).toEqual([
      {
        type: 'card-moved',
        reason: 'control',
        owner: 'B1',
        face: ogre,
        from: at('monster', 'B1', 0),
        to: at('monster', 'A1', 0),
        was: id,
        card: id,
        position: 'defense',
      },
    ]);
    expect(after.card('Ogre')).toEqual({ ...before.card('Ogre'), seat: 'A1' });
    expect(after.view.players.B1.monsters[0]).toBeNull();
  });

  it.each(['A2', 'B1', 'B2'])('[ruling] can give a monster to %s', (seat) => {
    expect(settled('attack').do('change-control', { card: 'Ogre', seat, slot: 3 }).where('Ogre')).toEqual(
      at('monster', seat, 3),
    );
  });

  it('[base] lets the new controller attack with it', () => {
    const after = settled('attack', 'B1')
      .do('change-control', { card: 'Ogre' })
      .to('battle')
      .do('battle', { attacker: 'Ogre' });
    expect(after.lp).toEqual([8000, 8000, 6100, 8000]);
  });

  it('needs a monster, another player and a free zone', () => {
    const duel = settled('attack').filled('B1').do('set-card', { card: trap });
    duel.refuses('change-control', { card: 'Trap', seat: 'A2' }, 'invalid-card', 'not-a-monster');
    duel.refuses('change-control', { card: 'Ogre' }, 'invalid-card', 'same-controller', { seat: 'A1' });
    duel.refuses('change-control', { card: 'Ogre', seat: 'B1' }, 'invalid-zone', 'zones-full', {
      zone: 'monster',
      seat: 'B1',
    });
  });
});
