// Finds the cards that a play names in the actor's view.
import { quote } from '../../core/text.js';
import {
  described,
  livesInExtraDeck,
  type BattlePosition,
  type CardFace,
  type CardRef,
  type Zone,
} from '../model/card.js';
import { MAX_CARDS } from '../model/rules.js';
import { SEATS, TEAMS, type Seat } from '../model/seats.js';
import type { CardView, MonsterView, VisibleDuel } from '../model/view.js';
import { needLiving } from './players.js';
import { refuse } from './refuse.js';

/** A card that a play names. One that the view does not show has no id, and an empty face unless it is described. */
export interface Found extends Pick<CardView, 'zone' | 'seat' | 'faceUp' | 'token' | 'monster'> {
  readonly id: string | null;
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

export function findCard(view: VisibleDuel, player: Seat, ref: CardRef, details?: CardFace): Found {
  const unseen = (zone: Zone, seat: Seat, face: CardFace): Found => {
    needLiving(view, seat);
    return { id: null, zone, seat, face: described(face, details), faceUp: false, token: false, monster: null };
  };
  if (typeof ref === 'string') {
    const card = visibleCards(view).find(({ id }) => id === ref);
    if (!card) {
      refuse(
        'invalid-card',
        `No card in ${player}'s view has the id ${quote(ref)}. A card's id changes when it moves.`,
        { reason: 'unknown-card' },
      );
    }
    return { ...card, face: described(card.face ?? {}, details) };
  }
  if ('top' in ref || 'random' in ref) {
    const [zone, seat] = 'top' in ref ? (['deck', ref.top] as const) : (['hand', ref.random] as const);
    if (!view.hasDecks)
      refuse('invalid-card', 'This duel has no decks; describe the card instead.', { reason: 'no-decks' });
    if (view.players[seat][zone].count === 0)
      refuse('invalid-card', `${seat}'s ${zone} is empty.`, { reason: 'empty-pile', seat, zone });
    return unseen(zone, seat, {});
  }
  if (view.hasDecks) {
    refuse('invalid-card', 'This duel has decks; name the card by its id, and describe it in details.', {
      reason: 'card-not-dealt',
    });
  }
  if (visibleCards(view).length >= MAX_CARDS)
    refuse('invalid-card', `A duel can hold at most ${MAX_CARDS} cards.`, { reason: 'too-many-cards', max: MAX_CARDS });
  return unseen(livesInExtraDeck(ref) ? 'extra-deck' : 'hand', ref.owner ?? player, ref);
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

export function needPossiblePosition({ face, token }: Found, position: BattlePosition | undefined): void {
  if (token && position === 'set')
    refuse('invalid-card', 'A Token cannot be face-down.', { reason: 'face-down-token' });
  if (face.kind === 'link-monster' && position && position !== 'attack') {
    refuse('invalid-card', 'A Link Monster can only be in Attack Position.', { reason: 'link-position', card: face });
  }
}
