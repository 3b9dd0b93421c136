// Checks what a player says of a card against what is known of it and, on paper, against its owner's deck list.
import { overridable } from '../../core/overrides.js';
import { nearest } from '../../core/text.js';
import { livesInExtraDeck, type CardFace } from '../model/card.js';
import { finderFor } from '../model/deck-list.js';
import { described, findContradiction, leavesKindOpen } from '../model/naming.js';
import { teamOf, type Seat } from '../model/seats.js';
import { visibleCards, type ActorView, type CardView, type VisibleDuel } from '../model/view.js';
import { refuse } from './refusals.js';
import { isRefereeView } from './timing.js';

/** As much of a card as these checks read. */
type Known = Pick<CardView, 'zone' | 'seat' | 'owner' | 'faceUp' | 'token' | 'kindAssumed'> & {
  readonly face: CardFace;
};

/** Only its own team describes a hidden card, and a Token is always a monster. */
export const needValidDetails = /* @__PURE__ */ overridable((view: ActorView, player: Seat, card: Known): void => {
  needRightToDescribe(view, player, card);
  if (card.token) needTokenKind(card.face);
});

export function needRightToDescribe(view: VisibleDuel, player: Seat, { faceUp, seat }: Known): void {
  if (faceUp || teamOf(seat) === teamOf(player) || isRefereeView(view)) return;
  refuse('hidden-details', { team: teamOf(seat) });
}

/**
 * Without dealt decks, a player could otherwise put a card of their own invention face-down on the other team's side.
 */
export const needRightToPlaceFaceDown = /* @__PURE__ */ overridable(
  (view: ActorView, player: Seat, card: Known & { readonly id: string | null }, seat: Seat): void => {
    const isInvented = card.id === null && !view.hasDecks && Object.keys(card.face).length > 0;
    const wasPublic = card.zone === 'graveyard' || card.zone === 'banished' || card.zone === 'material';
    if (isInvented && !wasPublic && teamOf(seat) !== teamOf(player)) needRightToDescribe(view, player, card);
  },
);

export function needTokenKind({ kind = 'monster' }: CardFace = {}): void {
  if (kind !== 'monster') refuse('token-kind');
}

/** The known facts that a description is checked against. */
export interface Facts {
  readonly face: CardFace;
  /** Whether the face comes from a deck list and card data, which not even the referee overrules. */
  readonly isListed: boolean;
  /** Whether a deck list has the card in the Main Deck. */
  readonly isInMainDeck: boolean;
  readonly kindAssumed: boolean;
}

export const factsInList = (face: CardFace): Facts => ({
  face,
  isListed: true,
  isInMainDeck: !livesInExtraDeck(face),
  kindAssumed: leavesKindOpen(face),
});

/**
 * All that the view shows of a card. A dealt card is from the Main Deck unless it is known to be from the Extra Deck.
 */
export const factsInView = ({ hasDecks }: VisibleDuel, { face, zone, token, kindAssumed }: Known): Facts => ({
  face,
  isListed: false,
  isInMainDeck:
    hasDecks && !token && !livesInExtraDeck(face) && (zone !== 'extra-deck' || Object.keys(face).length > 0),
  kindAssumed: kindAssumed ?? false,
});

/** A description only adds to what has been stated, and to what the deck list and the card data say. */
export const needNoContradiction = /* @__PURE__ */ overridable(
  (_: ActorView, facts: Facts, details: CardFace): void => {
    const isWrongDeck = facts.isInMainDeck && livesInExtraDeck(details);
    const field = isWrongDeck ? 'kind' : findContradiction(facts.face, details, facts.kindAssumed);
    if (field)
      refuse(facts.isListed || isWrongDeck ? 'contradicts-list' : 'contradicts-known', { card: facts.face, field });
  },
);

export const isNamed = ({ name, passcode }: CardFace): boolean => name !== undefined || passcode !== undefined;

/** What its owner's list says of a card, if the duel is on paper, the view shows that list, and the card is in it. */
export function listedFaceOf({ players }: VisibleDuel, owner: Seat, face: CardFace): CardFace | undefined {
  const { deckList } = players[owner];
  return deckList ? finderFor(deckList)(face)?.face : undefined;
}

/** On paper, replaces a former name, or the passcode of another artwork, with the one in the owner's list. */
export function asListed(view: VisibleDuel, owner: Seat, face: CardFace): CardFace {
  const name = listedFaceOf(view, owner, { name: face.name })?.name;
  const passcode = listedFaceOf(view, owner, { passcode: face.passcode })?.passcode;
  return { ...face, ...(name !== undefined && { name }), ...(passcode !== undefined && { passcode }) };
}

/**
 * On paper, completes a named card from its owner's list. The view does not show the other team's lists, so their cards
 * are taken on trust. `id` is the card's own, if it is on the table already.
 */
export function withListedValues(view: ActorView, owner: Seat, face: CardFace, id: string | null): CardFace {
  const { deckList } = view.players[owner];
  if (!deckList || !isNamed(face)) return face;
  const find = finderFor(deckList);
  const listed = find(face);
  if (!listed) {
    const names = deckList.flatMap((each) => each.face.name ?? []);
    refuse('not-registered', { owner, card: face, nearest: (face.name && nearest(face.name, names)) ?? null });
  }
  const stated = asListed(view, owner, face);
  needNoContradiction(view, factsInList(listed.face), stated);

  const isCopy = (card: CardView): boolean =>
    card.id !== id && card.owner === owner && !card.token && card.face !== null && find(card.face) === listed;
  const { copies } = listed;
  if (visibleCards(view).filter(isCopy).length >= copies) refuse('no-copy-left', { owner, card: listed.face, copies });
  return described(listed.face, stated, leavesKindOpen(listed.face));
}
