// Setup, boards' choices and Instant Bonuses: no cards are revealed, but markers move and icons fire as in a turn.
import type { Pair, Result } from '../board/board.js';
import { cardOf } from '../board/lineup.js';
import { idOf, type Ring } from '../board/ring.js';
import { firstSeatOf, playerOf, SEATS, type Seat } from '../board/seats.js';
import type { CardId } from '../fighter/fighter.js';
import { newSide, newTurn, type Script, type Turn } from './context.js';
import { declare } from './declare.js';
import { enterForm } from './forms.js';
import { judgeOutcome } from './outcome.js';
import { settle } from './settle.js';
import { resolveLast } from './turn.js';

export interface FormChoice {
  readonly seat: Seat;
  readonly form: string;
}

/** Each board's own setup, after the forms that chance has decided are entered. */
export function setUpBoards(ring: Ring, drawn: readonly FormChoice[]): Result | null {
  const result = drawn.length > 0 ? enterForms(ring, drawn) : null;
  const { kits } = ring.lineup;
  if (result || kits.every(({ setup }) => setup.length === 0)) return result;
  const turn = begin(ring);
  for (const seat of SEATS) declareFor(turn, seat, 'board', kits[seat]!.setup);
  return finish(turn);
}

export function enterForms(ring: Ring, choices: readonly FormChoice[]): Result | null {
  const turn = begin(ring);
  for (const { seat, form } of choices) enterForm(turn, seat, form, { type: 'board', fighter: idOf(ring, seat) });
  return finish(turn);
}

export function applyBonuses(ring: Ring, inserted: Pair<CardId | null>): Result | null {
  let turn: Turn | undefined;
  for (const seat of ring.lineup.seatsWithBonuses) {
    const id = inserted[playerOf(seat)];
    const bonus = id === null ? undefined : cardOf(ring.lineup, seat, id)?.bonus;
    if (!bonus?.length) continue;
    turn ??= begin(ring);
    ring.log?.push({ type: 'bonus-announced', fighter: idOf(ring, seat) });
    declareFor(turn, seat, 'bonus', bonus);
  }
  return turn ? finish(turn) : null;
}

/** Nobody is Active between turns, so each team's first Fighter stands in as the Opponent. */
function begin(ring: Ring): Turn {
  return newTurn(ring, newSide(firstSeatOf(0), false), newSide(firstSeatOf(1), false));
}

function declareFor(turn: Turn, seat: Seat, type: 'board' | 'bonus', script: Script): void {
  const { ring } = turn;
  declare(turn, { seat, cause: { type, fighter: idOf(ring, seat) }, reads: ring.corners, card: null }, script);
}

function finish(turn: Turn): Result | null {
  settle(turn);
  resolveLast(turn);
  return judgeOutcome(turn);
}
