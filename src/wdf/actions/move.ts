import * as v from 'valibot';
import { choice } from '../../core/schema.js';
import { findCard, needPossiblePosition } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { findMonsterSlot, findSpellTrapSlot, prefersExtraZone } from '../checks/slots.js';
import { inEitherTurn, needLiving } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { put } from '../field/zones.js';
import { isOnField, type BattlePosition, type CardRef, type Slot, type Zone } from '../model/card.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/** An effect or cost moves a card between any zones. Off the field it goes to its owner's, or their team's. @interface */
export type MoveAction = BaseAction<'move'> & {
  /** Who plays. */
  readonly player: Seat;
  /** The card to move. */
  readonly card: CardRef;
  /** Where it goes. An Extra Deck monster sent to the hand or Deck goes to the Extra Deck. */
  readonly to: Exclude<Zone, 'material' | 'out'>;
  /** On the field: whose zones. Default: the player's. With `byEffect`, also whose hand. Default: the owner's. */
  readonly seat?: Seat;
  /** On the field: which zone. Default: the first free one. */
  readonly slot?: Slot;
  /** For a monster that enters the field. Default: `attack`. */
  readonly position?: BattlePosition;
  /** When banished or in a Spell and Trap Zone (default: yes), or in the Extra Deck (default: no). */
  readonly faceUp?: boolean;
  /** It goes under the pile, not on top. */
  readonly bottom?: boolean;
  /** The effect lifts the limit that a card goes only to its owner's hand. */
  readonly byEffect?: boolean;
};

export const move: Definition<MoveAction> = {
  fields: ({ byPlayer, card, whose, slot, position, flag }) => ({
    ...byPlayer,
    card,
    to: choice(['monster', 'spell-trap', 'graveyard', 'banished', 'hand', 'deck', 'extra-deck']),
    seat: whose,
    slot: v.optional(slot),
    position: v.optional(position),
    faceUp: flag,
    bottom: flag,
    byEffect: flag,
  }),
  reportable: inEitherTurn,
  judge(view, action) {
    const { player, to, seat = player, slot, position } = action;
    const card = findCard(view, player, action.card, undefined, usualSource(to));
    if (position && (to !== 'monster' || card.monster)) refuse('position-not-entering');
    if (action.faceUp === false && (to === 'monster' || to === 'graveyard')) refuse('face-down-arrival');
    if (to === 'spell-trap') {
      if (card.token && action.faceUp === false) refuse('face-down-token');
      return { card: card.ref, slot: findSpellTrapSlot(view, seat, card, slot) };
    }
    if (to === 'monster') {
      needPossiblePosition(card, position);
      const arrival = { from: card.zone, prefersExtra: prefersExtraZone(card), leaving: [card.id] };
      return { card: card.ref, slot: findMonsterSlot(view, seat, slot, arrival) };
    }
    const namesHand = to === 'hand' && action.byEffect;
    if (slot !== undefined || (action.seat && !namesHand)) refuse('slot-off-field');
    if (action.seat) needLiving(view, action.seat);
    return { card: card.ref };
  },
  perform(table, { player, card, to: zone, seat, slot, faceUp, position, bottom }) {
    const piece = namedCard(table, player, card);
    const whose = isOnField({ zone }) ? (seat ?? player) : seat;
    put(table, piece, { zone, seat: whose, slot, faceUp, position, bottom }, 'effect');
  },
};

/** A card that is first mentioned on its way to the hand has been searched for. */
const usualSource = (to: Zone): Zone => (to === 'hand' ? 'deck' : 'hand');
