import { describe, expect, it } from 'vitest';
import { atRoll, opening, tagStage } from '../support/duel.js';
import { refused } from '../support/refused.js';
import { error } from '../support/table-talk.js';
import { attack, concede, endTurn, enter, gain, hotTag, penalize, roll, ruling, setLp, tag } from './acts.js';

const over = () => tagStage().play(concede('A1'), concede('A2'));

describe('[ruling] the order of judging', () => {
  it("malformed comes before not the sender's to make", () => {
    expect(tagStage().refusal(enter('A1', 'lunch'), { as: 'B1' })).toEqual(error('invalid-action', /phase/));
  });

  it("not the sender's to make comes before stale", () => {
    expect(tagStage().refusal({ ...endTurn('A1'), step: 0 }, { as: 'B1' })).toEqual(refused('not-allowed'));
    expect(tagStage().refusal(endTurn('A1'), { as: 'B1' })).toEqual(refused('not-allowed'));
  });

  it('stale comes before the duel being over', () => {
    expect(over().refusal({ ...endTurn('B1'), step: 7 })).toEqual(refused('stale-action'));
  });

  it('the duel being over comes before an eliminated player', () => {
    expect(over().refusal(endTurn('A1'))).toEqual(refused('game-over'));
  });

  it('an eliminated player comes before a missing partner, the window and the table', () => {
    const duel = tagStage().play(concede('A2')).endTurns();
    for (const action of [tag('A2'), gain('A2'), endTurn('A2'), concede('A2')]) {
      expect(duel.refusal(action)).toEqual(refused('eliminated', 'player-eliminated', { player: 'A2' }));
    }
  });

  it.each([
    ['in the opening', opening],
    ['between turns 4 and 5', atRoll],
    ['in mid-turn', tagStage],
    ['in the window', () => tagStage().endTurns(2)],
    ['with no Hot Tag left', () => tagStage({ rules: { hotTags: 0 } })],
  ])('a missing partner comes before the pauses and the table: %s', (_, at) => {
    for (const action of [tag('A1'), hotTag('A1')]) {
      expect(at().play(concede('A2')).refusal(action)).toEqual(
        refused('no-partner', 'partner-eliminated', { player: 'A1', partner: 'A2' }),
      );
    }
  });

  it('a missing partner stops nothing but tags', () => {
    expect(tagStage().play(concede('A2'), gain('A1')).lp).toEqual([8100, 0, 8000, 8000]);
  });

  it.each(['A1', 'A2', 'B1', 'B2'])('the window comes before the table, for %s', (seat) => {
    for (const action of [gain(seat), attack(seat, 'A1'), { type: 'set-card', player: seat, card: {} }]) {
      expect(tagStage().endTurns().refusal(action)).toEqual(refused('wrong-phase', 'in-tag-window'));
    }
  });

  it.each(['A1', 'A2'])('the time between turns 4 and 5 comes before the table, for %s', (seat) => {
    for (const duel of [atRoll(), atRoll().play(roll(6, 1))]) {
      for (const action of [gain(seat), attack(seat, 'B2'), endTurn(seat), enter(seat, 'draw')]) {
        expect(duel.refusal(action)).toEqual(refused('wrong-stage', 'between-stages'));
      }
    }
  });

  it('neither pause holds up the referee', () => {
    expect(atRoll().play(setLp({ A1: 1 })).lp[0]).toBe(1);
    expect(
      tagStage()
        .endTurns()
        .play(setLp({ A1: 1 })).lp[0],
    ).toBe(1);
  });

  it('the table comes before every other refusal', () => {
    const duel = tagStage().to('battle');
    expect(duel.refusal(attack('A1', 'B2'))).toEqual(refused('invalid-target'));
    expect(duel.play(attack('A2', 'B2')).events).toMatchObject([{ offense: 'benched-attack' }]);
  });
});

describe('as', () => {
  const send = (duel, action, as) => duel.refusal({ ...action, step: duel.view.step }, { as });

  it.each(['A2', 'B1', 'spectator'])("%s cannot act, or commit an offense, in A1's name", (as) => {
    const error = refused('not-allowed', 'other-sender', { actor: 'A1' });
    expect(send(tagStage(), endTurn('A1'), as)).toEqual(error);
    expect(send(tagStage(), tag('A1'), as)).toEqual(error);
    expect(tagStage().check(as, tag('A1'))).toEqual({ verdict: 'refused', error });
  });

  it.each([penalize('B'), ruling(), roll(6, 1), setLp({ B1: 1 })])('only the referee sends this $type', (action) => {
    for (const as of ['A1', 'spectator']) {
      expect(send(atRoll(), action, as)).toEqual(refused('not-allowed', 'other-sender', { actor: 'referee' }));
    }
    expect(send(atRoll(), action, 'referee')).toBeUndefined();
  });

  it('any living seat or the referee may ask for a roll', () => {
    const duel = atRoll().play(concede('B2'));
    for (const as of ['A1', 'A2', 'B1', 'referee']) expect(send(duel, { type: 'roll' }, as)).toBeUndefined();
    expect(send(duel, { type: 'roll' }, 'B2')).toEqual(refused('eliminated', 'player-eliminated', { player: 'B2' }));
    expect(send(duel, { type: 'roll' }, 'spectator')).toEqual(refused('not-allowed', 'other-sender', { actor: null }));
  });

  it('is not trusted just because it is empty', () => {
    for (const as of [null, '']) expect(send(tagStage(), ruling(), as)).toEqual(refused('not-allowed'));
  });
});

describe('step', () => {
  it('is needed with `as`, but not by check or a trusted caller', () => {
    expect(tagStage().refusal(endTurn('A1'), { as: 'A1' })).toEqual(refused('missing-step'));
    expect(tagStage().refusal(endTurn('A1'))).toBeUndefined();
    expect(tagStage().check('A1', endTurn('A1'))).toEqual({ verdict: 'legal' });
  });

  it.each([6, 8])('%i is stale at step 7', (step) => {
    expect(tagStage().refusal({ ...endTurn('A1'), step })).toEqual(refused('stale-action'));
    expect(tagStage().check('A1', { ...endTurn('A1'), step }).error).toEqual(refused('stale-action'));
  });

  it.each([tag('A1'), penalize('A'), ruling({ rewindTo: 6 })])('makes a resent $type harmless', (action) => {
    const sent = { ...action, step: 7 };
    expect(tagStage().play(sent).refusal(sent)).toEqual(refused('stale-action'));
  });
});
