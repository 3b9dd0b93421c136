// Steps 4 and 5, repeated until nothing is left to move.
import { isEndless, sideOf, type PassedIcon, type Turn } from './context.js';
import { declare, unleash } from './declare.js';
import { moveHealthMarkers } from './health.js';
import { changePower } from './power.js';
import { EMPTY } from './queue.js';
import { noteAttackers, react } from './react.js';

/** Carries out all that has been declared, and all that follows from it. */
export function settle(turn: Turn): void {
  do {
    if (turn.isContested) react(turn);
  } while (!isEndless(turn) && (move(turn) || unleashNext(turn)));
}

/** Says whether any icon fired. */
function move(turn: Turn): boolean {
  const { first, second, changes } = turn;
  const queued = first.attacks.length + second.attacks.length + turn.powerChanges.length + changes.length;
  if (queued + turn.icons.length + turn.tallied === 0 || --turn.movesLeft < 0) return false;
  noteAttackers(turn);

  // Step 4. Power, counters and tokens change first.
  if (turn.powerChanges.length > 0) changePower(turn);
  if (changes.length > 0) {
    turn.changes = EMPTY;
    // Only their owner's effects touch these pieces, so the order between the players cannot matter.
    for (let i = 0; i < changes.length; i++) changes[i]!.make(turn, changes[i]!);
  }
  // What an immediate icon does joins this move, so the Health markers wait for it.
  const { immediateIcons } = turn;
  if (immediateIcons.length > 0) {
    turn.immediateIcons = EMPTY;
    turn.movesLeft++;
    fireIcons(turn, immediateIcons);
    return true;
  }
  moveHealthMarkers(turn);

  // Step 5.
  const { icons } = turn;
  if (icons.length === 0) return false;
  turn.icons = EMPTY;
  fireIcons(turn, icons);
  return true;
}

function fireIcons(turn: Turn, icons: readonly PassedIcon[]): void {
  const { ring } = turn;
  for (const { seat, icon } of icons) {
    const { cause, script } = icon;
    ring.log?.push({ type: 'icon-fired', fighter: cause.fighter, counter: cause.counter, space: cause.space });
    declare(turn, { seat, side: sideOf(turn, seat), cause, reads: ring.corners, card: null }, script);
  }
}

/** Each side's first waiting token is unleashed, together. Says whether there was any. */
function unleashNext(turn: Turn): boolean {
  if (turn.first.unleashes.length + turn.second.unleashes.length === 0) return false;
  for (const side of [turn.first, turn.second]) {
    const next = side.unleashes[0];
    side.unleashes = side.unleashes.slice(1);
    if (next) unleash(turn, next.source, next.bag);
  }
  return true;
}
