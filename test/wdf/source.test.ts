// One scenario for each line of the published format, in its order. The other files hold the details and rulings.
import { describe, expect, test } from 'vitest';
import { dealt, deckOf, passcode, teamsWith } from './support/dealt';
import { atRoll, opening, tagStage, teams } from './support/duel';
import {
  attack,
  cameIn,
  choose,
  concede,
  dice,
  endTurn,
  enter,
  entered,
  error,
  hotTag,
  life,
  tag,
  taggedIn,
  useCard,
  warned,
} from './support/table-talk';

const [ann, abe] = teams.A.players;
const withPlayers =
  (...players) =>
  () =>
    opening({ teams: { ...teams, A: { players } } });
const main = tagStage().to('main1');
const battle = main.to('battle');
const summon = (player, name) => ({ type: 'normal-summon', player, card: { name, level: 4 } });
const names = (cards) => cards.filter(Boolean).map(({ face }) => face.name);

describe('teams', () => {
  test('a side is a pair', () => {
    expect(Object.keys(opening().view.players)).toEqual(['A1', 'A2', 'B1', 'B2']);
    expect(withPlayers(ann)).toThrow(/players\[1\]/);
    expect(withPlayers(ann, abe, abe)).toThrow(/players\[2\]/);
  });

  test('everyone begins on 8,000', () => {
    expect(opening().lp).toEqual([8000, 8000, 8000, 8000]);
  });

  test('which makes 16,000 a side', () => {
    expect(opening().view.teams).toMatchObject({ A: { lp: 16000 }, B: { lp: 16000 } });
  });

  test('one fallen opponent is not a win, and two are', () => {
    const half = battle.play(attack('A1', 'B1', 16000));
    expect(half.view.result).toBeNull();
    expect(half.play(attack('A1', 'B2', 8000)).view.result).toEqual({ winner: 'A', reason: 'elimination' });
  });
});

describe('the opening', () => {
  test('the sides alternate for four turns', () => {
    expect([0, 1, 2, 3, 4].map((turns) => opening().endTurns(turns).view.turnTeam)).toEqual(['A', 'B', 'A', 'B', null]);
  });

  test('all four get a turn to build a board', () => {
    const order = ['A1', 'B1', 'A2', 'B2'];
    const { view } = opening().play(
      ...order.flatMap((seat) => [enter(seat, 'main1'), summon(seat, seat), endTurn(seat)]),
    );
    expect(order.flatMap((seat) => names(view.players[seat].monsters))).toEqual(order);
  });

  test('nobody can swap yet', () => {
    expect(taggedIn(opening().endTurns().play(tag('B1'), hotTag('A1')))).toEqual(['A1', 'B1']);
  });
});

describe('the start of tagging', () => {
  const won = atRoll().play(dice(2, 4));

  test('the fourth turn leads to a die for each side', () => {
    expect(atRoll().play({ type: 'roll' }).view.roll.dice).toEqual({ A: expect.any(Number), B: expect.any(Number) });
  });

  test('the decision belongs to the higher die', () => {
    expect(won.view.waitingFor).toEqual(['B1', 'B2']);
    expect(won.refusal(choose('A1', 'A1', 'A')).code).toBe('not-your-turn');
  });

  test.each(['A', 'B'])('they may give turn 5 to %s', (first) => {
    expect(won.play(choose('B1', 'B1', first), choose('A1', 'A1')).view).toMatchObject({ turn: 5, turnTeam: first });
  });

  test.each(['B1', 'B2'])('they may send in %s', (starter) => {
    expect(won.play(choose('B1', starter, 'B'), choose('A1', 'A1')).view.waitingFor).toEqual([starter]);
  });

  test('the opening never comes back', () => {
    expect([0, 1, 6].map((turns) => tagStage().endTurns(turns).view.stage)).toEqual(['tag', 'tag', 'tag']);
  });
});

describe('the tag stage', () => {
  test('two players trade turns for as long as nobody tags', () => {
    expect([1, 2, 3, 4].flatMap((turns) => main.endTurns(turns).to('draw').view.waitingFor)).toEqual([
      'B1',
      'A1',
      'B1',
      'A1',
    ]);
  });

  test('a side may swap just before its draw', () => {
    expect(main.endTurns().play(tag('B1')).events).toEqual([cameIn('B2', 'tag'), ...entered('draw')]);
  });

  test('the partner on the bench is no duelist', () => {
    expect(main.legalFor('A2')).toEqual([]);
    expect(main.seenBy('A2')).toMatchObject({ waitingFor: ['A1'], reports: [] });
  });

  test('the bench is safe from attacks', () => {
    expect(battle.refusal(attack('A1', 'B2'))).toEqual(error('invalid-target', /not B2/));
  });

  test('but not from effects', () => {
    expect(main.play(life('A1', ['B2', 'damage', 800])).lp).toEqual([8000, 8000, 8000, 7200]);
  });
});

