import type { DeckCard, Pair, Player, Result } from '../board/board.js';
import type { Face, ReadyCard } from '../board/kit.js';
import { cardOf } from '../board/lineup.js';
import { copyCorners, showBoard, type Corner, type Ring } from '../board/ring.js';
import { firstSeatOf, PLAYERS, type Seat } from '../board/seats.js';
import type { FlowEvent } from '../events.js';
import type { CardId } from '../fighter/fighter.js';
import { isEndless, live, newSide, newTurn, type Source, type Turn } from './context.js';
import { declare } from './declare.js';
import { judgeOutcome } from './outcome.js';
import { EMPTY } from './queue.js';
import { settle } from './settle.js';

export interface TurnOutcome {
  readonly result: Result | null;
  /** Whether both cards leave the game. */
  readonly removesCards: boolean;
}

type TurnStarted = Extract<FlowEvent, { type: 'turn-started' }>;

interface SeatedCard {
  readonly seat: Seat;
  readonly card: ReadyCard;
}

/** By player: the card that resolves in a pass, if one does. */
type Playing = Pair<SeatedCard | null>;

/** Plays one turn in place, by the seven steps of the rules. */
export function playTurn(ring: Ring, revealed: Pair<DeckCard>, round: number, turnNumber: number): TurnOutcome {
  const cards = [seated(ring, 0, revealed[0].id), seated(ring, 1, revealed[1].id)] as const;
  const doubled = [ring.doubled[0], ring.doubled[1]] as const;
  ring.doubled[0] = ring.doubled[1] = false;
  const started: TurnStarted | null = ring.log && {
    type: 'turn-started',
    round,
    turn: turnNumber,
    cards: [revealed[0].id, revealed[1].id],
    starred: [revealed[0].starred, revealed[1].starred],
    turned: [isTurned(ring, cards[0]), isTurned(ring, cards[1])],
    doubled,
  };
  if (started) ring.log?.push(started);

  // Step 1: the start-of-turn board.
  const turn = newTurn(ring, newSide(cards[0].seat, revealed[0].starred), newSide(cards[1].seat, revealed[1].starred));

  // Step 2: Cancel.
  const playing = [unlessCancelled(turn, cards[0], cards[1]), unlessCancelled(turn, cards[1], cards[0])] as const;

  // Steps 3 to 6 for both cards, then again for a doubled card.
  resolvePass(turn, playing, turn.start);
  if ((doubled[0] || doubled[1]) && !isEndless(turn)) {
    repeat(turn, [doubled[0] ? playing[0] : null, doubled[1] ? playing[1] : null]);
  }

  // Step 7: end of turn.
  const { removesCards } = turn;
  if (started && removesCards) ring.log?.push({ type: 'cards-removed', cards: started.cards });
  const result = judgeOutcome(turn);
  if (started) ring.log?.push(ended(ring, started));
  return { result, removesCards };
}

function seated({ lineup }: Ring, player: Player, id: CardId): SeatedCard {
  const first = firstSeatOf(player);
  const card = cardOf(lineup, first, id);
  return { seat: card ? first : first + 1, card: card ?? cardOf(lineup, first + 1, id)! };
}

function ended(ring: Ring, { round, turn, cards, starred, turned, doubled }: TurnStarted): FlowEvent {
  return {
    type: 'turn-ended',
    round,
    turn,
    cards,
    starred,
    turned,
    doubled,
    fighters: showBoard(ring.lineup, ring.corners),
  };
}

function repeat(turn: Turn, playing: Playing): void {
  for (const player of PLAYERS) {
    const again = playing[player];
    if (again) turn.ring.log?.push({ type: 'card-repeated', player, card: again.card.id });
  }
  resolvePass(turn, playing, copyCorners(turn.ring.corners));
}

/** `board` is the board as the cards begin to resolve. */
function resolvePass(turn: Turn, playing: Playing, board: readonly Corner[]): void {
  const first = turn.sides[0];
  const second = turn.sides[1];

  // Step 3: declare.
  if (playing[0]) declare(turn, sourceOf(playing[0], board), faceOf(turn.ring, playing[0]).script);
  if (playing[1]) declare(turn, sourceOf(playing[1], board), faceOf(turn.ring, playing[1]).script);

  // The rest of step 3, then steps 4 and 5: react, move, and fire icons.
  settle(turn);

  // Step 6: afterwards, and then last.
  if (first.afterwards.length + second.afterwards.length > 0) resolveAfterwards(turn);
  resolveLast(turn);
}

function resolveAfterwards(turn: Turn): void {
  for (const side of turn.sides) {
    for (const { source, script } of side.afterwards) declare(turn, live(turn, source), script);
    side.afterwards = EMPTY;
  }
  settle(turn);
}

/** Effects marked "last" go one at a time: both players' first ones together, then their second. */
export function resolveLast(turn: Turn): void {
  while (turn.sides[0].last.length + turn.sides[1].last.length > 0 && !isEndless(turn)) {
    for (const side of turn.sides) {
      const next = side.last[0];
      side.last = side.last.slice(1);
      if (next) declare(turn, live(turn, next.source), next.script);
    }
    settle(turn);
  }
}

function unlessCancelled(turn: Turn, own: SeatedCard, other: SeatedCard): SeatedCard | null {
  if (!faceOf(turn.ring, other).cancels?.(turn, sourceOf(other, turn.start))) return own;
  turn.ring.log?.push({ type: 'card-cancelled', card: own.card.id, cause: other.card.cause });
  return null;
}

function sourceOf({ seat, card }: SeatedCard, reads: readonly Corner[]): Source {
  return { seat, cause: card.cause, reads, card };
}

const isTurned = (ring: Ring, { seat, card }: SeatedCard): boolean =>
  card.back !== null && ring.corners[seat]!.turned.includes(card.id);

function faceOf(ring: Ring, seated: SeatedCard): Face {
  return isTurned(ring, seated) ? seated.card.back! : seated.card.front;
}
