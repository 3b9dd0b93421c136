import { describe, expect, it } from 'vitest';
import { opening } from '../support/duel.js';
import { byName, imp, main, ogre, trap, wall } from './support.js';

const facing = (atk, position, value) =>
  main()
    .with('A1', { name: 'Mine', atk, def: 9000 })
    .with('B1', { name: 'Theirs', atk: 9000, def: 9000, [position === 'attack' ? 'atk' : 'def']: value }, { position })
    .to('battle');
const clash = { attacker: 'Mine', defender: 'Theirs' };
const fight = (duel, fields) => duel.do('battle', { ...clash, ...fields });
/** The damage to A1 and to B1, and who was destroyed. */
const outcome = (duel) => [8000 - duel.lp[0], 8000 - duel.lp[2], ...duel.graveyard('A'), ...duel.graveyard('B')];
const alone = main().with('A1', ogre).to('battle');
const direct = { attacker: 'Ogre' };

describe('a battle', () => {
  it.each([
    [1001, 1000, [0, 1, 'Theirs']],
    [1000, 1001, [1, 0, 'Mine']],
    [1000, 1000, [0, 0, 'Mine', 'Theirs']],
    [0, 0, [0, 0]],
    [1, 0, [0, 1, 'Theirs']],
    [0, 1, [1, 0, 'Mine']],
  ])('[base] of ATK %i against ATK %i gives %j', (atk, other, expected) => {
    for (const piercing of [false, true])
      expect(outcome(fight(facing(atk, 'attack', other), { piercing }))).toEqual(expected);
  });

  it.each([
    [1500, 1000, undefined, [0, 0, 'Theirs']],
    [1500, 1000, true, [0, 500, 'Theirs']],
    [1000, 1500, undefined, [500, 0]],
    [1000, 1500, true, [500, 0]],
    [1000, 1000, undefined, [0, 0]],
    [1000, 1000, true, [0, 0]],
    [0, 0, undefined, [0, 0]],
  ])('[base] of ATK %i against DEF %i (piercing: %s) gives %j', (atk, def, piercing, expected) => {
    for (const position of ['defense', 'set']) {
      expect(outcome(fight(facing(atk, position, def), piercing && { piercing }))).toEqual(expected);
    }
  });

  it('[base] turns a Set defender face-up, then is fought, then deals damage, then destroys', () => {
    const before = main().with('A1', ogre).with('B1', imp, { position: 'set' }).to('battle');
    const card = before.id('Imp');
    expect(before.do('battle', { attacker: 'Ogre', defender: 'Imp', piercing: true }).events).toEqual([
      { type: 'position-changed', card, face: imp, seat: 'B1', position: 'defense', reason: 'battle' },
      {
        type: 'battled',
        player: 'A1',
        target: 'B1',
        attacker: { card: before.id('Ogre'), face: ogre, value: 1900 },
        defender: { card, face: imp, value: 500 },
      },
      { type: 'lp-changed', player: 'B1', from: 8000, to: 6600, reason: 'battle', by: 'A1' },
      expect.objectContaining({ type: 'card-moved', reason: 'destroyed', was: card }),
    ]);
  });

  it('[base] leaves a surviving Set defender face-up', () => {
    expect(fight(facing(0, 'set', 0)).card('Theirs')).toMatchObject({ faceUp: true, monster: { position: 'defense' } });
  });

  it('[base] uses ATK and DEF as effects have changed them', () => {
    const change = (duel, stats) =>
      duel.do('change-stats', { card: 'Mine', atk: 300 }).do('change-stats', { card: 'Theirs', ...stats });
    expect(outcome(fight(change(facing(1, 'attack', 1), { atk: 100 })))).toEqual([0, 200, 'Theirs']);
    expect(outcome(fight(change(facing(1, 'defense', 1), { def: 700 })))).toEqual([400, 0]);
  });

  it("[ruling] damages a taken monster's controller, and sends it to its owner's Graveyard", () => {
    const duel = main().with('A1', ogre).with('A2', imp).do('change-control', { card: 'Imp', seat: 'B1' }).to('battle');
    const after = duel.do('battle', { attacker: 'Ogre', defender: 'Imp' });
    expect([after.lp, after.graveyard('A')]).toEqual([[8000, 8000, 6800, 8000], ['Imp']]);
  });
});

