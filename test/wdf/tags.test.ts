import { describe, expect, test } from 'vitest';
import { tagStage } from './support/duel';
import { refused } from './support/refused.js';
import {
  attack,
  cameIn,
  concede,
  endTurn,
  enter,
  entered,
  hotTag,
  life,
  lpChanged,
  tag,
  taggedIn,
  useCard,
  warned,
} from './support/table-talk';

const windowOfB = tagStage().endTurns();
const battle = tagStage().to('battle');

describe('the tag window', () => {
  test('opens for the team about to play', () => {
    expect(windowOfB.view).toMatchObject({ stage: 'tag', turn: 6, turnTeam: 'B', phase: 'tag-window' });
  });

  test.each(['B1', 'B2'])('[ruling] %s may tag, which is free and closes it', (seat) => {
    const after = windowOfB.play(tag(seat));
    expect(after.events).toEqual([cameIn('B2', 'tag'), ...entered('draw')]);
    expect(after.view.teams.B).toMatchObject({ active: 'B2', hotTags: 1, offenses: 0 });
    expect(after.play(tag('B2')).events).toEqual(warned('B2', 'mistimed-tag'));
  });

  test.each(['B1', 'B2'])('[ruling] %s may decline by entering the Draw Phase', (seat) => {
    const after = windowOfB.play(enter(seat, 'draw'));
    expect(after.events).toEqual(entered('draw'));
    expect(after.play(tag(seat)).events).toEqual(warned(seat, 'mistimed-tag'));
  });

  test('[ruling] the tagged-in player may go straight on, but never skips the draw', () => {
    expect(windowOfB.to('battle').events).toEqual(entered('draw', 'standby', 'main1', 'battle'));
    expect(windowOfB.endTurns().eventsOf('phase-entered')).toEqual(entered('draw', 'standby', 'main1', 'end'));
    expect(windowOfB.refusal(enter('B1', 'main2')).code).toBe('wrong-phase');
  });

  test.each([enter('B2', 'standby'), endTurn('B2')])(
    '[ruling] the benched player may not go further by $type',
    (action) => {
      expect(windowOfB.play(action).events).toEqual(warned('B2', 'benched-action'));
    },
  );

  test("is not the other team's to use or close", () => {
    for (const seat of ['A1', 'A2']) expect(windowOfB.play(tag(seat)).events).toEqual(warned(seat, 'mistimed-tag'));
    expect(windowOfB.refusal(enter('A1', 'draw'))).toEqual(refused('not-your-turn', 'other-turn', { team: 'B' }));
    expect(windowOfB.play(enter('A2', 'draw')).events).toEqual(warned('A2', 'benched-action'));
  });

  test('comes again every turn, so a team can tag back', () => {
    const later = windowOfB.play(tag('B1')).endTurns().play(tag('A2'));
    expect(taggedIn(later)).toEqual(['A2', 'B2']);
    expect(taggedIn(later.endTurns().play(tag('B1')))).toEqual(['A2', 'B1']);
  });

  test('[ruling] opens for a player with no partner, who cannot tag', () => {
    const alone = tagStage().play(concede('B2')).endTurns();
    expect(alone.view.phase).toBe('tag-window');
    expect(alone.refusal(tag('B1'))).toEqual(
      refused('no-partner', 'partner-eliminated', { player: 'B1', partner: 'B2' }),
    );
    expect(alone.to('draw').events).toEqual(entered('draw'));
  });

  test.each(['A1', 'A2', 'B1', 'B2'])('[ruling] refuses attacks, cards and Life Point reports by %s', (player) => {
    for (const play of [
      attack(player, 'A1'),
      useCard(player, "Bea's Chair"),
      { type: 'set-card', player, card: {} },
      life(player, ['A1', 'damage', 1]),
    ]) {
      expect(windowOfB.refusal(play)).toEqual(refused('wrong-phase', 'in-tag-window'));
    }
  });

  test("[ruling] stays open through the referee's report, or a concession", () => {
    const after = windowOfB.play(life('referee', ['A1', 'damage', 500]), concede('B1'));
    expect(after.lp).toEqual([7500, 8000, 0, 8000]);
    expect(after.view).toMatchObject({ phase: 'tag-window', waitingFor: ['B2'] });
  });
});

