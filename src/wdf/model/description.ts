// What a description of a card adds to what is known of it.
import type { Corrections } from '../corrections.js';
import { livesInExtraDeck, type CardFace, type Piece } from './card.js';

/** A description fills gaps. It overrules nothing that is known, and a kind that was only assumed is not known. */
export function described(face: CardFace, details: CardFace | undefined, kindAssumed = false): CardFace {
  if (!details) return face;
  const isLink = kindAssumed && details.kind === 'link-monster';
  return Object.freeze({ ...details, ...face, ...(isLink && { kind: details.kind }) });
}

/** The referee overrules what players have said, but not the deck list or the card data. */
export function corrected({ face, listed = {} }: Piece, details: CardFace): CardFace {
  const told = { ...face, ...details };
  const kept = leavesKindOpen(listed) ? { kind: livesInExtraDeck(told) ? told.kind : face.kind } : {};
  return Object.freeze({ ...told, ...listed, ...kept });
}

export const isKindAssumed = ({ face, listed = {} }: Piece, { linksWithoutCardData }: Corrections): boolean =>
  linksWithoutCardData && face.kind === 'extra-monster' && leavesKindOpen(listed);

/** A deck list says only that a card is in the Extra Deck. Card data, which always settles `pendulum`, says its kind. */
const leavesKindOpen = ({ kind, pendulum }: CardFace): boolean => kind === 'extra-monster' && pendulum === undefined;
