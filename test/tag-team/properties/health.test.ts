import fc from 'fast-check';
import { attack, damage, heal, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { playedGame, ROSTERS, teamsSetup } from '../support/arbitraries.js';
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

const isHalted = (track, from, net) =>
  destination(track, from, net) !== destination({ ...track, stops: [] }, from, net);

describe.each(ROSTERS)('a Health marker, over %s', (_, roster) => {
  it('moves once by the net amount and never crosses a Stop in a staged turn', () => {
    const floors = { 'hurt and healed': 20, 'halted by a Stop': 3 };
    holds(
      fc.tuple(corners(roster), anyPlayer, card, card),
      { runs: 100, floors },
      ([start, first, own, other], hit) => {
        const lost = [0, 0, 0, 0];
        const healed = [0, 0, 0, 0];
        for (const player of [0, 1]) {
          for (const { type, target, amount = start[2 * player].power } of player === first ? own : other) {
            for (const seat of seatsOf(target, player)) (type === 'heal' ? healed : lost)[seat] += amount;
          }
        }
        const nets = healed.map((amount, seat) => amount - lost[seat]);
        expectMoves(start, stage(start, first, own, other), nets);
        start.forEach(({ track, hp }, seat) => {
          hit('hurt and healed', lost[seat] > 0 && healed[seat] > 0);
          hit('halted by a Stop', isHalted(track, hp, nets[seat]));
        });
      },
    );
  });

  it('moves once by the net amount and never crosses a Stop in a game', () => {
    const floors = { move: 200, 'halted by a Stop': 5 };
    holds(playedGame(teamsSetup(roster)), { runs: 40, floors }, (game, hit) => {
      plainTurnsOf(game).forEach(expectNetMoves);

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
