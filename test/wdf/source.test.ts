// One scenario for each line of the published format, in its order. The other files hold the details and rulings.
import { describe, expect, test } from 'vitest';
import { dealt, deckOf, passcode, teamsWith } from './support/dealt';
import { atRoll, opening, tagStage, teams } from './support/duel';
import { refused } from './support/refused.js';
import {
  attack,
  cameIn,
  choose,
  concede,
  dice,
  endTurn,
  enter,
  entered,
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

describe('Teams & Life Points', () => {
  test('there are 2 players per team', () => {
    expect(Object.keys(opening().view.players)).toEqual(['A1', 'A2', 'B1', 'B2']);
    expect(withPlayers(ann)).toThrow(/players\[1\]/);
    expect(withPlayers(ann, abe, abe)).toThrow(/players\[2\]/);
  });

  test('each player starts at 8,000 LP', () => {
    expect(opening().lp).toEqual([8000, 8000, 8000, 8000]);
  });

  test('the team total is 16,000 LP', () => {
    expect(opening().view.teams).toMatchObject({ A: { lp: 16000 }, B: { lp: 16000 } });
  });

  test('a team wins only when both opposing players are eliminated', () => {
    const half = battle.play(attack('A1', 'B1', 16000));
    expect(half.view.result).toBeNull();
    expect(half.play(attack('A1', 'B2', 8000)).view.result).toEqual({ winner: 'A', reason: 'elimination' });
  });
});

describe('Opening Setup Rounds', () => {
  test('the teams alternate for the first 4 turns, as in a standard tag duel', () => {
    expect([0, 1, 2, 3, 4].map((turns) => opening().endTurns(turns).view.turnTeam)).toEqual(['A', 'B', 'A', 'B', null]);
  });

  test('each player takes one turn in order, to set up their board', () => {
    const order = ['A1', 'B1', 'A2', 'B2'];
    const { view } = opening().play(
      ...order.flatMap((seat) => [enter(seat, 'main1'), summon(seat, seat), endTurn(seat)]),
    );
    expect(order.flatMap((seat) => names(view.players[seat].monsters))).toEqual(order);
  });

  test('there is no tagging during the opening turns', () => {
    expect(taggedIn(opening().endTurns().play(tag('B1'), hotTag('A1')))).toEqual(['A1', 'B1']);
  });
});

describe('Tag Phase Start', () => {
  const won = atRoll().play(dice(2, 4));

  test('after the 4th player completes their turn, both teams roll a die', () => {
    expect(atRoll().play({ type: 'roll' }).view.roll.dice).toEqual({ A: expect.any(Number), B: expect.any(Number) });
  });

  test('the winning team chooses, and the other team may not', () => {
    expect(won.view.waitingFor).toEqual(['B1', 'B2']);
    expect(won.refusal(choose('A1', 'A1', 'A')).code).toBe('not-your-turn');
  });

  test.each(['A', 'B'])('the winning team chooses which team goes first: %s', (first) => {
    expect(won.play(choose('B1', 'B1', first), choose('A1', 'A1')).view).toMatchObject({ turn: 5, turnTeam: first });
  });

  test.each(['B1', 'B2'])('the winning team chooses which player on their team starts: %s', (starter) => {
    expect(won.play(choose('B1', starter, 'B'), choose('A1', 'A1')).view.waitingFor).toEqual([starter]);
  });

  test('the duel then switches to active tag rules for good', () => {
    expect([0, 1, 6].map((turns) => tagStage().endTurns(turns).view.stage)).toEqual(['tag', 'tag', 'tag']);
  });
});

describe('Active Tag Rules and Targeting Rules', () => {
  test('the duel proceeds like a 1v1 duel for as long as nobody tags', () => {
    expect([1, 2, 3, 4].flatMap((turns) => main.endTurns(turns).to('draw').view.waitingFor)).toEqual([
      'B1',
      'A1',
      'B1',
      'A1',
    ]);
  });

  test('before the draw phase, the next team can choose to tag in the other team member', () => {
    expect(main.endTurns().play(tag('B1')).events).toEqual([cameIn('B2', 'tag'), ...entered('draw')]);
  });

  test('only the tagged-in player is treated as the active duelist', () => {
    expect(main.legalFor('A2')).toEqual([]);
    expect(main.seenBy('A2')).toMatchObject({ waitingFor: ['A1'], reports: [] });
  });

  test('you cannot attack a player who is not tagged in', () => {
    expect(battle.refusal(attack('A1', 'B2'))).toEqual(
      refused('invalid-target', 'wrong-target', { target: 'B2', active: 'B1' }),
    );
  });

  test('cards or effects may affect a non-tagged player', () => {
    expect(main.play(life('A1', ['B2', 'damage', 800])).lp).toEqual([8000, 8000, 8000, 7200]);
  });
});

describe('Hot Tag Rule', () => {
  const after = battle.play(hotTag('A1'));

  test('each team has 1 Hot Tag per duel', () => {
    expect(after.endTurns(4).view.teams).toMatchObject({ A: { hotTags: 0 }, B: { hotTags: 1 } });
  });

  test('a Hot Tag can be activated during the Battle Phase', () => {
    expect([main, battle].map((duel) => duel.check('A1', hotTag('A1')).verdict)).toEqual(['offense', 'legal']);
  });

  test('a Hot Tag immediately ends the Battle Phase', () => {
    expect(after.refusal(attack('A2', 'B1')).code).toBe('wrong-phase');
  });

  test('a Hot Tag is a swap to your tag partner', () => {
    expect(taggedIn(after)).toEqual(['A2', 'B1']);
  });

  test('the new player continues the turn in Main Phase 2', () => {
    expect(after.view).toMatchObject({ turn: 5, phase: 'main2', waitingFor: ['A2'] });
    expect(after.play(endTurn('A2')).view.turn).toBe(6);
  });
});

describe('Action Cards', () => {
  test('each team has 4 Action Cards', () => {
    const { A1, A2, B1, B2 } = opening().view.players;
    expect([...A1.actionCards, ...A2.actionCards]).toHaveLength(4);
    expect([...B1.actionCards, ...B2.actionCards]).toHaveLength(4);
  });

  test('teams must assign 2 Action Cards per player before the duel', () => {
    expect(withPlayers({ ...ann, actionCards: ['a', 'b', 'c'] }, { ...abe, actionCards: ['d'] })).toThrow(
      /actionCards/,
    );
  });

  test('[ruling] each is used once, since the standard WDF Action Card rules are unpublished', () => {
    const chair = useCard('A1', "Ann's Chair");
    expect(main.play(chair).refusal(chair).code).toBe('invalid-card');
  });
});

describe('Additional Rules', () => {
  test('all decks must follow the standard WDF format and the regular banlist', () => {
    const banning = (name) => ({ name: 'List', whitelist: false, limits: { [passcode('B2', name)]: 0 } });
    expect(dealt({ banlist: banning('Unplayed') }).view.hasDecks).toBe(true);
    expect(() => dealt({ banlist: banning('Giant') })).toThrow(/"Bo".*"B2 Giant".*Forbidden/);
    expect(() => dealt({ teams: teamsWith({ A1: { ...deckOf('A1'), main: [] } }) })).toThrow(/"Ann".*40 to 60/);
  });

  test('team communication is allowed, but only the tagged-in player may make plays', () => {
    expect(main.seenBy('A2').players.A1).toEqual(main.seenBy('A1').players.A1);
    expect(main.play(summon('A2', 'Golem')).view.players).toEqual(main.view.players);
  });

  test('ref rulings are final: players cannot overrule the referee', () => {
    const ruled = main.play({ type: 'ruling', reason: 'Time', result: { winner: 'B' } });
    const appeal = { type: 'ruling', reason: 'Unfair', result: null, step: ruled.view.step };
    expect(ruled.view.result).toEqual({ winner: 'B', reason: 'ruling' });
    expect(ruled.refusal(appeal, { as: 'A1' })).toEqual(refused('not-allowed', 'other-sender', { actor: 'referee' }));
    expect(ruled.refusal(concede('B1')).code).toBe('game-over');
  });

  test('both players share a field and a graveyard, but have individual monster zones', () => {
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

describe('an Illegal Tag occurs if', () => {
  test.each([
    ['a player performs an action while not tagged in', main, summon('A2', 'Golem'), 'benched-action'],
    ['a tag is attempted outside allowed timing', main, tag('A1'), 'mistimed-tag'],
    ['more than 1 Hot Tag is used', battle.play(hotTag('A1')).endTurns(2).to('battle'), hotTag('A2'), 'extra-hot-tag'],
    ['a tag is made during the opening setup rounds', opening(), tag('A1'), 'tag-in-opening'],
    ['a non-tagged player declares an attack', battle, attack('A2', 'B1'), 'benched-attack'],
  ])('%s', (_, duel, action, offense) => {
    expect(duel.play(action).events).toEqual(warned(action.player, offense));
  });
});

describe('Illegal Tag Penalties', () => {
  const offend = (times) => main.play(...Array(times).fill(life('A2', ['B1', 'damage', 500])));

  test('a first offense gets a warning and an immediate rewind to the legal game state', () => {
    const { events, view } = offend(1);
    expect(events).toEqual(warned('A2', 'benched-action'));
    expect(view).toMatchObject({ phase: 'main1', players: main.view.players });
  });

  test('on a second offense the team loses 2,000 LP', () => {
    expect(offend(2).view.teams).toMatchObject({ A: { lp: 14000 }, B: { lp: 16000 } });
  });

  test('a third offense is a forced tag to the other teammate, who must skip the Battle Phase', () => {
    expect(taggedIn(offend(3))).toEqual(['A2', 'B1']);
    expect(offend(3).refusal(enter('A2', 'battle')).code).toBe('no-battle-phase');
  });

  test('a fourth offense is a game loss for the offending team', () => {
    expect(offend(3).play(tag('A1')).view.result).toEqual({ winner: 'B', reason: 'offenses' });
  });

  test('intentional abuse may result in immediate escalation, at referee discretion', () => {
    const { view } = main.play({ type: 'penalize', team: 'A', level: 4, reason: 'On purpose' });
    expect(view.result).toEqual({ winner: 'B', reason: 'offenses' });
  });
});
