// Step 1: the cards are revealed, and the start-of-turn board is noted for their effects to read.
import type { Pair } from '../board/board.js';
import type { FlowEvent, TurnCards } from '../board/events.js';
import { frozenFlags } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { isTurned, ownerOf, type Table } from '../table/table.js';
import { newTurn, snapshotOf, type Side, type Source, type Turn } from '../table/turn.js';

/** A revealed card, as the source of its effects. */
export interface Revealed extends Source {
  readonly card: PreparedCard;
}

interface Opening {
  readonly turn: Turn;
  readonly revealed: Pair<Revealed>;
  readonly doubled: Pair<boolean>;
  /** `null` while events are off. */
  readonly shown: TurnCards | null;
}

export function reveal(table: Table, cards: Pair<PreparedCard>, round: number, number: number): Opening {
  const turn = newTurn(table, [ownerOf(table, 0, cards[0]), ownerOf(table, 1, cards[1])], cards);
  const doubled = [table.doubled[0], table.doubled[1]] as const;
  const shown = turn.log && announce(turn, cards, round, number);
  table.doubled[0] = table.doubled[1] = false;
  const revealed = [sourceOf(turn, turn.sides[0], cards[0]), sourceOf(turn, turn.sides[1], cards[1])] as const;
  return { turn, revealed, doubled, shown };
}

function announce({ table, sides, log }: Turn, cards: Pair<PreparedCard>, round: number, number: number): TurnCards {
  const event: FlowEvent = {
    type: 'turn-started',
    round,
    turn: number,
    cards: Object.freeze([cards[0].id, cards[1].id] as const),
    starred: frozenFlags(cards[0].starred, cards[1].starred),
    turned: frozenFlags(isTurned(sides[0].active, cards[0]), isTurned(sides[1].active, cards[1])),
    doubled: frozenFlags(table.doubled[0], table.doubled[1]),
  };
  log?.push(event);
  return event;
}

function sourceOf(turn: Turn, side: Side, card: PreparedCard, reads = turn.start): Revealed {
  return { turn, you: side.active, side, cause: card.cause, reads, card };
}

/** The second time, a doubled card reads the board as the first time left it. */
export function again({ turn, you, side, card }: Revealed): Revealed {
  turn.log?.push({ type: 'card-repeated', player: you.player, card: card.id });
  return sourceOf(turn, side, card, snapshotOf(turn.table));
}
