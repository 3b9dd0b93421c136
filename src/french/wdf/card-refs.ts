// How a button names the card that its action refers to.
import type { CardFace, CardRef, Slot, WdfActionWords } from '../../wdf/index.js';
import { de, figure } from '../grammar.js';
import { cardName } from './cards.js';
import { teamOf, whose } from './people.js';
import { NAMED_SLOTS, placeName, zoneName } from './places.js';

export const inSlot = (slot: Slot | undefined): string =>
  slot === undefined ? '' : ` dans ${typeof slot === 'number' ? `la zone ${figure(slot + 1)}` : NAMED_SLOTS[slot]}`;

/** A card by its name, and by its place where the name is not enough. `details` only fill in what is unknown. */
export function named(ref: CardRef, words: WdfActionWords, details?: CardFace): string {
  if (typeof ref !== 'string') {
    if ('top' in ref) return `la carte du dessus du Deck ${whose(ref.top, words)}`;
    if ('bottom' in ref) return `la carte du dessous du Deck ${whose(ref.bottom, words)}`;
    if (!('random' in ref)) return cardName({ ...details, ...ref }, words);
    return `une carte au hasard ${de(placeName({ zone: ref.from ?? 'hand', seat: ref.random }, words))}`;
  }
  const card = words.find(ref);
  const face = { ...details, ...card?.face };
  if (!card || card.slot === null || !words.needsPlace(card)) return cardName(face, words);
  const name = cardName(face, words, card.token ? 'token' : card.monster ? 'monster' : 'card');
  const side = card.faceUp || words.card(face) !== undefined ? '' : ' face verso';
  // In brackets, so that it is not taken for the zone that the card goes to.
  return `${name}${side} ${whose(card.monster ? card.seat : teamOf(card.seat), words)} (${inSlot(card.slot).trim()})`;
}

/** The same card may be played from several piles. */
export function source(ref: CardRef, words: WdfActionWords): string {
  const card = typeof ref === 'string' ? words.find(ref) : undefined;
  return card?.slot === null ? ` depuis ${zoneName(card.zone)}` : '';
}
