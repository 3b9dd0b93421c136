// Where the card is that a play names without an id. The judge and the table both ask here, so they agree.
import type { Corrections } from '../corrections.js';
import { livesInExtraDeck, type CardFace, type CardRef, type NewCard, type Zone } from './card.js';
import { described } from './description.js';
import type { Seat } from './seats.js';

/** A card that is picked from a pile, unseen. */
export type BlindPick = Extract<CardRef, { top: Seat } | { bottom: Seat } | { random: Seat }>;

export const isBlindPick = (ref: CardRef): ref is BlindPick =>
  typeof ref !== 'string' && ('top' in ref || 'bottom' in ref || 'random' in ref);

export function pileOfPick(pick: BlindPick): { zone: 'deck' | 'hand' | 'extra-deck'; seat: Seat } {
  if ('random' in pick) return { zone: pick.from ?? 'hand', seat: pick.random };
  return { zone: 'deck', seat: 'top' in pick ? pick.top : pick.bottom };
}

/** Where a card that is first mentioned was. `usual` is where the play takes its cards from. */
export function sourceOf(
  card: NewCard,
  details: CardFace | undefined,
  usual: Zone,
  { sourceByPlay }: Corrections,
): Zone {
  if (card.from) return card.from;
  if (!sourceByPlay) return livesInExtraDeck(card) ? 'extra-deck' : 'hand';
  return livesInExtraDeck(described(card, details)) ? 'extra-deck' : usual;
}
