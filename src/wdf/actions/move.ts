import * as v from 'valibot';
import { choice } from '../../core/schema.js';
import { findCard, needPossiblePosition } from '../checks/cards.js';
import { needLiving } from '../checks/players.js';
import { refuse } from '../checks/refuse.js';
import { findMonsterSlot, findSpellTrapSlot, prefersExtraZone } from '../checks/slots.js';
import { inEitherTurn } from '../checks/timing.js';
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
    if (position && (to !== 'monster' || card.monster)) {
      refuse('invalid-zone', 'Only a monster that enters the field takes a position; see "change-position".', {
        reason: 'position-not-entering',
      });
    }
    if (action.faceUp === false && (to === 'monster' || to === 'graveyard')) {
      refuse(
        'invalid-zone',
        'The Graveyard is always face-up, and a monster enters face-down with the position "set".',
        { reason: 'face-down-arrival' },
      );
    }
    if (to === 'spell-trap') {
      if (card.token && action.faceUp === false)
        refuse('invalid-card', 'A Token cannot be face-down.', { reason: 'face-down-token' });
      return { slot: findSpellTrapSlot(view, seat, card, slot) };
    }
    if (to === 'monster') {
      needPossiblePosition(card, position);
      return {
        slot: findMonsterSlot(view, seat, slot, {
          from: card.zone,
          prefersExtra: prefersExtraZone(card),
          leaving: [card.id],
        }),
      };
    }
    const namesHand = to === 'hand' && action.byEffect;
    if (slot !== undefined || (action.seat && !namesHand)) {
      refuse('invalid-zone', "Off the field a card goes to its owner's pile; leave seat and slot out.", {
        reason: 'slot-off-field',
      });
    }
    if (action.seat) needLiving(view, action.seat);
    return undefined;
  },
  perform(table, { player, card, to: zone, seat, slot, faceUp, position, bottom }) {
    const piece = namedCard(table, player, card, undefined, usualSource(zone));
    const whose = isOnField({ zone }) ? (seat ?? player) : seat;
    put(table, piece, { zone, seat: whose, slot, faceUp, position, bottom }, 'effect');
  },
};

/** A card that is first mentioned on its way to the hand has been searched for. */
const usualSource = (to: Zone): Zone => (to === 'hand' ? 'deck' : 'hand');