describe("a battle's report", () => {
  it.each([
    ['attack', { atk: 0 }, [1000, 0, 'Mine']],
    ['attack', { defenderAtk: 0 }, [0, 1500, 'Theirs']],
    ['attack', { defenderDef: 5000 }, [0, 500, 'Theirs']],
    ['defense', { defenderDef: 5000 }, [3500, 0]],
    ['set', { defenderDef: 0, piercing: true }, [0, 1500, 'Theirs']],
    ['defense', { defenderAtk: 5000 }, [0, 0, 'Theirs']],
    ['attack', { destroy: { defender: false } }, [0, 500]],
    ['attack', { destroy: { attacker: true } }, [0, 500, 'Mine', 'Theirs']],
    ['attack', { atk: 1, destroy: { attacker: false, defender: true } }, [999, 0, 'Theirs']],
    ['attack', { damage: { defender: 0 } }, [0, 0, 'Theirs']],
    ['attack', { damage: { attacker: 70 } }, [70, 500, 'Theirs']],
    ['attack', { atk: 1, damage: { attacker: 0, defender: 999 } }, [0, 999, 'Mine']],
  ])('[base] overrides 1,500 against 1,000 in %s with %j', (position, fields, expected) => {
    expect(outcome(fight(facing(1500, position, 1000), fields))).toEqual(expected);
  });

  it('[base] overrides values for that battle only', () => {
    const after = fight(facing(1500, 'defense', 1000), { atk: 7, defenderDef: 7 });
    expect(after.events).toMatchObject([{ attacker: { value: 7 }, defender: { value: 7 } }]);
    expect([after.card('Mine').monster.atk, after.card('Theirs').monster.def]).toEqual([1500, 1000]);
  });

  it.each(['?', undefined])('[base] must give a value that is %s', (unknown) => {
    for (const [duel, name, stat, field, expected] of [
      [facing(unknown, 'attack', 1000), 'Mine', 'atk', 'atk', [1000, 0, 'Mine']],
      [facing(1000, 'attack', unknown), 'Theirs', 'atk', 'defenderAtk', [0, 1000, 'Theirs']],
      [facing(1000, 'defense', unknown), 'Theirs', 'def', 'defenderDef', [0, 0, 'Theirs']],
    ]) {
      duel.refuses('battle', clash, 'missing-value', 'unknown-stat', { card: expect.objectContaining({ name }), stat });
      expect(outcome(fight(duel, { [field]: 0 }))).toEqual(expected);
    }
  });

  it.each([
    ['attack', { atk: 5 }],
    ['defense', { def: 5 }],
  ])('[base] needs only the value that counts in %s', (position, stats) => {
    const duel = main()
      .with('A1', { name: 'Mine', atk: 10 })
      .with('B1', { name: 'Theirs', ...stats }, { position });
    expect(fight(duel.to('battle')).graveyard('B')).toEqual(['Theirs']);
  });

  it('[base] pauses when a Set defender turns out to have no known DEF, and the attack is not spent', () => {
    const before = facing(1500, 'set', '?');
    expect(before.check('A1', before.action('battle', clash))).toEqual({ verdict: 'legal' });
    const paused = fight(before);
    const { id: card, face } = before.card('Theirs');
    expect(paused.events).toEqual([
      expect.objectContaining({ type: 'position-changed' }),
      { type: 'battle-paused', card, face },
    ]);
    expect(outcome(fight(paused, { defenderDef: 1600 }))).toEqual([100, 0]);
  });
});

describe('a direct attack', () => {
  it('[base] deals the full ATK to the tagged-in opponent', () => {
    expect(alone.do('battle', direct).events).toEqual([
      {
        type: 'battled',
        player: 'A1',
        target: 'B1',
        attacker: { card: alone.id('Ogre'), face: ogre, value: 1900 },
        defender: null,
      },
      { type: 'lp-changed', player: 'B1', from: 8000, to: 6100, reason: 'battle', by: 'A1' },
    ]);
  });

  it('[base] takes overrides, and ignores those for a defender', () => {
    expect(outcome(alone.do('battle', { ...direct, atk: 0 }))).toEqual([0, 0]);
    expect(outcome(alone.do('battle', { ...direct, damage: { defender: 950 } }))).toEqual([0, 950]);
    expect(outcome(alone.do('battle', { ...direct, defenderAtk: 5000, destroy: { defender: true } }))).toEqual([
      0, 1900,
    ]);
  });

  it.each([{}, { position: 'set' }, { slot: 'extra', xyz: true }])(
    '[base] past a monster (%j) needs an effect',
    (fields) => {
      const duel = alone.with('B1', wall, fields);
      duel.refuses('battle', direct, 'invalid-target', 'no-direct-attack', { target: 'B1' });
      expect(outcome(duel.do('battle', { ...direct, byEffect: true }))).toEqual([0, 1900]);
    },
  );
});

