// How a play names a card, and what its description adds to what is known. Judging and playing both use this file.
import { overridable, type HasOverrides } from '../../core/overrides.js';
import { looseKey, nameKey } from '../../decks/card.js';
import { livesInExtraDeck, type CardFace, type CardRef, type Piece } from './card.js';
import type { Seat } from './seats.js';

/** A card that is picked from a pile, unseen. */
export type BlindPick = Extract<CardRef, { top: Seat } | { bottom: Seat } | { random: Seat }>;

export const isBlindPick = (ref: CardRef): ref is BlindPick =>
  typeof ref !== 'string' && ('top' in ref || 'bottom' in ref || 'random' in ref);

export function pileOfPick(pick: BlindPick): { zone: 'deck' | 'hand' | 'extra-deck'; seat: Seat } {
  if ('random' in pick) return { zone: pick.from ?? 'hand', seat: pick.random };
  return { zone: 'deck', seat: 'top' in pick ? pick.top : pick.bottom };
}

/** The first value in `details` that differs from what is `known`. A name may be typed loosely. */
export function findContradiction(known: CardFace, details: CardFace, kindAssumed = false): keyof CardFace | undefined {
  return (Object.keys(details) as (keyof CardFace)[]).find((field) => {
    if (known[field] === undefined || known[field] === details[field]) return false;
    if (field === 'name') return !isSameName(known.name!, details.name!);
    return !(field === 'kind' && kindAssumed && details.kind === 'link-monster');
  });
}

export const isSameName = (one: string, other: string): boolean =>
  (looseKey(one) || nameKey(one)) === (looseKey(other) || nameKey(other));

/** A description only fills gaps. It cannot change a known value, but it can replace a kind that was only assumed. */
export function described(face: CardFace, details: CardFace | undefined, kindAssumed = false): CardFace {
  if (!details) return face;
  const isLink = kindAssumed && details.kind === 'link-monster';
  return { ...details, ...face, ...(isLink && { kind: details.kind }) };
}

/** The referee overrules what players have said, but not the deck list or the card data. */
export function corrected({ face, listed = {} }: Piece, details: CardFace): CardFace {
  const told = { ...face, ...details };
  const kind = leavesKindOpen(listed) ? { kind: livesInExtraDeck(told) ? told.kind : face.kind } : {};
  return { ...told, ...listed, ...kind };
}

/** Without card data, an Extra Deck card is assumed not to be a Link Monster until someone says that it is. */
export const isKindAssumed = /* @__PURE__ */ overridable(
  (_: HasOverrides, { face, listed }: Piece): boolean =>
    face.kind === 'extra-monster' && listed !== undefined && leavesKindOpen(listed),
);

/** A deck list says only that a card is in the Extra Deck. Card data gives its kind, and always sets `pendulum` too. */
export const leavesKindOpen = ({ kind, pendulum }: CardFace): boolean =>
  kind === 'extra-monster' && pendulum === undefined;
