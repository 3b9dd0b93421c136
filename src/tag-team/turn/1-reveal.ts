// Step 1: both players simultaneously flip the top card of their Fight Deck. That card's Fighter is the Active Fighter,
// and the other is the Partner. The board at the start of the turn is recorded for effects to read.
import type { Pair } from '../board/board.js';
import type { TurnCards } from '../board/events.js';
import { countCard } from '../effects/counters.js';
import type { PreparedCard } from '../table/prepared.js';
import { showTurnStart } from '../table/show.js';
import { ownerOf, type Table } from '../table/table.js';
import { newTurn, snapshotOf, type Fight, type Side, type Source, type Turn } from '../table/turn.js';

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

export function reveal(table: Table, fight: Fight): Opening {
  const { turn: number, decks } = fight;
  const cards = [decks[0].fightDeck[number - 1]!, decks[1].fightDeck[number - 1]!] as const;
  const first = ownerOf(table, 0, cards[0]);
  const second = ownerOf(table, 1, cards[1]);
  const doubled = [table.doubled[0], table.doubled[1]] as const;
  table.doubled[0] = table.doubled[1] = false;

  const shown = table.log && showTurnStart(fight, [first, second], cards, doubled);
  if (shown) table.log?.push(shown);
  countCard(table, first, cards[0]);
  countCard(table, second, cards[1]);

  const turn = newTurn(table, fight, [first, second], cards);
  const revealed = [sourceOf(turn, turn.sides[0], cards[0]), sourceOf(turn, turn.sides[1], cards[1])] as const;
  return { turn, revealed, doubled, shown };
}

function sourceOf(turn: Turn, side: Side, card: PreparedCard, reads = turn.start): Revealed {
  return { turn, you: side.active, side, cause: card.cause, reads, card };
}

/** When a doubled card resolves again, it reads the board as its first resolution left it. */
export function repeatCard({ turn, you, side, card }: Revealed): Revealed {
  turn.log?.push({ type: 'card-repeated', player: you.player, card: card.id });
  return sourceOf(turn, side, card, snapshotOf(turn.table));
}