describe('the Hot Tag', () => {
  const after = battle.play(hotTag('A1'));

  test('a side has one, which never comes back', () => {
    expect(after.endTurns(4).view.teams).toMatchObject({ A: { hotTags: 0 }, B: { hotTags: 1 } });
  });

  test('is called in battle', () => {
    expect([main, battle].map((duel) => duel.check('A1', hotTag('A1')).verdict)).toEqual(['offense', 'legal']);
  });

  test('stops the attacks', () => {
    expect(after.refusal(attack('A2', 'B1')).code).toBe('wrong-phase');
  });

  test('brings in the partner', () => {
    expect(taggedIn(after)).toEqual(['A2', 'B1']);
  });

  test('who finishes the same turn from the second Main Phase', () => {
    expect(after.view).toMatchObject({ turn: 5, phase: 'main2', waitingFor: ['A2'] });
    expect(after.play(endTurn('A2')).view.turn).toBe(6);
  });
});

describe('Action Cards', () => {
  test('a side holds four', () => {
    const { A1, A2, B1, B2 } = opening().view.players;
    expect([...A1.actionCards, ...A2.actionCards]).toHaveLength(4);
    expect([...B1.actionCards, ...B2.actionCards]).toHaveLength(4);
  });

  test('they cannot be split three and one', () => {
    expect(withPlayers({ ...ann, actionCards: ['a', 'b', 'c'] }, { ...abe, actionCards: ['d'] })).toThrow(
      /actionCards/,
    );
  });

  test('[ruling] their own rules being unpublished, each is announced once', () => {
    const chair = useCard('A1', "Ann's Chair");
    expect(main.play(chair).refusal(chair).code).toBe('invalid-card');
  });
});

describe('other rules', () => {
  test('nobody duels with a deck that breaks the format or the list in force', () => {
    const banning = (name) => ({ name: 'List', whitelist: false, limits: { [passcode('B2', name)]: 0 } });
    expect(dealt({ banlist: banning('Unplayed') }).view.hasDecks).toBe(true);
    expect(() => dealt({ banlist: banning('Giant') })).toThrow(/"Bo".*"B2 Giant".*Forbidden/);
    expect(() => dealt({ teams: teamsWith({ A1: { ...deckOf('A1'), main: [] } }) })).toThrow(/"Ann".*40 to 60/);
  });

  test('a partner may look and advise, but not play', () => {
    expect(main.seenBy('A2').players.A1).toEqual(main.seenBy('A1').players.A1);
    expect(main.play(summon('A2', 'Golem')).view.players).toEqual(main.view.players);
  });

  test('players cannot overrule the referee', () => {
    const ruled = main.play({ type: 'ruling', reason: 'Time', result: { winner: 'B' } });
    const appeal = { type: 'ruling', reason: 'Unfair', result: null, step: ruled.view.step };
    expect(ruled.view.result).toEqual({ winner: 'B', reason: 'ruling' });
    expect(ruled.refusal(appeal, { as: 'A1' })).toEqual(error('not-allowed', /Only the referee/));
    expect(ruled.refusal(concede('B1')).code).toBe('game-over');
  });

  test('partners fill one back row and one Graveyard, but their own monster zones', () => {
    const build = (player) => [
      enter(player, 'main1'),
      summon(player, player),
      { type: 'set-card', player, card: { name: player } },
      { type: 'move', player, card: { name: player }, to: 'graveyard' },
    ];
    const { view } = opening()
      .play(...build('A1'))
      .endTurns(2)
      .play(...build('A2'));
    expect(names(view.teams.A.spellTraps)).toEqual(['A1', 'A2']);
    expect(names(view.teams.A.graveyard)).toEqual(['A1', 'A2']);
    expect([names(view.players.A1.monsters), names(view.players.A2.monsters)]).toEqual([['A1'], ['A2']]);
  });
});

describe('an Illegal Tag', () => {
  test.each([
    ['a play from the bench', main, summon('A2', 'Golem'), 'benched-action'],
    ['a tag in mid-turn', main, tag('A1'), 'mistimed-tag'],
    ['a second Hot Tag', battle.play(hotTag('A1')).endTurns(2).to('battle'), hotTag('A2'), 'extra-hot-tag'],
    ['a tag in turn 1', opening(), tag('A1'), 'tag-in-opening'],
    ['an attack from the bench', battle, attack('A2', 'B1'), 'benched-attack'],
  ])('is %s', (_, duel, action, offense) => {
    expect(duel.play(action).events).toEqual(warned(action.player, offense));
  });
});

describe('penalties', () => {
  const offend = (times) => main.play(...Array(times).fill(life('A2', ['B1', 'damage', 500])));

  test('once: a warning, and the act is undone', () => {
    const { events, view } = offend(1);
    expect(events).toEqual(warned('A2', 'benched-action'));
    expect(view).toMatchObject({ phase: 'main1', players: main.view.players });
  });

  test('twice: it costs the side 2,000', () => {
    expect(offend(2).view.teams).toMatchObject({ A: { lp: 14000 }, B: { lp: 16000 } });
  });

  test('three times: the partner must come in, and cannot battle', () => {
    expect(taggedIn(offend(3))).toEqual(['A2', 'B1']);
    expect(offend(3).refusal(enter('A2', 'battle')).code).toBe('no-battle-phase');
  });

  test('four times: the other side wins', () => {
    expect(offend(3).play(tag('A1')).view.result).toEqual({ winner: 'B', reason: 'offenses' });
  });

  test('the referee may jump levels for cheating', () => {
    const { view } = main.play({ type: 'penalize', team: 'A', level: 4, reason: 'On purpose' });
    expect(view.result).toEqual({ winner: 'B', reason: 'offenses' });
  });
});
