// A hand or Extra Deck is shown until its cards change, or the phase does.
import type { Place } from '../model/card.js';
import type { Duel } from '../model/duel.js';
import { SEATS } from '../model/seats.js';

export function stopShowing({ players }: Duel, { seat, zone }: Pick<Place, 'seat' | 'zone'>): void {
  players[seat].shown = players[seat].shown.filter((each) => each !== zone);
}

export function stopAllShowing({ players }: Duel): void {
  for (const seat of SEATS) players[seat].shown = [];
}
