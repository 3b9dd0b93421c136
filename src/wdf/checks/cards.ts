// Finds the cards that a play names in the actor's view.
import { quote } from '../../core/text.js';
import { correctionsOf } from '../corrections.js';
import { isBlindPick, pileOfPick, sourceOf, type BlindPick } from '../model/card-ref.js';
import type { BattlePosition, CardFace, CardRef, NewCard, Zone } from '../model/card.js';
import { described } from '../model/description.js';
import { MAX_CARDS } from '../model/rules.js';
import { SEATS, teamOf, TEAMS, type Seat } from '../model/seats.js';
import type { CardView, MonsterView, VisibleDuel } from '../model/view.js';
import { needLiving } from './players.js';
import { refuse } from './refuse.js';
import { asReferee } from './timing.js';

/** A card that a play names. One that the view does not show has no id, and an empty face unless it is described. */
export interface Found extends Pick<
  CardView,
  'zone' | 'seat' | 'slot' | 'faceUp' | 'token' | 'monster' | 'kindAssumed'
> {
  readonly id: string | null;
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

/** `usual` is where the play takes a card from that it mentions for the first time. */
export function findCard(
  view: VisibleDuel,
  player: Seat,
  ref: CardRef,
  details?: CardFace,
  usual: Zone = 'hand',
): Found {
  if (typeof ref !== 'string' && !isBlindPick(ref)) return findNewCard(view, player, ref, details, usual);
  const card = typeof ref === 'string' ? findById(view, player, ref) : findPick(view, ref);
  const { hiddenDetailsByOwnTeam, detailsFitTheCard } = correctionsOf(view.rulesVersion);
  if (details && hiddenDetailsByOwnTeam) needRightToDescribe(view, player, card);
  const face = described(card.face, details, card.kindAssumed);
  if (card.token && detailsFitTheCard) needTokenKind(face);
  return { ...card, face };
}

function findById(view: VisibleDuel, player: Seat, id: string): Found {
  const card = visibleCards(view).find((each) => each.id === id);
  if (!card) {
    refuse('invalid-card', `No card in ${player}'s view has the id ${quote(id)}. A card's id changes when it moves.`, {
      reason: 'unknown-card',
    });
  }
  return { ...card, face: card.face ?? {} };
}

function findPick(view: VisibleDuel, pick: BlindPick): Found {
  const { zone, seat } = pileOfPick(pick);
  if (!view.hasDecks)
    refuse('invalid-card', 'This duel has no decks; describe the card instead.', { reason: 'no-decks' });
  const { count, cards } = view.players[seat][zone === 'extra-deck' ? 'extraDeck' : zone];
  if (count === 0) refuse('invalid-card', `${seat}'s ${zone} is empty.`, { reason: 'empty-pile', seat, zone });
  if ('random' in pick && cards.filter(({ faceUp }) => faceUp).length === count) {
    refuse('invalid-card', `${seat}'s ${zone} has no face-down card.`, { reason: 'none-face-down', seat });
  }
  return unseen(view, zone, seat, {});
}

function findNewCard(
  view: VisibleDuel,
  player: Seat,
  card: NewCard,
  details: CardFace | undefined,
  usual: Zone,
): Found {
  if (view.hasDecks) {
    refuse('invalid-card', 'This duel has decks; name the card by its id, and describe it in details.', {
      reason: 'card-not-dealt',
    });
  }
  if (visibleCards(view).length >= MAX_CARDS)
    refuse('invalid-card', `A duel can hold at most ${MAX_CARDS} cards.`, { reason: 'too-many-cards', max: MAX_CARDS });
  const zone = sourceOf(card, details, usual, correctionsOf(view.rulesVersion));
  return unseen(view, zone, card.owner ?? player, described(card, details));
}

function unseen(view: VisibleDuel, zone: Zone, seat: Seat, face: CardFace): Found {
  needLiving(view, seat);
  return { id: null, zone, seat, slot: null, face, faceUp: false, token: false, monster: null };
}

export function needRightToDescribe(view: VisibleDuel, player: Seat, { faceUp, seat }: Found): void {
  if (faceUp || teamOf(seat) === teamOf(player) || asReferee(view)) return;
  refuse('invalid-card', `Only team ${teamOf(seat)} can describe that card while it is hidden.`, {
    reason: 'hidden-details',
    team: teamOf(seat),
  });
}

/** Nobody chooses to play a card unseen, which would also get around what the card asks for. */
export function needChosenCard(view: VisibleDuel, ref: CardRef, byEffect: boolean | undefined): void {
  if (byEffect || !correctionsOf(view.rulesVersion).randomNeedsEffect) return;
  if (isBlindPick(ref) && pileOfPick(ref).zone === 'hand') {
    refuse('invalid-card', 'A random card from the hand is played only by an effect; add byEffect.', {
      reason: 'random-needs-effect',
    });
  }
}

export function findMonster(
  view: VisibleDuel,
  player: Seat,
  id: string,
  details?: CardFace,
): Found & { monster: MonsterView } {
  const card = findCard(view, player, id, details);
  const { monster } = card;
  return monster
    ? { ...card, monster }
    : refuse('invalid-card', `${quote(id)} is not a monster on the field.`, {
        reason: 'not-a-monster',
        card: card.face,
      });
}

export function needInHand({ zone, seat, face }: Found, player: Seat): void {
  if (zone !== 'hand' || seat !== player)
    refuse('invalid-card', `The card must be in ${player}'s own hand.`, { reason: 'not-in-hand', player, card: face });
}

export function needTokenKind({ kind = 'monster' }: CardFace = {}): void {
  if (kind !== 'monster') refuse('invalid-card', 'A Token\'s kind is "monster".', { reason: 'token-kind' });
}

export function needPossiblePosition({ face, token }: Found, position: BattlePosition | undefined): void {
  if (token && position === 'set')
    refuse('invalid-card', 'A Token cannot be face-down.', { reason: 'face-down-token' });
  if (face.kind === 'link-monster' && position && position !== 'attack') {
    refuse('invalid-card', 'A Link Monster can only be in Attack Position.', { reason: 'link-position', card: face });
  }
}
