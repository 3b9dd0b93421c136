import type { Seat } from '../model/seats.js';
import type { VisibleDuel } from '../model/view.js';
import { refuse } from './refuse.js';

export function needLiving({ players }: VisibleDuel, seat: Seat): void {
  if (players[seat].eliminated)
    refuse('invalid-target', `${seat} has been eliminated; name a living player.`, { reason: 'seat-eliminated', seat });
}
