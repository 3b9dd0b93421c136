import fc from 'fast-check';
import { afterwards, attack, block, damage, gainPower } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { playedGame, ROSTERS, teamsSetup } from '../support/arbitraries.js';
import { holds } from './support/holds.js';
import { sum } from './support/rules.js';
import { anyPlayer, anyTarget, corners, expectMoves, opposingTarget, seatsOf, stage } from './support/staged.js';
import { expectNetMoves, plainTurnsOf } from './support/turns.js';

const amount = fc.integer({ min: 1, max: 5 });
const anyAttack = fc
  .tuple(anyTarget, fc.constantFrom('you', 'partner'))
  .map(([target, by]) => attack({ target, by, success: [gainPower(1)] }));
const attacks = (maxLength) => fc.array(anyAttack, { maxLength });

/** A bonus whose worth is printed on the card. */
const isPrinted = ({ type, amount, target }) =>
  ['gain-power', 'heal'].includes(type) && typeof amount === 'number' && ['you', 'partner'].includes(target);

describe.each(ROSTERS)('a Block, over %s', (_, roster) => {
  const games = playedGame(teamsSetup(roster));

  it('never stops Direct Damage in a staged turn', () => {
    const turns = fc.tuple(corners(roster), anyPlayer, amount, opposingTarget, attacks(1));
    const floors = { alone: 5, 'beside an Attack': 5 };
    holds(turns, { runs: 40, floors }, ([start, player, dealt, target, made], hit) => {
      const outcome = stage(start, player, [damage(dealt, target), ...made], [block()]);
      const nets = start.map((_, seat) => (seatsOf(target, player).includes(seat) ? -dealt : 0));
      expectMoves(start, outcome, nets);
      hit(made.length > 0 ? 'beside an Attack' : 'alone');
    });
  });

  it('never stops Direct Damage in a game', () => {
    holds(games, { runs: 150, floors: { 'a blocking team is damaged': 2 } }, (game, hit) => {
      for (const turn of plainTurnsOf(game)) {
        const damaged = turn.events.filter(({ type, amount }) => type === 'damaged' && amount > 0);
        if (!damaged.some(({ fighter }) => turn.blocks[turn.playerOf(fighter)].length > 0)) continue;
        expectNetMoves(turn);
        hit('a blocking team is damaged');
      }
    });
  });

  it('negates every Attack and pays once in a staged turn', () => {
    const turns = fc.tuple(corners(roster), anyPlayer, amount, attacks(2), attacks(1));
    const floors = { 'no Attack': 1, 'several Attacks': 10, 'an Attack after THEN': 10 };
    holds(turns, { runs: 60, floors }, ([start, player, bonus, early, late], hit) => {
      const outcome = stage(start, player, [block(gainPower(bonus))], [...early, afterwards(...late)]);
      const made = early.length + late.length;
      expectMoves(start, outcome, [0, 0, 0, 0]);
      expect(outcome.fighters.flat().map(({ power }) => power)).toEqual(
        start.map(({ power }, seat) => power + (seat === 2 * player && made > 0 ? bonus : 0)),
      );
      hit('no Attack', made === 0);
      hit('several Attacks', made > 1);
      hit('an Attack after THEN', late.length > 0);
    });
  });

  it('negates every Attack and pays once in a game', () => {
    holds(games, { runs: 40, floors: { negated: 15, paid: 3, unpaid: 3 } }, (game, hit) => {
      for (const turn of plainTurnsOf(game)) {
        const { events, blocks, doubled, playerOf } = turn;
        for (const player of [0, 1].filter((player) => blocks[player].length > 0)) {
          const attacked = events.some(({ type, fighter }) => type === 'attacked' && playerOf(fighter) !== player);
          expectNetMoves(turn);
          hit('negated', attacked);

          const bonuses = blocks[player].flatMap(({ success = [] }) => success);
          if (doubled[player] || bonuses.length === 0 || !bonuses.every(isPrinted)) continue;
          const payments = events.filter(
            ({ type, cause }) => type !== 'blocked' && cause?.type === 'block' && playerOf(cause.fighter) === player,
          );
          const paid = sum(payments.map(({ amount, from, to }) => amount ?? to - from));
          expect(paid).toBe(attacked ? sum(bonuses.map(({ amount }) => amount)) : 0);
          hit(attacked ? 'paid' : 'unpaid');
        }
      }
    });
  });
});
