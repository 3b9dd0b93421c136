import type { Result } from '../board/board.js';
import { cardAt, ownerOf, startingCardOf, type CardNumber } from '../board/cards.js';
import type { ReadyCard } from '../board/kit.js';
import { copyCorners, isTurned, showBoard, type Ring } from '../board/ring.js';
import { playerOf } from '../board/seats.js';
import type { FlowEvent } from '../events.js';
import { isEndless, live, restart, type Side, type Source, type Turn } from './context.js';
import { declare } from './declare.js';
import { judgeOutcome } from './outcome.js';
import { EMPTY } from './queue.js';
import type { Script } from './script.js';
import { settle } from './settle.js';

type TurnStarted = Extract<FlowEvent, { type: 'turn-started' }>;

/** A revealed card. */
interface Played extends Source {
  readonly card: ReadyCard;
}

/** Plays one turn in place, by the seven steps of the rules. */
export function playTurn(
  turn: Turn,
  firstCard: CardNumber,
  secondCard: CardNumber,
  round: number,
  turnNumber: number,
): Result | null {
  const { ring } = turn;

  // Step 1: the start-of-turn board.
  restart(turn);
  const first = reveal(turn, turn.first, firstCard);
  const second = reveal(turn, turn.second, secondCard);
  const isFirstDoubled = ring.doubled[0];
  const isSecondDoubled = ring.doubled[1];
  ring.doubled[0] = ring.doubled[1] = false;
  const started: TurnStarted | null = ring.log && {
    type: 'turn-started',
    round,
    turn: turnNumber,
    cards: [first.card.id, second.card.id],
    starred: [turn.first.starred, turn.second.starred],
    turned: [isTurned(ring, first.seat, first.card), isTurned(ring, second.seat, second.card)],
    doubled: [isFirstDoubled, isSecondDoubled],
  };
  if (started) ring.log?.push(started);

  // Step 2: Cancel.
  const firstLeft = unlessCancelled(turn, first, second);
  const secondLeft = unlessCancelled(turn, second, first);

  // Steps 3 to 6 for both cards, then again for a doubled card.
  resolvePass(turn, firstLeft, secondLeft);
  if ((isFirstDoubled || isSecondDoubled) && !isEndless(turn)) {
    resolvePass(turn, isFirstDoubled ? again(turn, firstLeft) : null, isSecondDoubled ? again(turn, secondLeft) : null);
  }

  // Step 7: end of turn.
  if (started && turn.removesCards) ring.log?.push({ type: 'cards-removed', cards: started.cards });
  const result = judgeOutcome(turn);
  if (started) ring.log?.push(ended(ring, started));
  return result;
}

/** Makes the card's owner Active. */
function reveal(turn: Turn, side: Side, number: CardNumber): Played {
  const card = cardAt(turn.ring.lineup, number);
  const seat = ownerOf(number);
  side.active = seat;
  side.starred = number === startingCardOf(seat);
  return { seat, side, cause: card.cause, reads: turn.start, card };
}

function ended(ring: Ring, { round, turn, cards, starred, turned, doubled }: TurnStarted): FlowEvent {
  const fighters = showBoard(ring.lineup, ring.corners);
  return { type: 'turn-ended', round, turn, cards, starred, turned, doubled, fighters };
}

/** The second time, a card reads the board as the first pass left it. */
function again({ ring }: Turn, played: Played | null): Played | null {
  if (!played) return null;
  const { seat, side, cause, card } = played;
  ring.log?.push({ type: 'card-repeated', player: playerOf(seat), card: card.id });
  return { seat, side, cause, reads: copyCorners(ring.corners), card };
}

function resolvePass(turn: Turn, first: Played | null, second: Played | null): void {
  const { ring } = turn;

  // Step 3: declare.
  if (first) declare(turn, first, faceOf(ring, first));
  if (second) declare(turn, second, faceOf(ring, second));

  // The rest of step 3, then steps 4 and 5: react, move, and fire icons.
  settle(turn);

  // Step 6: afterwards, and then last.
  if (turn.first.afterwards.length + turn.second.afterwards.length > 0) resolveAfterwards(turn);
  if (turn.first.last.length + turn.second.last.length > 0) resolveLast(turn);
}

function resolveAfterwards(turn: Turn): void {
  declareAfterwards(turn, turn.first);
  declareAfterwards(turn, turn.second);
  settle(turn);
}

function declareAfterwards(turn: Turn, side: Side): void {
  const { afterwards } = side;
  side.afterwards = EMPTY;
  for (let i = 0; i < afterwards.length; i++) declare(turn, live(turn, afterwards[i]!.source), afterwards[i]!.script);
}

/** Effects marked "last" go one at a time: both players' first ones together, then their second. */
export function resolveLast(turn: Turn): void {
  while (turn.first.last.length + turn.second.last.length > 0 && !isEndless(turn)) {
    for (const side of [turn.first, turn.second]) {
      const next = side.last[0];
      side.last = side.last.slice(1);
      if (next) declare(turn, live(turn, next.source), next.script);
    }
    settle(turn);
  }
}

function unlessCancelled(turn: Turn, own: Played, other: Played): Played | null {
  if (!other.card.cancels?.(turn, other)) return own;
  turn.ring.log?.push({ type: 'card-cancelled', card: own.card.id, cause: other.cause });
  return null;
}

function faceOf(ring: Ring, { seat, card }: Played): Script {
  return isTurned(ring, seat, card) ? card.back! : card.front;
}
