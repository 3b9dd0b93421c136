import { describe, expect, test } from 'vitest';
import { opening, tagStage } from './support/duel';
import { refused } from './support/refused.js';
import {
  attack,
  cameIn,
  concede,
  endTurn,
  entered,
  error,
  hotTag,
  life,
  lpChanged,
  taggedIn,
  useCard,
} from './support/table-talk';

const out = (player, reason = 'lp') => ({ type: 'eliminated', player, reason });
const conceded = (player) => [{ ...lpChanged(player, 8000, 0, 'concession'), by: player }, out(player, 'concession')];
const ended = (winner) => ({ type: 'game-ended', result: { winner, reason: 'elimination' } });
const duel = tagStage();

describe('Life Points', () => {
  test.each([
    ['damage', 500, 7500],
    ['pay', 500, 7500],
    ['lose', 500, 7500],
    ['gain', 500, 8500],
    ['set', 500, 500],
    ['halve', undefined, 4000],
    ['damage', 0, 8000],
  ])('%s %s leaves %i, and touches nobody else', (kind, amount, to) => {
    const after = duel.play(life('A1', ['B1', kind, amount]));
    expect(after.events).toEqual([{ ...lpChanged('B1', 8000, to, kind), by: 'A1' }]);
    expect(after.lp).toEqual([8000, 8000, to, 8000]);
    expect(after.view.teams).toMatchObject({ A: { lp: 16000 }, B: { lp: 8000 + to } });
  });

  test.each(['damage', 'lose'])('[ruling] %s beyond 0 is lost, and never reaches the partner', (kind) => {
    expect(duel.play(life('A1', ['B1', kind, 20000])).lp).toEqual([8000, 8000, 0, 8000]);
  });

  test('[ruling] they rise above the start, up to a billion', () => {
    expect(duel.play(life('A1', ['A1', 'gain', 1e9], ['A2', 'set', 9000])).lp).toEqual([1e9, 9000, 8000, 8000]);
  });

  test.each([
    [7, 4],
    [1, 1],
  ])('[ruling] halving %i leaves the larger half, %i', (from, to) => {
    expect(duel.play(life('A1', ['A1', 'set', from], ['A1', 'halve'])).lp[0]).toBe(to);
  });

  test('[ruling] a player can pay all that they have, and no more', () => {
    expect(duel.play(life('A1', ['A1', 'pay', 8000])).eventsOf('eliminated')).toEqual([out('A1')]);
    expect(duel.refusal(life('A1', ['A1', 'pay', 8001]))).toEqual(
      refused('cannot-pay', 'too-few-lp', { seat: 'A1', amount: 8001, lp: 8000 }),
    );
  });

  test('[ruling] a payment is held against what the earlier changes leave that player', () => {
    expect(duel.refusal(life('A1', ['A1', 'damage', 7000], ['A1', 'pay', 1001]))).toEqual(
      refused('cannot-pay', 'too-few-lp', { seat: 'A1', amount: 1001, lp: 1000 }),
    );
    expect(duel.play(life('A1', ['A1', 'gain', 2000], ['B1', 'set', 1], ['A1', 'pay', 9000])).lp[0]).toBe(1000);
  });

  test.each([-1, 0.5, 1e9 + 1, NaN, '100', undefined])('[ruling] %o is not an amount', (amount) => {
    expect(duel.refusal(life('A1', ['B1', 'damage', amount]))).toEqual(error('invalid-action', /changes\[0\]\.amount/));
  });

  test('a report needs a change', () => {
    expect(duel.refusal(life('A1'))).toEqual(error('invalid-action', /changes must have at least 1/));
  });
});

describe('changes reported together', () => {
  test('[ruling] apply in order', () => {
    expect(duel.play(life('A1', ['A1', 'halve'], ['A1', 'gain', 1000])).lp[0]).toBe(5000);
    expect(duel.play(life('A1', ['A1', 'gain', 1000], ['A1', 'halve'])).lp[0]).toBe(4500);
  });

  test('[ruling] eliminate only after the last', () => {
    expect(duel.play(life('A1', ['B1', 'damage', 8000], ['A1', 'damage', 100])).events).toEqual([
      { ...lpChanged('B1', 8000, 0, 'damage'), by: 'A1' },
      { ...lpChanged('A1', 8000, 7900, 'damage'), by: 'A1' },
      out('B1'),
      cameIn('B2', 'elimination'),
    ]);
  });

  test.each(['gain', 'set'])('[ruling] cannot %s a player back from 0', (kind) => {
    const after = duel.play(life('A1', ['A2', 'damage', 8000], ['A2', kind, 3000]));
    expect(after.view.players.A2).toMatchObject({ lp: 0, eliminated: true });
  });

  test('[ruling] give a draw if both teams go out', () => {
    const after = duel.play(life('A1', ...['B1', 'B2', 'A1', 'A2'].map((seat) => [seat, 'damage', 8000])));
    expect(after.events.slice(4)).toEqual([out('A1'), out('A2'), out('B1'), out('B2'), ended(null)]);
  });

  test('[ruling] are refused whole if one names an eliminated player', () => {
    const report = life('A1', ['B1', 'damage', 100], ['B2', 'gain', 100]);
    expect(duel.play(concede('B2')).refusal(report)).toEqual(
      refused('invalid-target', 'seat-eliminated', { seat: 'B2' }),
    );
  });
});

