import fc from 'fast-check';
import { afterwards, attack, block, damage, gainPower } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { playedGame, ROSTERS, teamsSetup } from '../support/arbitraries.js';
import { holds } from './support/holds.js';
import { sum } from './support/rules.js';
import {
  anyPlayer,
  anyTarget,
  corners,
  expectMoves,
  opposingTarget,
  scripted,
  seatsOf,
  stage,
} from './support/staged.js';
import { expectNetMoves, plainTurnsOf } from './support/turns.js';

const amount = fc.integer({ min: 1, max: 5 });
const anyAttack = fc
  .tuple(anyTarget, fc.constantFrom('you', 'partner'))
  .map(([target, by]) => attack({ target, by, success: [gainPower(1)] }));
const attacks = (maxLength) => fc.array(anyAttack, { maxLength });

const piercer = scripted({ id: 'piercer', name: 'Piercer', power: 1, health: { max: 20 } }, [
  attack({ unblockable: true }),
]);

/** Unblockable Attacks are too rare to meet a Block often, so one Fighter is replaced by one who makes nothing else. */
const withPiercer = ({ teams: [[, partner], rivals], seed }) => ({ teams: [[piercer, partner], rivals], seed });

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

  it('never stops an unblockable Attack, nor succeeds by one, in a staged turn', () => {
    const turns = fc.tuple(corners(roster), anyPlayer, amount, opposingTarget, attacks(1), fc.boolean());
    const floors = { alone: 5, 'beside an Attack': 5, 'after THEN': 5, 'nothing else happened': 10 };
    holds(turns, { runs: 40, floors }, ([start, player, dealt, target, made, late], hit) => {
      const blow = attack({ target, amount: dealt, unblockable: true });
      const outcome = stage(start, player, [late ? afterwards(blow) : blow, ...made], [block(gainPower(1))]);
      const nets = start.map((_, seat) => (seatsOf(target, player).includes(seat) ? -dealt : 0));
      hit(made.length > 0 ? 'beside an Attack' : 'alone');
      hit('after THEN', late);
      if (!expectMoves(start, outcome, nets)) return;
      expect(outcome.fighters[1 - player][0].power).toBe(start[2 - 2 * player].power + made.length);
      hit('nothing else happened');
    });
  });

  it('never stops Direct Damage or an unblockable Attack in a game', () => {
    const teams = fc.oneof(teamsSetup(roster), teamsSetup(roster).map(withPiercer));
    const floors = { 'a blocking team is damaged': 2, 'an unblockable Attack meets a Block': 2 };
    holds(playedGame(teams), { runs: 60, floors }, (game, hit) => {
      for (const turn of plainTurnsOf(game)) {
        const { events, blocks, playerOf } = turn;
        const some = (test) => events.some((event) => event.amount > 0 && test(event));
        const damaged = some(({ type, fighter }) => type === 'damaged' && blocks[playerOf(fighter)].length > 0);
        const pierced = some(({ unblockable, fighter }) => unblockable && blocks[1 - playerOf(fighter)].length > 0);
        if (damaged || pierced) expectNetMoves(turn);
        hit('a blocking team is damaged', damaged);
        hit('an unblockable Attack meets a Block', pierced);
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
          const attacked = events.some(
            ({ type, fighter, unblockable }) => type === 'attacked' && !unblockable && playerOf(fighter) !== player,
          );
          expectNetMoves(turn);
          hit('negated', attacked);

          const bonuses = blocks[player].flatMap(({ success = [] }) => success);
          if (doubled[player] || bonuses.length === 0 || !bonuses.every(isPrinted)) continue;
          if (blocks[player].some(({ failure }) => failure)) continue;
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
