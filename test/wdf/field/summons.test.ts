import { describe, expect, it } from 'vitest';
import { opening, tagStage } from '../support/duel.js';
import { at, byName, imp, knight, link, main, names, ogre, spell, trap, wall } from './support.js';

const boss = (level) => ({ name: 'Boss', level });
const three = main().with('A1', ogre).with('A1', imp).with('A1', wall);

describe('a Normal Summon', () => {
  it('[base] puts a monster in the first free zone, in Attack Position', () => {
    const after = main().with('A1', imp).do('normal-summon', { card: ogre });
    const id = after.id('Ogre');
    expect(after.view.players.A1.monsters[1]).toEqual({
      ...at('monster', 'A1', 1),
      id,
      owner: 'A1',
      face: ogre,
      faceUp: true,
      token: false,
      counters: {},
      equippedTo: null,
      monster: {
        position: 'attack',
        atk: 1900,
        def: 1200,
        level: 4,
        moved: true,
        attacked: false,
        pausedAgainst: null,
        materials: [],
      },
    });
    expect(after.events).toEqual([
      {
        type: 'card-moved',
        reason: 'normal-summon',
        owner: 'A1',
        face: ogre,
        from: at('hand', 'A1'),
        to: at('monster', 'A1', 1),
        was: null,
        card: id,
        position: 'attack',
      },
    ]);
  });

  it.each([
    [false, false],
    [false, true],
    [true, false],
    [true, true],
  ])('[base] or Set is made once a turn (set: %s, then %s)', (first, set) => {
    const after = main().do('normal-summon', { card: ogre, set: first });
    expect(after.view.normalSummoned).toBe(true);
    after.refuses('normal-summon', { card: imp, set }, 'once-per-turn', 'has-normal-summoned');
    expect(after.nextTurn().do('normal-summon', { card: imp, set }).card('Imp').monster.position).toBe(
      set ? 'set' : 'attack',
    );
  });

  it('[ruling] is not given again by a Hot Tag, nor lost by one', () => {
    const hotTag = (duel) => duel.to('battle').do('hot-tag');
    hotTag(main().do('normal-summon', { card: ogre })).refuses(
      'normal-summon',
      { card: imp },
      'once-per-turn',
      'has-normal-summoned',
    );
    expect(hotTag(main()).do('normal-summon', { card: imp }).where('Imp')).toEqual(at('monster', 'A2', 0));
  });

  it.each(['draw', 'standby', 'battle', 'end'])('[base] needs a Main Phase or an effect: %s', (phase) => {
    const duel = byName(phase === 'draw' ? tagStage() : tagStage().to(phase));
    duel.refuses('normal-summon', { card: ogre }, 'wrong-phase', 'needs-main-phase');
    expect(duel.do('normal-summon', { card: ogre, byEffect: true }).moves).toEqual(['Ogre normal-summon monster']);
  });

  it('[base] can be made in turn 1', () => {
    expect(byName(opening().to('main1')).do('normal-summon', { card: ogre }).where('Ogre')).toEqual(
      at('monster', 'A1', 0),
    );
  });

  it('[base] can be made again by an effect', () => {
    const after = main().do('normal-summon', { card: ogre }).do('normal-summon', { card: imp, byEffect: true });
    expect(names(after.view.players.A1.monsters)).toEqual(['Ogre', 'Imp', null, null, null]);
  });

  it('[base] is only for the turn team', () => {
    main().refuses('normal-summon', { player: 'B1', card: ogre }, 'not-your-turn', 'other-turn', { team: 'A' });
  });

  it.each(['spell', 'field-spell', 'trap', 'extra-monster', 'link-monster'])('[base] is not for a %s', (kind) => {
    main().refuses('normal-summon', { card: { kind } }, 'invalid-card', 'not-main-deck-monster', { card: { kind } });
    main().refuses('normal-summon', { card: {}, details: { kind } }, 'invalid-card', 'not-main-deck-monster', {
      card: { kind },
    });
  });

  it("[ruling] comes from the player's own hand", () => {
    const duel = main().do('move', { card: imp, to: 'graveyard' });
    for (const card of ['Imp', { ...ogre, owner: 'A2' }, { ...ogre, owner: 'B1' }]) {
      duel.refuses('normal-summon', { card }, 'invalid-card', 'not-in-hand', { player: 'A1' });
    }
  });

  it('[base] goes to a free Main Monster Zone', () => {
    expect(three.do('normal-summon', { card: boss(4), slot: 4 }).where('Boss')).toEqual(at('monster', 'A1', 4));
    three.refuses('normal-summon', { card: boss(4), slot: 2 }, 'invalid-zone', 'slot-taken', {
      zone: 'monster',
      seat: 'A1',
      slot: 2,
    });
    three.refuses('normal-summon', { card: boss(4), slot: 'extra' }, 'invalid-zone', 'needs-main-zone');
    three.refuses('normal-summon', { card: boss(4), slot: 'field' }, 'invalid-zone', 'no-such-slot', {
      zone: 'monster',
      seat: 'A1',
      slot: 'field',
    });
  });

  it('takes details that fill gaps, and never overrule the card', () => {
    main().refuses('normal-summon', { card: boss(4), details: { level: 8 } }, 'invalid-card', 'contradicts-known');
    const after = main().do('normal-summon', { card: boss(4), details: { level: 4, atk: 5 } });
    expect(after.card('Boss').face).toEqual({ name: 'Boss', level: 4, atk: 5 });
    main().refuses('normal-summon', { card: {}, details: { level: 8 } }, 'invalid-tributes', 'tribute-count', {
      needed: 2,
      given: 0,
    });
  });
});

