// Turns on real boards with scripted cards, simple enough for a test to work out every number itself.
// Fighters go by seat: 0 and 2 are Active, and 1 and 3 are their Partners.
import fc from 'fast-check';
import { createPosition, resolveTurn } from 'tag-team-rules/tag-team';
import { expect } from 'vitest';
import { storedFighter } from '../../support/homebrew.js';
import { accepted } from '../../support/play-out.js';
import { destination, meetsIcon, trackOf } from './rules.js';

/** The seats that each target means for player 0. */
const SEATS = { you: [0], partner: [1], opponent: [2], 'opposing-partner': [3], opponents: [2, 3], others: [1, 2, 3] };

export const seatsOf = (target, player) => SEATS[target].map((seat) => (seat + 2 * player) % 4);
export const anyTarget = fc.constantFrom(...Object.keys(SEATS));
export const opposingTarget = fc.constantFrom('opponent', 'opposing-partner', 'opponents');
export const anyPlayer = fc.constantFrom(0, 1);

/** A Fighter's board without its setup, its passives or anything that modifies damage or Heals, and with ten copies of one card. */
export function scripted(
  { setup, firstForm, attackBonus, maxHp, armor, passives, counters = [], ...board },
  effects,
  more,
) {
  return storedFighter({
    ...board,
    ...more,
    counters: counters.map(({ absorbsLoss, ...counter }) => counter),
    cards: [{ id: 'script', name: 'Script', copies: 10, starting: true, effects }],
  });
}

/** Four Fighters, each in any form, on any space above KO, with Power from 0 to 5. */
export function corners(roster) {
  const pieces = fc.noBias(fc.tuple(fc.nat(99), fc.nat(999), fc.nat(5)));
  return fc.tuple(roster(4), fc.tuple(pieces, pieces, pieces, pieces)).map(([fighters, all]) =>
    fighters.map((fighter, seat) => {
      const [shape, space, power] = all[seat];
      const form = fighter.forms?.[shape % fighter.forms.length].id;
      const track = trackOf(fighter, form);
      return { fighter, form, track, hp: 1 + (space % track.max), power };
    }),
  );
}

/**
 * Plays `own` for `player` against `other`. A corner may be given an `armor`. `again()` on the outcome plays the same
 * cards in the next turn.
 */
export function stage(start, player, own, other) {
  const [a, b, c, d] = start.map(({ fighter, form, hp, power, armor }, seat) => ({
    fighter: scripted(fighter, seat === 2 * player ? own : other, armor && { armor }),
    hp,
    power,
    ...(form && { form }),
  }));
  const cards = [a, c].map(({ fighter }) => fighter.cards[0].id);
  const play = (position, answers = []) => {
    const outcome = resolveTurn(position, { cards, answers });
    if (outcome.needs) return play(position, [...answers, outcome.needs.options[0]]);
    return { ...accepted(outcome), again: () => play(outcome.position) };
  };
  const teams = [
    [a, b],
    [c, d],
  ];
  const created = createPosition({ teams });
  // No game reaches a space that lies past an icon which changes the form, so such a start is drawn again.
  fc.pre(!created.error?.message.includes('an icon would have'));
  return play(accepted(created).position);
}

/** The events of a turn up to its first icon. Later events depend on each board's own rules. */
export function beforeIcons({ events }) {
  const icon = events.findIndex(({ type }) => type === 'icon-fired');
  return icon < 0 ? events : events.slice(0, icon);
}

/** Asserts that each marker moved once, by its seat's net amount. Returns whether no icon fired afterwards. */
export function expectMoves(start, outcome, nets) {
  const ends = start.map(({ track, hp }, seat) => destination(track, hp, nets[seat]));
  const moves = beforeIcons(outcome).filter(({ type, from, to }) => type === 'marker-moved' && from !== to);
  start.forEach(({ fighter: { id }, hp }, seat) => {
    const spaces = moves.filter(({ fighter }) => fighter === id).map(({ to }) => to);
    expect(spaces, `the moves of ${id}`).toEqual(ends[seat] === hp ? [] : [ends[seat]]);
  });
  if (start.some(({ track, hp }, seat) => meetsIcon(track, hp, ends[seat]))) return false;
  expect(outcome.fighters.flat().map(({ hp }) => hp)).toEqual(ends.map((end) => Math.max(0, end)));
  return true;
}
