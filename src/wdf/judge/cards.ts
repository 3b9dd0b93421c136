// Finds the cards and zones that a play names in the actor's view. A card play makes many such checks in a row, so they
// throw, and `judgeCardPlay` turns what they throw into a refusal.
import { RulesError } from '../../core/result.js';
import { quote } from '../../core/text.js';
import type { WdfErrorCode } from '../actions/actions.js';
import type { CardRef } from '../actions/card-plays.js';
import { MAX_CARDS } from '../duel/rules.js';
import { SEATS, teamOf, TEAMS, type Seat } from '../duel/seats.js';
import { described, livesInExtraDeck, type CardFace, type Slot, type Zone } from '../field/card.js';
import type { CardView, MonsterView, WdfView } from '../game/view-types.js';
import { needLiving, type Refused } from './refused.js';

/** A card that a play names. One that the view does not show has no id, and an empty face unless it is described. */
export interface Found extends Pick<CardView, 'zone' | 'seat' | 'faceUp' | 'token' | 'monster'> {
  readonly id: string | null;
  readonly face: CardFace;
}

export function refuse(code: WdfErrorCode, message: string): never {
  throw new RulesError({ code, message });
}

export function insist(refusal: Refused | undefined): void {
  if (refusal) throw new RulesError(refusal.error);
}

export function monstersOf({ players }: WdfView, seat: Seat): CardView[] {
  return [...players[seat].monsters, players[seat].extraMonster].filter((card) => card !== null);
}

function visibleCards(view: WdfView): CardView[] {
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

export function findCard(view: WdfView, player: Seat, ref: CardRef, details?: CardFace): Found {
  const unseen = (zone: Zone, seat: Seat, face: CardFace): Found => {
    insist(needLiving(view, seat));
    return { id: null, zone, seat, face: described(face, details), faceUp: false, token: false, monster: null };
  };
  if (typeof ref === 'string') {
    const card = visibleCards(view).find(({ id }) => id === ref);
    if (!card)
      refuse(
        'invalid-card',
        `No card in ${player}'s view has the id ${quote(ref)}. A card's id changes when it moves.`,
      );
    return { ...card, face: described(card.face ?? {}, details) };
  }
  if ('top' in ref || 'random' in ref) {
    const [zone, seat] = 'top' in ref ? (['deck', ref.top] as const) : (['hand', ref.random] as const);
    if (!view.hasDecks) refuse('invalid-card', 'This duel has no decks; describe the card instead.');
    if (view.players[seat][zone].count === 0) refuse('invalid-card', `${seat}'s ${zone} is empty.`);
    return unseen(zone, seat, {});
  }
  if (view.hasDecks)
    refuse('invalid-card', 'This duel has decks; name the card by its id, and describe it in details.');
  if (visibleCards(view).length >= MAX_CARDS) refuse('invalid-card', `A duel can hold at most ${MAX_CARDS} cards.`);
  return unseen(livesInExtraDeck(ref) ? 'extra-deck' : 'hand', ref.owner ?? player, ref);
}

export function findMonster(
  view: WdfView,
  player: Seat,
  id: string,
  details?: CardFace,
): Found & { monster: MonsterView } {
  const card = findCard(view, player, id, details);
  const { monster } = card;
  return monster ? { ...card, monster } : refuse('invalid-card', `${quote(id)} is not a monster on the field.`);
}

/** The zone that was asked for, or the first free one. `leaving` are the cards that make way. */
export function findSlot(
  view: WdfView,
  zone: 'monster' | 'spell-trap',
  seat: Seat,
  wanted: Slot | undefined,
  leaving: readonly (string | null)[] = [],
): Slot {
  insist(needLiving(view, seat));
  const isFree = (card: CardView | null | undefined): boolean => !card || leaving.includes(card.id);
  const { monsters, extraMonster } = view.players[seat];
  const row = zone === 'monster' ? monsters : view.teams[teamOf(seat)].spellTraps;
  const name = zone === 'monster' ? `${seat}'s Monster Zones` : `team ${teamOf(seat)}'s Spell and Trap Zones`;

  if (wanted === undefined) {
    const free = row.findIndex(isFree);
    return free >= 0 ? free : refuse('invalid-zone', `All five of ${name} are taken.`);
  }
  if (wanted === (zone === 'monster' ? 'field' : 'extra')) refuse('invalid-zone', `"${wanted}" is not one of ${name}.`);
  if (wanted !== 'field' && !isFree(wanted === 'extra' ? extraMonster : row[wanted])) {
    refuse('invalid-zone', `Slot ${quote(wanted)} of ${name} is taken; name a free one, or leave it out.`);
  }
  return wanted;
}
