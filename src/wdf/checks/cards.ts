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
import { described, isBlindPick, pileOfPick, type BlindPick } from '../model/naming.js';
import { MAX_CARDS } from '../model/rules.js';
import { SEATS, teamOf, TEAMS, type Seat } from '../model/seats.js';
import type { ActorView, CardView, MonsterView, VisibleDuel } from '../model/view.js';
import { refuse } from './refusals.js';
import { isRefereeView, needLiving } from './timing.js';

/** A card that a play names. One that the view does not show has no id, and an empty face unless it is described. */
export interface Found extends Pick<
  CardView,
  'zone' | 'seat' | 'slot' | 'faceUp' | 'token' | 'monster' | 'kindAssumed'
> {
  readonly id: string | null;
  /** How the history names it. For a card that is first mentioned, this says where it came from. */
  readonly ref: CardRef;
  readonly counters?: CardView['counters'];
  readonly face: CardFace;
}

export function monstersOf({ players }: VisibleDuel, seat: Seat): CardView[] {
  return [...players[seat].monsters, players[seat].extraMonster].filter((card) => card !== null);
}

export function visibleCards(view: VisibleDuel): CardView[] {
  const cards: (CardView | null)[] = [];
  for (const seat of SEATS) {
    const { hand, deck, extraDeck } = view.players[seat];
    for (const card of monstersOf(view, seat)) cards.push(card, ...card.monster!.materials);
    cards.push(...hand.cards, ...deck.cards, ...extraDeck.cards);
  }
  for (const team of TEAMS) {
    const { spellTraps, fieldZone, graveyard, banished } = view.teams[team];
    cards.push(...spellTraps, fieldZone, ...graveyard, ...banished);
  }
  return cards.filter((card) => card !== null);
}

/** Finds the card that a play names. `usual` is the default zone for a card that the duel has not seen before. */
export function findCard(view: ActorView, player: Seat, ref: CardRef, details?: CardFace, usual: Zone = 'hand'): Found {
  if (typeof ref !== 'string' && !isBlindPick(ref)) return findNewCard(view, player, ref, details, usual);
  const card = typeof ref === 'string' ? findById(view, ref) : findPick(view, ref);
  if (!details) return card;
  const found = { ...card, face: described(card.face, details, card.kindAssumed) };
  needValidDetails(view, player, found);
  return found;
}

/** Only its own team describes a hidden card, and a Token is always a monster. */
export const needValidDetails = /* @__PURE__ */ overridable((view: ActorView, player: Seat, card: Found): void => {
  needRightToDescribe(view, player, card);
  if (card.token) needTokenKind(card.face);
});

function findById(view: VisibleDuel, id: string): Found {
  const card = visibleCards(view).find((each) => each.id === id);
  if (!card) refuse('unknown-card');
  return { ...card, ref: id, face: card.face ?? {} };
}

function findPick(view: VisibleDuel, pick: BlindPick): Found {
  const { zone, seat } = pileOfPick(pick);
  if (!view.hasDecks) refuse('no-decks');
  const { count, cards } = view.players[seat][zone === 'extra-deck' ? 'extraDeck' : zone];
  if (count === 0) refuse('empty-pile', { seat, zone });
  if ('random' in pick && cards.filter(({ faceUp }) => faceUp).length === count) refuse('none-face-down', { seat });
  return unseen(view, pick, zone, seat, {});
}

function findNewCard(view: ActorView, player: Seat, card: NewCard, details: CardFace | undefined, usual: Zone): Found {
  if (view.hasDecks) refuse('card-not-dealt');
  if (visibleCards(view).length >= MAX_CARDS) refuse('too-many-cards', { max: MAX_CARDS });
  const from = card.from ?? defaultSource(view, card, details, usual);
  return unseen(view, { ...card, from }, from, card.owner ?? player, described(card, details));
}

/** A card that is first mentioned comes from the Extra Deck if it belongs there, and otherwise from the usual place. */
export const defaultSource = /* @__PURE__ */ overridable(
  (_: ActorView, card: NewCard, details: CardFace | undefined, usual: Zone): Zone =>
    livesInExtraDeck(described(card, details)) ? 'extra-deck' : usual,
);

function unseen(view: VisibleDuel, ref: CardRef, zone: Zone, seat: Seat, face: CardFace): Found {
  needLiving(view, seat);
  return { id: null, ref, zone, seat, slot: null, face, faceUp: false, token: false, monster: null };
}

export function needRightToDescribe(view: VisibleDuel, player: Seat, { faceUp, seat }: Found): void {
  if (faceUp || teamOf(seat) === teamOf(player) || isRefereeView(view)) return;
  refuse('hidden-details', { team: teamOf(seat) });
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

export function needTokenKind({ kind = 'monster' }: CardFace = {}): void {
  if (kind !== 'monster') refuse('token-kind');
}

export function needPossiblePosition({ face, token }: Found, position: BattlePosition | undefined): void {
  if (token && position === 'set') refuse('face-down-token');
  if (face.kind === 'link-monster' && position && position !== 'attack') refuse('link-position', { card: face });
}