describe('Tributes', () => {
  it.each([
    [1, 0],
    [4, 0],
    [5, 1],
    [6, 1],
    [7, 2],
    [12, 2],
  ])('[base] Level %i takes exactly %i, Summoned or Set', (level, needed) => {
    for (const set of [false, true]) {
      for (const count of [0, 1, 2, 3]) {
        const play = { card: boss(level), set, tributes: ['Ogre', 'Imp', 'Wall'].slice(0, count) };
        if (count === needed) expect(three.do('normal-summon', play).graveyard('A')).toEqual(play.tributes);
        else three.refuses('normal-summon', play, 'invalid-tributes', 'tribute-count', { needed, given: count });
      }
    }
  });

  it('[base] are up to two for a monster of no stated Level', () => {
    for (const tributes of [[], ['Ogre'], ['Ogre', 'Imp']]) {
      expect(three.do('normal-summon', { card: {}, tributes }).graveyard('A')).toEqual(tributes);
    }
    three.refuses(
      'normal-summon',
      { card: {}, tributes: ['Ogre', 'Imp', 'Wall'] },
      'invalid-tributes',
      'tribute-count',
      { needed: 2, given: 3 },
    );
  });

  it('[base] go to the Graveyard first, and make room', () => {
    const full = main().filled('A1');
    const after = full.do('normal-summon', { card: boss(7), tributes: ['M3', 'M1'] });
    expect(after.moves).toEqual(['M3 tribute graveyard', 'M1 tribute graveyard', 'Boss normal-summon monster']);
    expect(names(after.view.players.A1.monsters)).toEqual(['M0', 'Boss', 'M2', null, 'M4']);
    expect(full.do('normal-summon', { card: boss(5), tributes: ['M3'], slot: 3 }).card('Boss').slot).toBe(3);
  });

  it("[ruling] may be the benched partner's, which makes no room in the player's zones", () => {
    const play = { card: boss(5), tributes: ['Imp'] };
    const after = main().with('A2', imp).do('normal-summon', play);
    expect([after.where('Imp'), after.where('Boss')]).toEqual([at('graveyard', 'A2'), at('monster', 'A1', 0)]);
    main()
      .filled('A1')
      .with('A2', imp)
      .refuses('normal-summon', play, 'invalid-zone', 'zones-full', { zone: 'monster', seat: 'A1' });
  });

  it("[base] are the other team's only by an effect", () => {
    const duel = main().with('B1', imp);
    const play = { card: boss(5), tributes: ['Imp'] };
    duel.refuses('normal-summon', play, 'invalid-tributes', 'opposing-tribute', { player: 'A1' });
    expect(duel.do('normal-summon', { ...play, byEffect: true }).graveyard('B')).toEqual(['Imp']);
  });

  it("[ruling] may be a taken monster, which goes to its owner's Graveyard", () => {
    const after = main()
      .with('B1', imp)
      .do('change-control', { card: 'Imp' })
      .do('normal-summon', { card: boss(5), tributes: ['Imp'] });
    expect([after.graveyard('A'), after.graveyard('B')]).toEqual([[], ['Imp']]);
  });

  it.each([[[]], [['Ogre', 'Imp', 'Wall']]])('[base] can be changed in number by an effect: %j', (tributes) => {
    expect(three.do('normal-summon', { card: boss(8), tributes, byEffect: true }).graveyard('A')).toEqual(tributes);
  });

  it.each([false, true])('[base] are different monsters on the field (byEffect: %s)', (byEffect) => {
    const duel = three.do('set-card', { card: trap });
    duel.refuses(
      'normal-summon',
      { card: boss(7), tributes: ['Imp', 'Imp'], byEffect },
      'invalid-tributes',
      'repeated-tribute',
    );
    duel.refuses('normal-summon', { card: boss(5), tributes: ['Trap'], byEffect }, 'invalid-card', 'not-a-monster', {
      card: trap,
    });
  });
});

