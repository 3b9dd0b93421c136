// Finds the cards that a play names in the actor's view.
import { overridable } from '../../core/overrides.js';
import {
  livesInExtraDeck,
  type BattlePosition,
  type CardFace,
  type CardRef,
  type NewCard,
  type Zone,
} from '../model/card.js';
import { described, isBlindPick, isSameName, pileOfPick, type BlindPick } from '../model/naming.js';
import { MAX_CARDS } from '../model/rules.js';
import { partnerOf, rivalOf, seatsOf, teamOf, type Seat } from '../model/seats.js';
import { visibleCards, type ActorView, type CardView, type MonsterView, type VisibleDuel } from '../model/view.js';
import {
  asListed,
  factsInView,
  isNamed,
  listedFaceOf,
  needNoContradiction,
  needValidDetails,
  withListedValues,
} from './descriptions.js';
import { refuse } from './refusals.js';
import { needLiving } from './timing.js';

/** A card that a play names. One that the view does not show has no id, and an empty face unless it is described. */
export interface Found extends Pick<
  CardView,
  'zone' | 'seat' | 'slot' | 'owner' | 'faceUp' | 'token' | 'monster' | 'kindAssumed'
> {
  readonly id: string | null;
  /** The play's fields as the history records them: with a new card's origin, and any values from a deck list. */
  readonly naming: { readonly card: CardRef; readonly details?: CardFace };
  readonly counters?: CardView['counters'];
  readonly listed?: CardFace;
  readonly equippedTo?: string | null;
  readonly face: CardFace;
}

/** Finds the card that a play names. `usual` is the default zone for a card that the duel has not seen before. */
export function findCard(view: ActorView, player: Seat, ref: CardRef, details?: CardFace, usual: Zone = 'hand'): Found {
  if (typeof ref !== 'string' && !isBlindPick(ref)) return findNewCard(view, player, ref, details, usual);
  const card = typeof ref === 'string' ? findById(view, ref) : findPick(view, ref);
  if (!details) return card;
  const told = described(card.face, details, card.kindAssumed);
  needValidDetails(view, player, { ...card, face: told });
  const known = { ...card, face: asListed(view, card.owner, card.face) };
  needNoContradiction(view, factsInView(view, known), asListed(view, card.owner, details));
  const face = isNamed(details) && !card.token ? withListedValues(view, card.owner, told, card.id) : told;
  return { ...card, face, naming: { card: ref, details: face === told ? details : face } };
}

function findById(view: VisibleDuel, id: string): Found {
  const card = visibleCards(view).find((each) => each.id === id);
  if (!card) refuse('unknown-card');
  return { ...card, naming: { card: id }, face: card.face ?? {} };
}

function findPick(view: ActorView, pick: BlindPick): Found {
  const { zone, seat } = pileOfPick(pick);
  if (!view.hasDecks) refuse('no-decks');
  const { count, cards } = view.players[seat][zone === 'extra-deck' ? 'extraDeck' : zone];
  if (count === 0) refuse('empty-pile', { seat, zone });
  if ('random' in pick && cards.filter(({ faceUp }) => faceUp).length === count) refuse('none-face-down', { seat });
  return unseen(view, pick, zone, seat, view.picked ?? {});
}

function findNewCard(view: ActorView, player: Seat, card: NewCard, details: CardFace | undefined, usual: Zone): Found {
  if (view.hasDecks) refuse('card-not-dealt');
  const { owner = player, from: stated, ...values } = card;
  const facts = { face: values, isListed: false, isInMainDeck: false, kindAssumed: false };
  if (details) needNoContradiction(view, facts, details);
  const told = described(values, details);
  const listed = listedFaceOf(view, owner, told);
  const from = stated ?? defaultSource(view, described(listed ?? {}, values), details, usual);

  const findLying = (face: CardFace): CardView | undefined =>
    findInOpenZone(view, player, { ...face, owner: card.owner, from });
  // A card that the other team named lies there as they typed it, which may differ from the list.
  const lying = (listed && findLying(listed)) ?? findLying(told);
  if (lying) {
    // Two artworks of a card have different passcodes, so a known passcode is not compared.
    const { passcode: _, ...rest } = told;
    return findCard(view, player, lying.id, lying.face!.passcode === undefined ? told : rest);
  }
  if (visibleCards(view).length >= MAX_CARDS) refuse('too-many-cards', { max: MAX_CARDS });
  const face = withListedValues(view, owner, told, null);
  return unseen(view, { ...card, ...(face !== told && face), from }, from, owner, face);
}

/**
 * A card that is named from the Graveyard, or another open zone, is the one of that name that lies there. If no owner
 * is named, the player's own copy comes first, then their partner's, and then the other team's.
 */
export const findInOpenZone = /* @__PURE__ */ overridable(
  (view: ActorView, player: Seat, { name, passcode, owner, from }: NewCard): CardView | undefined => {
    const isIt = ({ zone, face }: CardView): boolean =>
      zone === from &&
      ((passcode !== undefined && face?.passcode === passcode) ||
        (name !== undefined && face?.name !== undefined && isSameName(face.name, name)));
    const first = owner ?? player;
    const others = owner ? [] : seatsOf(rivalOf(teamOf(player)));
    const owners = from === 'extra-deck' ? [first] : [first, partnerOf(first), ...others];
    const copies = visibleCards(view).filter(isIt).reverse();
    return owners.flatMap((seat) => copies.filter((each) => each.owner === seat))[0];
  },
);

/** A card that is first mentioned comes from the Extra Deck if it belongs there, and otherwise from the usual place. */
export const defaultSource = /* @__PURE__ */ overridable(
  (_: ActorView, card: NewCard, details: CardFace | undefined, usual: Zone): Zone =>
    livesInExtraDeck(described(card, details)) ? 'extra-deck' : usual,
);

function unseen(view: VisibleDuel, ref: CardRef, zone: Zone, seat: Seat, face: CardFace): Found {
  needLiving(view, seat);
  return {
    id: null,
    naming: { card: ref },
    zone,
    seat,
    owner: seat,
    slot: null,
    face,
    faceUp: false,
    token: false,
    monster: null,
  };
}

/** Only an effect plays a random card from the hand. Otherwise a player could avoid a monster's Tributes that way. */
export const needChosenCard = /* @__PURE__ */ overridable((_: ActorView, ref: CardRef, byEffect?: boolean): void => {
  if (!byEffect && isBlindPick(ref) && pileOfPick(ref).zone === 'hand') refuse('random-needs-effect');
});

export function findMonster(
  view: ActorView,
  player: Seat,
  id: string,
  details?: CardFace,
): Found & { monster: MonsterView } {
  const card = findCard(view, player, id, details);
  const { monster } = card;
  return monster ? { ...card, monster } : refuse('not-a-monster', { card: card.face });
}

export function needInHand({ zone, seat, face }: Found, player: Seat): void {
  if (zone !== 'hand' || seat !== player) refuse('not-in-hand', { player, card: face });
}

export function needPossiblePosition({ face, token }: Found, position: BattlePosition | undefined): void {
  if (token && position === 'set') refuse('face-down-token');
  if (face.kind === 'link-monster' && position && position !== 'attack') refuse('link-position', { card: face });
}
