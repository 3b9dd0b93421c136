// A turn, by the seven steps of the rules. No outcome depends on which player is listed first.
import type { Pair, Result } from '../board/board.js';
import { passivesOn } from '../effects/passives.js';
import type { Table } from '../table/table.js';
import { isEndless, type Fight, type Turn } from '../table/turn.js';
import { repeatCard, reveal, type Revealed } from './1-reveal.js';
import { cancel } from './2-cancel.js';
import { declareCards } from './3-declare.js';
import { resolveAfterwards, resolveLast, resolveTurnEnd } from './6-afterwards.js';
import { endTurn, removesCards } from './7-end.js';
import { settleCards } from './settle.js';

export interface TurnResult {
  readonly result: Result | null;
  /** Whether the two cards leave the game. */
  readonly removesCards: boolean;
}

export function playTurn(table: Table, fight: Fight): TurnResult {
  const { turn, revealed, doubled, shown } = reveal(table, fight);
  if (table.hasPassives) turn.declared.passives = passivesOn(turn, 'attacked');
  const uncancelled = cancel(revealed);
  resolve(turn, uncancelled);
  if ((doubled[0] || doubled[1]) && !isEndless(turn)) {
    resolve(turn, repeated(uncancelled, doubled));
  }
  if (table.hasPassives) resolveTurnEnd(turn);
  return { result: endTurn(turn, shown), removesCards: removesCards(turn) };
}

const repeated = (cards: readonly Revealed[], doubled: Pair<boolean>): Revealed[] =>
  cards.filter(({ you }) => doubled[you.player]).map(repeatCard);

/** Steps 3 to 6, which a doubled card goes through again. */
function resolve(turn: Turn, cards: readonly Revealed[]): void {
  declareCards(turn, cards);
  settleCards(turn.table, turn);
  resolveAfterwards(turn);
  resolveLast(turn);
}