describe('a Hot Tag', () => {
  test('ends the Battle Phase, and the partner goes on in Main Phase 2', () => {
    const after = battle.play(hotTag('A1'));
    expect(after.events).toEqual([cameIn('A2', 'hot-tag'), ...entered('main2')]);
    expect(after.view).toMatchObject({ turn: 5, turnTeam: 'A', teams: { A: { hotTags: 0 }, B: { hotTags: 1 } } });
    expect(after.refusal(attack('A2', 'B1')).code).toBe('wrong-phase');
    expect(after.refusal(enter('A2', 'battle')).code).toBe('wrong-phase');
  });

  test('is one for the team, not one for each player', () => {
    const later = battle.play(hotTag('A1')).endTurns(2).to('battle');
    expect(later.play(hotTag('A2')).events).toEqual(warned('A2', 'extra-hot-tag'));
  });

  test('can be called as often as hotTags says', () => {
    const once = tagStage({ rules: { hotTags: 2 } })
      .to('battle')
      .play(hotTag('A1'));
    expect(once.endTurns(2).to('battle').play(hotTag('A2')).view.teams.A).toMatchObject({
      active: 'A1',
      hotTags: 0,
      offenses: 0,
    });
  });

  test("does not use up the team's next window", () => {
    expect(battle.play(hotTag('A1')).endTurns(2).play(tag('A1')).events).toEqual([
      cameIn('A1', 'tag'),
      ...entered('draw'),
    ]);
  });

  test.each(['own-turn', 'either-turn'])(
    'needs a Battle Phase under %s, and is not spent without one',
    (hotTagWindow) => {
      const start = tagStage({ rules: { hotTagWindow } });
      for (const duel of [start, start.to('main1'), start.to('battle').to('main2'), start.endTurns(2)]) {
        for (const seat of ['A1', 'B1']) {
          const after = duel.play(hotTag(seat));
          expect(after.events).toEqual(warned(seat, 'mistimed-tag'));
          expect(after.view.teams[seat[0]].hotTags).toBe(1);
        }
      }
    },
  );

  test("[ruling] is the tagged-in player's call, in the team's own turn", () => {
    expect(battle.play(hotTag('A2')).events).toEqual(warned('A2', 'benched-action'));
    expect(battle.play(hotTag('B1')).events).toEqual(warned('B1', 'mistimed-tag'));
  });

  test('[ruling] under either-turn swaps a defender, and the attacker goes on in Main Phase 2', () => {
    const after = tagStage({ rules: { hotTagWindow: 'either-turn' } })
      .to('battle')
      .play(hotTag('B1'));
    expect(after.events).toEqual([cameIn('B2', 'hot-tag'), ...entered('main2')]);
    expect(after.view).toMatchObject({ waitingFor: ['A1'], teams: { A: { hotTags: 1 }, B: { hotTags: 0 } } });
  });

  test('[ruling] leaves the turn with its one Normal Summon', () => {
    const summon = (player) => ({ type: 'normal-summon', player, card: { level: 4 } });
    const spent = tagStage().to('main1').play(summon('A1')).to('battle').play(hotTag('A1'));
    expect(spent.refusal(summon('A2')).code).toBe('once-per-turn');
    expect(battle.play(hotTag('A1'), summon('A2')).view.normalSummoned).toBe(true);
  });

  test('needs a partner', () => {
    expect(battle.play(concede('A2')).refusal(hotTag('A1'))).toEqual(
      refused('no-partner', 'partner-eliminated', { player: 'A1', partner: 'A2' }),
    );
  });
});

describe('targets', () => {
  const attacked = (damage) => ({ type: 'attacked', player: 'A1', target: 'B1', damage });

  test('the opposing tagged-in player can be attacked, for any damage or none', () => {
    expect(battle.play(attack('A1', 'B1', 1800)).events).toEqual([
      attacked(1800),
      { ...lpChanged('B1', 8000, 6200, 'battle'), by: 'A1' },
    ]);
    expect(battle.play(attack('A1', 'B1', 0)).events).toEqual([attacked(0)]);
  });

  test.each(['B2', 'A1', 'A2'])('%s cannot', (target) => {
    expect(battle.refusal(attack('A1', target))).toEqual(
      refused('invalid-target', 'wrong-target', { target, active: 'B1' }),
    );
  });

  test('a tag changes who can be attacked', () => {
    const later = windowOfB.play(tag('B1')).endTurns().to('battle');
    expect(later.refusal(attack('A1', 'B1')).code).toBe('invalid-target');
    expect(later.play(attack('A1', 'B2')).lp).toEqual([8000, 8000, 8000, 7000]);
  });

  test.each(['A1', 'A2', 'B1', 'B2'])('effects reach %s', (seat) => {
    expect(battle.play(life('A1', [seat, 'damage', 1])).events).toEqual([
      { ...lpChanged(seat, 8000, 7999, 'damage'), by: 'A1' },
    ]);
  });
});