describe('an attacker', () => {
  it('[base] attacks once a turn, or again by an effect', () => {
    const after = alone.with('A1', imp).do('battle', direct);
    expect([after.card('Ogre').monster.attacked, after.card('Imp').monster.attacked]).toEqual([true, false]);
    after.refuses('battle', direct, 'once-per-turn', 'has-attacked');
    expect(outcome(after.do('battle', { attacker: 'Imp' }))).toEqual([0, 2600]);
    expect(outcome(after.do('battle', { ...direct, byEffect: true }))).toEqual([0, 3800]);
    expect(outcome(after.nextTurn().to('battle').do('battle', direct))).toEqual([0, 3800]);
  });

  it('[base] that has left the field and come back is a new monster', () => {
    const back = alone
      .do('battle', direct)
      .do('move', { card: 'Ogre', to: 'graveyard' })
      .do('special-summon', { card: 'Ogre' });
    expect(outcome(back.do('battle', direct))).toEqual([0, 3800]);
  });

  it('[base] is in Attack Position, or by an effect in face-up Defense Position', () => {
    const [defending, set] = ['defense', 'set'].map((position) => main().with('A1', ogre, { position }).to('battle'));
    defending.refuses('battle', direct, 'invalid-card', 'attacker-position');
    set.refuses('battle', { ...direct, byEffect: true }, 'invalid-card', 'attacker-position');
    expect(outcome(defending.do('battle', { ...direct, byEffect: true }))).toEqual([0, 1900]);
  });

  it.each([false, true])("[base] needs its team's Battle Phase (byEffect: %s)", (byEffect) => {
    for (const duel of [main().with('A1', ogre), alone.to('main2')])
      duel.refuses('battle', { ...direct, byEffect }, 'wrong-phase', 'needs-battle-phase');
    alone
      .with('B1', imp)
      .refuses('battle', { player: 'B1', attacker: 'Imp', defender: 'Ogre', byEffect }, 'not-your-turn', 'other-turn', {
        team: 'A',
      });
  });

  it('[base] and its defender are monsters on the field', () => {
    const duel = alone.do('set-card', { player: 'B1', card: trap, byEffect: true });
    duel.refuses('battle', { attacker: 'Trap' }, 'invalid-card', 'not-a-monster');
    duel.refuses('battle', { ...direct, defender: 'Trap' }, 'invalid-card', 'not-a-monster');
    expect(outcome(duel.do('battle', direct))).toEqual([0, 1900]);
  });

  it('[ruling] in turn 4 faces whoever took turn 3', () => {
    const after = byName(opening().endTurns(3)).with('B2', ogre).with('A1', wall).to('battle').do('battle', direct);
    expect(after.lp).toEqual([8000, 6100, 8000, 8000]);
  });
});

describe("a benched player's monsters", () => {
  it('[ruling] stay through a tag and a Hot Tag', () => {
    for (const after of [alone.endTurns(2).do('tag'), alone.do('hot-tag')]) {
      expect(after.view.teams.A.active).toBe('A2');
      expect(after.view.players.A1.monsters[0].id).toBe(alone.id('Ogre'));
    }
  });

  it.each(['A2', 'B1', 'B2'])("[ruling] cannot attack for A1, nor can any of %s's", (seat) => {
    alone.with(seat, imp).refuses('battle', { attacker: 'Imp', byEffect: true }, 'invalid-card', 'not-own-attacker', {
      player: 'A1',
      seat,
    });
  });

  it('[ruling] do not attack for their own player either, which is an offense', () => {
    const after = alone.with('A2', imp).do('battle', { player: 'A2', attacker: 'Imp' });
    expect(after.events).toMatchObject([{ type: 'offense', offense: 'benched-attack' }]);
    expect(outcome(after)).toEqual([0, 0]);
  });

  it.each(['B2', 'A1', 'A2'])("[ruling] cannot be attacked, nor can any of %s's", (seat) => {
    alone
      .with(seat, imp)
      .refuses('battle', { ...direct, defender: 'Imp', byEffect: true }, 'invalid-target', 'benched-defender', {
        target: 'B1',
      });
  });

  it('[ruling] do not prevent a direct attack', () => {
    expect(alone.with('B2', wall).do('battle', direct).lp).toEqual([8000, 8000, 6100, 8000]);
  });

  it('[ruling] defend again once their player is in', () => {
    const duel = alone.with('B2', imp).endTurns().do('tag').endTurns().to('battle');
    duel.refuses('battle', direct, 'invalid-target', 'no-direct-attack', { target: 'B2' });
    expect(duel.do('battle', { ...direct, defender: 'Imp' }).lp).toEqual([8000, 8000, 8000, 6800]);
  });

  it.each(['A2', 'B2'])('[ruling] are reached by effects and costs: %s', (seat) => {
    expect(main().with(seat, imp).do('move', { card: 'Imp', to: 'graveyard' }).graveyard(seat[0])).toEqual(['Imp']);
  });
});
