import { restack } from '../field/decks.js';
import { stopShowing } from '../field/showing.js';
import { newId, pileOf } from '../field/zones.js';
import type { Table } from '../model/duel.js';
import type { Seat } from '../model/seats.js';
import { eliminate } from './life.js';

/** A player who cannot draw them all draws none, and is eliminated. Without decks the table draws for itself. */
export function drawCards(table: Table, player: Seat, count: number): void {
  const { duel } = table;
  const drawn = pileOf(duel, 'deck', player).slice(-count).reverse();
  if (table.terms.hasDecks && drawn.length < count) {
    eliminate(table, player, 'deck-out');
    return;
  }
  restack(
    table,
    drawn,
    drawn.map((card) => ({ ...card, id: newId(duel), zone: 'hand', faceUp: false })),
  );
  stopShowing(duel, { seat: player, zone: 'hand' });
  table.log?.push({ type: 'drew', player, count });
}