describe('elimination', () => {
  test('[ruling] comes at 0 LP, and not at 1', () => {
    const barely = duel.play(life('A1', ['B2', 'damage', 7999]));
    expect(barely.view.players.B2.eliminated).toBe(false);
    expect(barely.play(life('A1', ['B2', 'damage', 1])).events).toEqual([
      { ...lpChanged('B2', 1, 0, 'damage'), by: 'A1' },
      out('B2'),
    ]);
  });

  test('[ruling] comes on conceding, and leaves 0 LP', () => {
    const after = duel.play(concede('B2'));
    expect(after.events).toEqual(conceded('B2'));
    expect(after.lp).toEqual([8000, 8000, 8000, 0]);
    expect(after.view.result).toBeNull();
  });

  test.each([
    ['A', 'B1', 'B2'],
    ['B', 'A2', 'A1'],
  ])('of both opponents wins it for %s', (winner, first, last) => {
    const after = duel.play(concede(first), concede(last));
    expect(after.events).toEqual([...conceded(last), ended(winner)]);
    expect(after.view).toMatchObject({ stage: 'over', result: { winner, reason: 'elimination' } });
    expect(after.refusal(concede(`${winner}1`))).toEqual(refused('game-over'));
  });

  test.each([endTurn('A1'), concede('A1'), useCard('A1', "Ann's Chair"), life('A1', ['A1', 'gain', 1])])(
    '[ruling] leaves the player no $type',
    (action) => {
      expect(duel.play(concede('A1')).refusal(action)).toEqual(
        refused('eliminated', 'player-eliminated', { player: 'A1' }),
      );
    },
  );

  test("[ruling] is undone only by the referee's ruling", () => {
    const fallen = duel.play(concede('A2'));
    for (const by of ['A1', 'referee'])
      expect(fallen.refusal(life(by, ['A2', 'set', 100])).code).toBe('invalid-target');
    const back = fallen.play({ type: 'ruling', reason: 'Misheard', lp: { A2: 100 } });
    expect(back.view.players.A2).toMatchObject({ lp: 100, eliminated: false });
  });

  test('[ruling] brings the partner in for free, and the turn goes on', () => {
    const after = duel.to('main1').play(concede('A1'));
    expect(after.events).toEqual([...conceded('A1'), cameIn('A2', 'elimination')]);
    expect(after.view).toMatchObject({ turn: 5, phase: 'main1', teams: { A: { hotTags: 1, offenses: 0 } } });
    expect(after.to('battle').play(attack('A2', 'B1')).lp).toEqual([0, 8000, 7000, 8000]);
  });

  test("[ruling] in the team's own Battle Phase goes on with Main Phase 2", () => {
    const after = duel.to('battle').play(life('B1', ['A1', 'damage', 8000]));
    expect(after.events.slice(1)).toEqual([out('A1'), cameIn('A2', 'elimination'), ...entered('main2')]);
  });

  test('[ruling] of the defender, or of a benched player, leaves the Battle Phase running', () => {
    const after = duel.to('battle').play(attack('A1', 'B1', 9000), concede('A2'));
    expect(taggedIn(after)).toEqual(['A1', 'B2']);
    expect(after.play(attack('A1', 'B2', 8000)).events.slice(1)).toEqual([
      { ...lpChanged('B2', 8000, 0, 'battle'), by: 'A1' },
      out('B2'),
      ended('A'),
    ]);
  });

  test('[ruling] of both tagged-in players brings in both partners', () => {
    expect(taggedIn(opening().play(life('A1', ['A1', 'set', 0], ['B1', 'set', 0])))).toEqual(['A2', 'B2']);
  });

  test('[ruling] does not pass unused Action Cards to the partner', () => {
    expect(duel.play(concede('A1')).refusal(useCard('A2', "Ann's Chair")).code).toBe('invalid-card');
  });

  test('[ruling] takes away the monsters that the player owns or controls, and spares the shared zones', () => {
    const summon = (player, name, seat) => ({ type: 'special-summon', player, card: { name, owner: player }, seat });
    const before = duel
      .to('battle')
      .play(
        summon('A1', 'Own', 'A1'),
        summon('A1', 'Lent', 'B1'),
        summon('B1', 'Borrowed', 'A1'),
        { type: 'set-card', player: 'A1', card: { name: 'Trap' }, byEffect: true },
        { type: 'move', player: 'A1', card: { name: 'Spent' }, to: 'graveyard' },
        hotTag('A1'),
        summon('A2', 'Kept', 'A2'),
      );
    const names = (cards) => cards.filter(Boolean).map(({ face }) => face.name);
    const monsters = ({ view }) => names(Object.values(view.players).flatMap((player) => player.monsters));
    const after = before.play(concede('A1'));
    expect(monsters(before)).toEqual(['Own', 'Borrowed', 'Kept', 'Lent']);
    expect(monsters(after)).toEqual(['Kept']);
    expect(names(after.view.teams.A.spellTraps)).toEqual(['Trap']);
    expect(names(after.view.teams.A.graveyard)).toEqual(['Spent']);
  });
});
