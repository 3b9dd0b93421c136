import type { DeckCard, Pair, Player, Result } from '../board/board.js';
import type { SeatedCard } from '../board/lineup.js';
import { copyCorner, idOf, showBoard, type Corner, type Ring } from '../board/ring.js';
import { byPlayer, PLAYERS, rivalOf } from '../board/seats.js';
import type { TurnCards } from '../events.js';
import type { CardEffect } from '../fighter/effect.js';
import { isEndless, newSide, newTurn, type Source, type Turn } from './context.js';
import { declare } from './declare.js';
import { judgeOutcome } from './outcome.js';
import { react } from './react.js';
import { isTrue } from './read.js';
import { settle } from './settle.js';

export interface TurnOutcome {
  readonly result: Result | null;
  /** Whether both cards leave the game. */
  readonly removesCards: boolean;
}

/** By player: the card that resolves in a pass, if one does. */
type Playing = Pair<SeatedCard | null>;

/** Plays one turn in place, by the seven steps of the rules. */
export function playTurn(ring: Ring, revealed: Pair<DeckCard>, round: number, turnNumber: number): TurnOutcome {
  const cards = byPlayer((player) => ring.lineup.cards.get(revealed[player].id)!);
  const doubled = [ring.doubled[0], ring.doubled[1]] as const;
  ring.doubled[0] = ring.doubled[1] = false;
  const shown: TurnCards | null = ring.log && {
    round,
    turn: turnNumber,
    cards: byPlayer((player) => revealed[player].id),
    starred: byPlayer((player) => revealed[player].starred),
    turned: byPlayer((player) => isTurned(ring, cards[player])),
    doubled,
  };
  if (shown) ring.log?.push({ type: 'turn-started', ...shown });

  // Step 1: the start-of-turn board.
  const turn = newTurn(ring, newSide(cards[0].seat, revealed[0].starred), newSide(cards[1].seat, revealed[1].starred));

  // Step 2: Cancel.
  const playing = byPlayer((player) => (isCancelled(turn, cards, player) ? null : cards[player]));

  // Steps 3 to 6 for both cards, then again for a doubled card.
  resolvePass(turn, playing, turn.start);
  if (doubled[0] || doubled[1]) {
    const again = byPlayer((player) => (doubled[player] && !isEndless(turn) ? playing[player] : null));
    for (const player of PLAYERS) {
      if (again[player]) ring.log?.push({ type: 'card-repeated', player, card: revealed[player].id });
    }
    resolvePass(turn, again, ring.corners.map(copyCorner));
  }

  // Step 7: end of turn.
  const { removesCards } = turn;
  if (shown && removesCards) ring.log?.push({ type: 'cards-removed', cards: shown.cards });
  const result = judgeOutcome(turn);
  if (shown) ring.log?.push({ type: 'turn-ended', ...shown, fighters: showBoard(ring.lineup.fighters, ring.corners) });
  return { result, removesCards };
}

/** `board` is the board as the cards begin to resolve. */
function resolvePass(turn: Turn, playing: Playing, board: readonly Corner[]): void {
  // Step 3: declare.
  for (const card of playing) if (card) declare(turn, sourceOf(turn.ring, card, board), faceOf(turn.ring, card));
  react(turn);
  // From here on no condition on the cards is judged again.
  for (const side of turn.sides) side.reactions = [];

  // Steps 4 and 5: move, and fire icons.
  settle(turn);

  // Step 6: afterwards, and then last.
  for (const side of turn.sides) {
    for (const { source, effects } of side.afterwards.splice(0)) {
      declare(turn, { ...source, reads: turn.ring.corners }, effects);
    }
  }
  settle(turn);
  resolveLast(turn);
}

/** Effects marked "last" go one at a time: both players' first ones together, then their second. */
export function resolveLast(turn: Turn): void {
  while (turn.sides[0].last.length + turn.sides[1].last.length > 0 && !isEndless(turn)) {
    for (const side of turn.sides) {
      const next = side.last.shift();
      if (next) declare(turn, { ...next.source, reads: turn.ring.corners }, next.effects);
    }
    settle(turn);
  }
}

function isCancelled(turn: Turn, cards: Pair<SeatedCard>, player: Player): boolean {
  const other = cards[rivalOf(player)];
  const source = sourceOf(turn.ring, other, turn.start);
  if (!cancels(turn, source, faceOf(turn.ring, other))) return false;
  turn.ring.log?.push({ type: 'card-cancelled', card: cards[player].card.id, cause: source.cause });
  return true;
}

function cancels(turn: Turn, source: Source, effects: readonly CardEffect[] = []): boolean {
  return effects.some((effect) =>
    effect.type === 'when'
      ? cancels(turn, source, isTrue(turn, source, effect.condition) ? effect.effects : effect.otherwise)
      : effect.type === 'cancel',
  );
}

function sourceOf(ring: Ring, { seat, card }: SeatedCard, reads: readonly Corner[]): Source {
  return { seat, cause: { type: 'card', fighter: idOf(ring, seat), card: card.id }, reads, card: card.id };
}

const isTurned = (ring: Ring, { seat, card }: SeatedCard): boolean => ring.corners[seat]!.turned.includes(card.id);

function faceOf(ring: Ring, seated: SeatedCard): readonly CardEffect[] {
  const { turned, effects } = seated.card;
  return turned && isTurned(ring, seated) ? turned : effects;
}
