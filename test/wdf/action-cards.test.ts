import { describe, expect, test } from 'vitest';
import { opening, tagStage, teams } from './support/duel';
import { refused } from './support/refused.js';
import { life, tag, useCard, warned } from './support/table-talk';

const duel = tagStage();
const chair = useCard('A1', "Ann's Chair");
const ladder = useCard('A1', "Ann's Ladder");
const usedBy = ({ view }, seat) => view.players[seat].actionCards.map(({ used }) => used);

describe('an Action Card', () => {
  test.each([
    [chair, [true, false]],
    [ladder, [false, true]],
  ])('is announced and marked as used: %j', (action, used) => {
    const after = duel.play(action);
    expect(after.events).toEqual([{ type: 'action-card-used', player: 'A1', card: action.card }]);
    expect(usedBy(after, 'A1')).toEqual(used);
    expect(usedBy(after, 'A2')).toEqual([false, false]);
  });

  test('[ruling] is used once in the duel', () => {
    expect(duel.play(chair).endTurns(2).to('main1').refusal(chair)).toEqual(
      refused('invalid-card', 'no-such-action-card', { player: 'A1', card: "Ann's Chair", unused: ["Ann's Ladder"] }),
    );
    expect(duel.play(ladder, chair).refusal(ladder)).toEqual(
      refused('invalid-card', 'no-such-action-card', { player: 'A1', unused: [] }),
    );
  });

  test('[ruling] of which a player has two copies is used twice', () => {
    const players = [{ name: 'Ann', actionCards: [chair.card, chair.card] }, teams.A.players[1]];
    const start = opening({ teams: { ...teams, A: { players } } });
    expect(start.legalFor('A1').filter(({ card }) => card)).toEqual([{ ...chair, step: 0 }]);
    expect(usedBy(start.play(chair), 'A1')).toEqual([true, false]);
    expect(start.play(chair, chair).refusal(chair)).toEqual(
      refused('invalid-card', 'no-such-action-card', { player: 'A1', unused: [] }),
    );
  });

  test.each(["Abe's Chair", "Bea's Chair", 'Table'])("[ruling] is its owner's alone: A1 has no %s", (card) => {
    expect(duel.refusal(useCard('A1', card))).toEqual(
      refused('invalid-card', 'no-such-action-card', { card, unused: ["Ann's Chair", "Ann's Ladder"] }),
    );
  });

  test('[ruling] waits until its owner is tagged in', () => {
    const play = useCard('A2', "Abe's Chair");
    const benched = duel.play(play);
    expect(benched.events).toEqual(warned('A2', 'benched-action'));
    expect(benched.seenBy('B1').players.A2.actionCards[0]).toEqual({ name: null, used: false });
    expect(usedBy(benched.endTurns(2).play(tag('A2'), play), 'A2')).toEqual([true, false]);
  });

  test("[ruling] can be used in either team's turn, the opening included", () => {
    for (const start of [opening(), duel.to('battle')]) {
      const after = start.play(chair, useCard('B1', "Bea's Ladder"));
      expect([usedBy(after, 'A1'), usedBy(after, 'B1')]).toEqual([
        [true, false],
        [false, true],
      ]);
    }
  });

  test.each([
    ['A1', "Ann's Ladder"],
    ['A2', "Ann's Ladder"],
    ['referee', "Ann's Ladder"],
    ['B1', null],
    ['B2', null],
    ['spectator', null],
  ])('[ruling] is public once used; %s sees the unused one as %s', (viewer, name) => {
    expect(duel.play(chair).seenBy(viewer).players.A1.actionCards).toEqual([
      { name: "Ann's Chair", used: true },
      { name, used: false },
    ]);
  });

  test('[ruling] does nothing until its effect is reported', () => {
    const used = duel.play(chair);
    expect(used.view.teams).toEqual(duel.view.teams);
    expect(used.play(life('A1', ['B1', 'damage', 500])).lp).toEqual([8000, 8000, 7500, 8000]);
  });
});
