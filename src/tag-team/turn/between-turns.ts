// Setup, boards' choices and Instant Bonuses: no cards are revealed, but markers move and icons fire as in a turn.
import type { Result } from '../board/board.js';
import { cardAt, ownerOf, type CardNumber } from '../board/cards.js';
import { idOf, type Ring } from '../board/ring.js';
import { SEATS, type Seat } from '../board/seats.js';
import { newTurn, sideOf, type Turn } from './context.js';
import { declare } from './declare.js';
import { enterForm } from './forms.js';
import { judgeOutcome } from './outcome.js';
import type { Script } from './script.js';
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
  const turn = newTurn(ring);
  for (const seat of SEATS) declareFor(turn, seat, 'board', kits[seat]!.setup);
  return finish(turn);
}

export function enterForms(ring: Ring, choices: readonly FormChoice[]): Result | null {
  const turn = newTurn(ring);
  for (const { seat, form } of choices) enterForm(turn, seat, form, { type: 'board', fighter: idOf(ring, seat) });
  return finish(turn);
}

export function applyBonuses(ring: Ring, inserted: readonly CardNumber[]): Result | null {
  let turn: Turn | undefined;
  for (let i = 0; i < inserted.length; i++) {
    const card = inserted[i]!;
    const { bonus } = cardAt(ring.lineup, card);
    if (bonus.length === 0) continue;
    turn ??= newTurn(ring);
    ring.log?.push({ type: 'bonus-announced', fighter: idOf(ring, ownerOf(card)) });
    declareFor(turn, ownerOf(card), 'bonus', bonus);
  }
  return turn ? finish(turn) : null;
}

function declareFor(turn: Turn, seat: Seat, type: 'board' | 'bonus', script: Script): void {
  const { ring } = turn;
  declare(
    turn,
    { seat, side: sideOf(turn, seat), cause: { type, fighter: idOf(ring, seat) }, reads: ring.corners, card: null },
    script,
  );
}

function finish(turn: Turn): Result | null {
  settle(turn);
  resolveLast(turn);
  return judgeOutcome(turn);
}