describe('a Special Summon', () => {
  it("[base] needs no Tribute or Main Phase, in either team's turn, and leaves the Normal Summon", () => {
    const after = byName(tagStage()).do('special-summon', { player: 'B1', card: boss(8) });
    expect(after.events).toEqual([
      {
        type: 'card-moved',
        reason: 'special-summon',
        owner: 'B1',
        face: boss(8),
        from: at('hand', 'B1'),
        to: at('monster', 'B1', 0),
        was: null,
        card: after.id('Boss'),
        position: 'attack',
      },
    ]);
    expect(three.view.normalSummoned).toBe(false);
  });

  it.each(['attack', 'defense', 'set'])('[base] can be in the position %s', (position) => {
    expect(main().with('A1', ogre, { position }).card('Ogre')).toMatchObject({
      faceUp: position !== 'set',
      monster: { position },
    });
  });

  it.each([knight, link])('[base] brings a described $kind from the Extra Deck', (card) => {
    const after = main().do('special-summon', { card, slot: 'extra', position: 'attack' });
    expect(after.events).toMatchObject([{ from: at('extra-deck', 'A1'), to: at('monster', 'A1', 'extra') }]);
  });

  it.each(['graveyard', 'banished', 'spell-trap'])("[base] can take the other team's card from %s", (to) => {
    const before = main().do('move', { player: 'B1', card: ogre, to });
    const after = before.do('special-summon', { card: 'Ogre', details: { passcode: 7 } });
    expect(after.card('Ogre')).toMatchObject({
      ...at('monster', 'A1', 0),
      owner: 'B1',
      face: { ...ogre, passcode: 7 },
    });
    expect(after.events).toMatchObject([{ from: before.where('Ogre'), was: before.id('Ogre') }]);
  });

  it('[base] is not for a monster on the field', () => {
    three.refuses('special-summon', { card: 'Ogre' }, 'invalid-card', 'on-field-already');
  });

  it.each(['defense', 'set'])('[base] never puts a Link Monster in %s', (position) => {
    main().refuses('special-summon', { card: link, position }, 'invalid-card', 'link-position');
    expect(main().with('A1', link).card('Link').monster).toMatchObject({ position: 'attack', def: null });
  });

  it("[ruling] sends materials to the Graveyard first, the benched partner's too, and may take their zone", () => {
    const after = main()
      .filled('A1')
      .with('A2', imp)
      .do('set-card', { card: spell })
      .do('special-summon', { card: knight, materials: ['M2', 'Imp', 'Spell'] });
    expect(after.moves).toEqual([
      'M2 material graveyard',
      'Imp material graveyard',
      'Spell material graveyard',
      'Knight special-summon monster',
    ]);
    expect(after.card('Knight')).toMatchObject({ slot: 2, monster: { materials: [] } });
  });

  it('[base] uses no card twice', () => {
    const duel = three.do('move', { card: 'Imp', to: 'graveyard' });
    duel.refuses('special-summon', { card: knight, materials: ['Ogre', 'Ogre'] }, 'invalid-card', 'repeated-material');
    duel.refuses('special-summon', { card: 'Imp', materials: ['Ogre', 'Imp'] }, 'invalid-card', 'repeated-material');
  });

  it('[base] can use a material from the pile that the monster comes from', () => {
    const pile = { to: 'extra-deck', faceUp: true };
    const after = main()
      .do('move', { card: { ...imp, pendulum: true }, ...pile })
      .do('special-summon', { card: knight, materials: ['Imp'] });
    expect(after.moves).toEqual(['Imp material graveyard', 'Knight special-summon monster']);
  });
});
