import fc from 'fast-check';
import { attack, damage, heal, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { homebrewRoster, playedGame, ROSTERS, teamsSetup } from '../support/arbitraries.js';
import { holds } from './support/holds.js';
import { destination, trackOf } from './support/rules.js';
import { anyPlayer, anyTarget, corners, expectMoves, seatsOf, stage } from './support/staged.js';
import { expectNetMoves, plainTurnsOf } from './support/turns.js';

const amount = fc.integer({ min: 1, max: 6 });
const card = fc.array(
  fc.oneof(
    anyTarget.map((target) => attack({ target })),
    fc.tuple(amount, anyTarget).map((parts) => damage(...parts)),
    fc.tuple(amount, anyTarget).map((parts) => heal(...parts)),
  ),
  { minLength: 1, maxLength: 3 },
);

/** For each seat, the sums of the Attacks, Direct Damage and Heals that the two cards aim at it. */
function totalsOf(start, first, own, other) {
  const totals = start.map(() => ({ attack: 0, damage: 0, heal: 0 }));
  for (const player of [0, 1]) {
    for (const { type, target, amount = start[2 * player].power } of player === first ? own : other) {
      for (const seat of seatsOf(target, player)) totals[seat][type] += amount;
    }
  }
  return totals;
}

const isHalted = (track, from, net) =>
  destination(track, from, net) !== destination({ ...track, stops: [] }, from, net);

describe.each(ROSTERS)('a Health marker, over %s', (_, roster) => {
  it('moves once by the net amount and never crosses a Stop in a staged turn', () => {
    const floors = { 'hurt and healed': 20, 'halted by a Stop': 3 };
    holds(
      fc.tuple(corners(roster), anyPlayer, card, card),
      { runs: 100, floors },
      ([start, first, own, other], hit) => {
        const totals = totalsOf(start, first, own, other);
        const nets = totals.map(({ attack, damage, heal }) => heal - attack - damage);
        expectMoves(start, stage(start, first, own, other), nets);
        start.forEach(({ track, hp }, seat) => {
          const { attack, damage, heal } = totals[seat];
          hit('hurt and healed', attack + damage > 0 && heal > 0);
          hit('halted by a Stop', isHalted(track, hp, nets[seat]));
        });
      },
    );
  });

  it('armor never lowers Direct Damage', () => {
    const armors = fc.array(amount, { minLength: 4, maxLength: 4 });
    const floors = {
      'armor and Direct Damage in one move': 20,
      'armor to spare beside Direct Damage': 10,
      'no Attack': 20,
    };
    const turns = fc.tuple(corners(roster), armors, anyPlayer, card, card);
    holds(turns, { runs: 100, floors }, ([bare, armor, first, own, other], hit) => {
      const start = bare.map((corner, seat) => ({ ...corner, armor: armor[seat] }));
      const totals = totalsOf(start, first, own, other);
      const nets = totals.map(({ attack, damage, heal }, seat) => heal - damage - Math.max(0, attack - armor[seat]));
      expectMoves(start, stage(start, first, own, other), nets);
      totals.forEach(({ attack, damage }, seat) => {
        if (damage === 0) return;
        hit(attack > 0 ? 'armor and Direct Damage in one move' : 'no Attack');
        hit('armor to spare beside Direct Damage', attack > 0 && attack < armor[seat]);
      });
    });
  });

  it('moves once by the net amount and never crosses a Stop in a game', () => {
    const floors = { move: 200, 'halted by a Stop': 5, ...(roster === homebrewRoster && { armor: 5 }) };
    holds(playedGame(teamsSetup(roster)), { runs: 40, floors }, (game, hit) => {
      for (const turn of plainTurnsOf(game)) {
        expectNetMoves(turn);
        hit(
          'armor',
          turn.events.some(({ type }) => type === 'armor-absorbed'),
        );
      }

      const { fighters, definitions } = view(game.first, 'spectator');
      const forms = Object.fromEntries(fighters.flat().map(({ id, form }) => [id, form]));
      const maxima = Object.fromEntries(fighters.flat().map(({ id, maxHp }) => [id, maxHp]));
      for (const { type, fighter, from, to, net } of game.frames.flatMap(({ events }) => events)) {
        if (type === 'form-changed') forms[fighter] = to;
        if (type === 'max-hp-changed') maxima[fighter] = to;
        if (type !== 'marker-moved') continue;
        const definition = definitions.find(({ id }) => id === fighter);
        const track = { ...trackOf(definition, forms[fighter]) };
        // A marker above its maximum moves as usual, and is only then put on it.
        if ('maxHp' in definition) track.max = Math.max(from, maxima[fighter]);
        expect(to).toBe(destination(track, from, net));
        hit('move');
        hit('halted by a Stop', isHalted(track, from, net));
      }
    });
  });
});
