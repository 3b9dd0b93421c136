// Steps 4 and 5, repeated until nothing is left to move.
import { counterOf } from '../board/kit.js';
import { idOf } from '../board/ring.js';
import { plant } from './bags.js';
import { isEndless, type Change, type PassedIcon, type Turn } from './context.js';
import { countOf, moveCounter } from './counters.js';
import { declare, unleash } from './declare.js';
import { enterForm, enterNextForm, retireForm } from './forms.js';
import { moveHealthMarkers, placeMarker } from './health.js';
import { changePower } from './power.js';
import { EMPTY } from './queue.js';
import { react } from './react.js';
import { moveTokens, placeToken, returnTokens } from './tokens.js';

/** Carries out all that has been declared, and all that follows from it. */
export function settle(turn: Turn): void {
  while (!isEndless(turn)) {
    if (turn.attacks.length + turn.healthChanges.length + turn.changes.length + turn.icons.length > 0) move(turn);
    else if (turn.sides[0].unleashes.length + turn.sides[1].unleashes.length > 0) unleashNext(turn);
    else return;
  }
}

function move(turn: Turn): void {
  if (--turn.movesLeft < 0) return;
  react(turn);

  // Step 4. Power, counters and tokens change first.
  const { changes } = turn;
  if (changes.length > 0) {
    turn.changes = EMPTY;
    changePower(turn, changes);
    for (const change of changes) changePiece(turn, change);
  }
  // What an immediate icon does joins this move, so the Health markers wait for it.
  const { immediateIcons } = turn;
  if (immediateIcons.length > 0) {
    turn.immediateIcons = EMPTY;
    fireIcons(turn, immediateIcons);
    turn.movesLeft++;
    return;
  }
  moveHealthMarkers(turn);

  // Step 5.
  const { icons } = turn;
  if (icons.length === 0) return;
  turn.icons = EMPTY;
  fireIcons(turn, icons);
}

/** Only their owner's effects touch these pieces, so the order between the players cannot matter. */
function changePiece(turn: Turn, { effect, source, seat, amount }: Change): void {
  const { ring } = turn;
  switch (effect.type) {
    case 'gain-counter':
      moveCounter(turn, source, effect.counter, amount);
      break;
    case 'lose-counter':
      moveCounter(turn, source, effect.counter, -amount);
      break;
    case 'set-counter': {
      const { max } = counterOf(ring.lineup.kits[seat]!, effect.counter)!;
      moveCounter(turn, source, effect.counter, Math.min(amount, max) - countOf(ring, seat, effect.counter));
      break;
    }
    case 'place-token':
      placeToken(ring, source, effect.token, seat);
      break;
    case 'move-token':
      moveTokens(ring, source, effect.token, seat);
      break;
    case 'return-tokens':
      returnTokens(ring, source, effect.token, seat);
      break;
    case 'plant':
      plant(ring, source, effect.bag);
      break;
    case 'change-form':
      enterForm(turn, seat, effect.form, source.cause);
      break;
    case 'next-form':
      enterNextForm(turn, seat, source.cause);
      break;
    case 'retire-form':
      retireForm(turn, seat, source.cause);
      break;
    case 'set-hp':
      placeMarker(ring, seat, amount, source.cause);
      break;
    case 'knock-out':
      ring.corners[seat]!.knockedOut = true;
      break;
    default: // Power has changed already.
  }
}

function fireIcons(turn: Turn, icons: readonly PassedIcon[]): void {
  const { ring } = turn;
  for (const { seat, counter, space, effects } of icons) {
    const fighter = idOf(ring, seat);
    ring.log?.push({ type: 'icon-fired', fighter, counter, space });
    declare(turn, { seat, cause: { type: 'icon', fighter, counter, space }, reads: ring.corners, card: null }, effects);
  }
}

/** Each side's first waiting token is unleashed, together. */
function unleashNext(turn: Turn): void {
  for (const side of turn.sides) {
    if (side.unleashes.length === 0) continue;
    const next = side.unleashes[0]!;
    side.unleashes = side.unleashes.slice(1);
    unleash(turn, next.source, next.bag);
  }
}
