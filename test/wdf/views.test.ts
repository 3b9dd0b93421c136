import { describe, expect, test } from 'vitest';
import { atRoll, opening, tagStage } from './support/duel';
import { refused } from './support/refused.js';
import { choose, concede, dice, endTurn, enter, error, hotTag, life, tag, useCard } from './support/table-talk';

const VIEWERS = ['A1', 'A2', 'B1', 'B2', 'spectator', 'referee'];
const duel = tagStage();
const battle = duel.to('battle');
const windowOfB = duel.endTurns();
const wonByB = atRoll().play(dice(1, 2));
const halfChosen = wonByB.play(choose('B1', 'B1', 'A'));
const over = duel.play(concede('B1'), concede('B2'));

describe('a view', () => {
  test.each(VIEWERS)('for %s is plain JSON with the public facts, and without the seed', (viewer) => {
    const seen = tagStage({ seed: 'hush-hush' })
      .play(life('A1', ['B2', 'damage', 500]))
      .seenBy(viewer);
    expect(seen).toMatchObject({
      game: 'wdf',
      viewer,
      stage: 'tag',
      step: 8,
      waitingFor: ['A1'],
      turn: 5,
      turnTeam: 'A',
      phase: 'draw',
      hasDecks: false,
      refereeLog: [],
      result: null,
      roll: { dice: { A: 6, B: 1 }, winner: 'A', first: 'A' },
      teams: { B: { name: 'Faces', active: 'B1', lp: 15500, hotTags: 1, offenses: 0 } },
      players: { B2: { name: 'Bo', lp: 7500, eliminated: false } },
    });
    expect(JSON.parse(JSON.stringify(seen))).toStrictEqual(seen);
    expect(JSON.stringify(seen)).not.toContain('hush');
  });

  test.each([
    ['A1', ['Ann', 'Abe']],
    ['A2', ['Ann', 'Abe']],
    ['B1', ['Bea', 'Bo']],
    ['B2', ['Bea', 'Bo']],
    ['spectator', []],
    ['referee', ['Ann', 'Abe', 'Bea', 'Bo']],
  ])('[ruling] for %s holds the Action Cards of %j', (viewer, names) => {
    const found = JSON.stringify(duel.seenBy(viewer)).match(/\w+'s (Chair|Ladder)/g) ?? [];
    expect(found).toEqual(names.flatMap((name) => [`${name}'s Chair`, `${name}'s Ladder`]));
  });

  test('[ruling] shows a Set card to its team and the referee', () => {
    const after = duel.to('main1').play({ type: 'set-card', player: 'A1', card: { name: 'Trap' } });
    expect(VIEWERS.filter((viewer) => JSON.stringify(after.seenBy(viewer)).includes('"Trap"'))).toEqual([
      'A1',
      'A2',
      'referee',
    ]);
  });

  test.each(['A', 'a1', 0, undefined])('is not for %o', (viewer) => {
    expect(() => duel.seenBy(viewer)).toThrow(error('invalid-viewer', /"A1".*"referee"/));
  });

  test('counts every accepted action as a step, offenses too', () => {
    expect(opening().play(enter('A1', 'end'), tag('A1'), endTurn('A1')).view.step).toBe(3);
  });
});

describe('waitingFor', () => {
  test.each([
    ['the turn player', battle, ['A1']],
    ['the partner after a Hot Tag', battle.play(hotTag('A1')), ['A2']],
    ['everyone at the roll', atRoll(), ['A1', 'A2', 'B1', 'B2']],
    ['only the living at the roll', atRoll().play(concede('A2')), ['A1', 'B1', 'B2']],
    ['the winners of the roll', wonByB, ['B1', 'B2']],
    ['only a living winner', wonByB.play(concede('B1')), ['B2']],
    ['then the losers', halfChosen, ['A1', 'A2']],
    ['both members in their window', windowOfB, ['B1', 'B2']],
    ['a lone member in their window', windowOfB.play(concede('B2')), ['B1']],
    ['nobody at the end', over, []],
  ])('is %s', (_, { view }, seats) => {
    expect(view.waitingFor).toEqual(seats);
  });
});

describe('reports', () => {
  const EFFECTS =
    'life activate set-card special-summon make-token change-position change-control change-stats move attach detach reveal draw shuffle search normal-summon counters describe equip excavate show toss'.split(
      ' ',
    );
  const REFEREE = ['life', 'penalize', 'ruling', 'correction'];
  const IN_PLAY = [...REFEREE, 'toss'];

  test.each([
    ['in a Main Phase', duel.to('main1'), { A1: EFFECTS, B1: EFFECTS, referee: IN_PLAY }],
    ['in a Battle Phase', battle, { A1: [...EFFECTS, 'attack', 'battle'], B1: EFFECTS, referee: IN_PLAY }],
    ['after a tag', windowOfB.play(tag('B1')), { A1: EFFECTS, B2: EFFECTS, referee: IN_PLAY }],
    ['in a tag window', windowOfB, { referee: REFEREE }],
    ['at the roll', atRoll(), { referee: [...REFEREE, 'roll'] }],
    ['during the choices', wonByB, { referee: REFEREE }],
    ['at the end', over, { referee: ['penalize', 'ruling'] }],
  ])('%s', (_, { seenBy }, expected) => {
    for (const viewer of VIEWERS) expect(new Set(seenBy(viewer).reports), viewer).toEqual(new Set(expected[viewer]));
  });
});

describe('legalActions', () => {
  const phases = (player, ...list) => [...list.map((phase) => enter(player, phase)), endTurn(player)];
  const cards = (player, name) => [useCard(player, `${name}'s Chair`), useCard(player, `${name}'s Ladder`)];
  const [ann, bea] = [cards('A1', 'Ann'), cards('B1', 'Bea')];
  const roll = [{ type: 'roll' }];
  const asWinner = (player) =>
    ['B1', 'B2'].flatMap((starter) => [choose(player, starter, 'A'), choose(player, starter, 'B')]);
  const asLoser = (player) => [choose(player, 'A1'), choose(player, 'A2')];
  const inBattle = [...phases('A1', 'main2', 'end'), hotTag('A1'), ...ann];

  test.each([
    ['in turn 1', opening(), { A1: [...phases('A1', 'standby', 'main1', 'end'), ...ann], B1: bea }],
    ['at the roll', atRoll().play(concede('B2')), { A1: roll, A2: roll, B1: roll, referee: roll }],
    ['for the first choice', wonByB, { B1: asWinner('B1'), B2: asWinner('B2') }],
    ['for the second choice', halfChosen, { A1: asLoser('A1'), A2: asLoser('A2') }],
    ['in a Battle Phase', battle, { A1: inBattle, B1: bea }],
    [
      'for a defender under either-turn',
      tagStage({ rules: { hotTagWindow: 'either-turn' } }).to('battle'),
      { A1: inBattle, B1: [hotTag('B1'), ...bea] },
    ],
    [
      'with no partner and a card used',
      battle.play(concede('A2'), ann[0]),
      { A1: [...phases('A1', 'main2', 'end'), ann[1]], B1: bea },
    ],
    [
      'in a tag window',
      windowOfB,
      {
        B1: [...phases('B1', 'draw', 'standby', 'main1', 'battle', 'end'), tag('B1')],
        B2: [enter('B2', 'draw'), tag('B2')],
      },
    ],
    ['at the end', over, {}],
  ])('%s', (_, { legalFor, refusal, view: { step } }, expected) => {
    for (const as of VIEWERS) {
      expect(legalFor(as), as).toEqual((expected[as] ?? []).map((action) => ({ ...action, step })));
      for (const action of legalFor(as)) expect(refusal(action, { as })).toBeUndefined();
    }
  });
});

describe('check', () => {
  test("gives a verdict on an action sent by the view's owner", () => {
    expect(battle.check('A1', hotTag('A1'))).toEqual({ verdict: 'legal' });
    expect(battle.check('A2', hotTag('A1'))).toEqual({
      verdict: 'refused',
      error: refused('not-allowed', 'other-sender', { actor: 'A1' }),
    });
    expect(battle.check('A1', { ...hotTag('A1'), step: 0 }).error.code).toBe('stale-action');
    expect(battle.play(tag('B2')).check('B1', tag('B1'))).toEqual({
      verdict: 'offense',
      offense: 'mistimed-tag',
      level: 2,
    });
  });
});
