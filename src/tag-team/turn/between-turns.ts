// Setup, boards' choices and Instant Bonuses: no cards are revealed, but markers move and icons fire as in a turn.
import type { Pair, Result } from '../board/board.js';
import type { Lineup } from '../board/lineup.js';
import { idOf, newCorner, type Corner, type Pieces, type Ring } from '../board/ring.js';
import { firstSeatOf, SEATS, type Seat } from '../board/seats.js';
import type { Effect } from '../fighter/effect.js';
import type { CardId } from '../fighter/fighter.js';
import { newSide, newTurn, type Turn } from './context.js';
import { declare } from './declare.js';
import { enterForm } from './forms.js';
import { judgeOutcome } from './outcome.js';
import { settle } from './settle.js';
import { resolveLast } from './turn.js';

export interface FormChoice {
  readonly seat: Seat;
  readonly form: string;
}

/** The pieces as printed on the boards. `bags` is by seat. */
export function layOutPieces({ kits, tokens }: Lineup, bags: readonly Corner['bags'][]): Pieces {
  const corners = kits.map((kit, seat) => newCorner(kit, bags[seat]!));
  for (const { owner, key, start } of tokens) {
    if (start) corners[owner]!.counters = { ...corners[owner]!.counters, [key]: start };
  }
  return { corners, doubled: [false, false] };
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
  for (const id of inserted) {
    const seated = id === null ? undefined : ring.lineup.cards.get(id);
    if (!seated?.card.bonus?.length) continue;
    turn ??= begin(ring);
    ring.log?.push({ type: 'bonus-announced', fighter: idOf(ring, seated.seat) });
    declareFor(turn, seated.seat, 'bonus', seated.card.bonus);
  }
  return turn ? finish(turn) : null;
}

/** Nobody is Active between turns, so each team's first Fighter stands in as the Opponent. */
function begin(ring: Ring): Turn {
  return newTurn(ring, newSide(firstSeatOf(0), false), newSide(firstSeatOf(1), false));
}

function declareFor(turn: Turn, seat: Seat, type: 'board' | 'bonus', effects: readonly Effect[] | undefined): void {
  const { ring } = turn;
  declare(turn, { seat, cause: { type, fighter: idOf(ring, seat) }, reads: ring.corners, card: null }, effects);
}

function finish(turn: Turn): Result | null {
  settle(turn);
  resolveLast(turn);
  return judgeOutcome(turn);
}
