import * as v from 'valibot';
import { overridable } from '../../core/overrides.js';
import { choice } from '../../core/schema.js';
import { findCard, needPossiblePosition, type Found } from '../checks/cards.js';
import { needRightToPlaceFaceDown } from '../checks/descriptions.js';
import { refuse } from '../checks/refusals.js';
import { findMonsterSlot, findSpellTrapSlot, prefersExtraZone } from '../checks/slots.js';
import { inEitherTurn, needLiving } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { leavesFieldAsPendulum, put, toGraveyard } from '../field/zones.js';
import {
  isOnField,
  livesInMainDeck,
  type BattlePosition,
  type CardFace,
  type CardRef,
  type Slot,
  type Zone,
} from '../model/card.js';
import type { Seat } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Moves a card from any zone to another, because of an effect or a cost. A card that goes to a zone off the field goes
 * to its owner's pile, or to the pile that the owner's team shares.
 *
 * @interface
 */
export type MoveAction = BaseAction<'move'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The card to move. */
  readonly card: CardRef;
  /** Values that the engine does not know yet for the card. They must not contradict the values that are known. */
  readonly details?: CardFace;
  /**
   * The zone that the card goes to. An Extra Deck monster that is sent to the hand or Deck goes to the Extra Deck
   * instead. A Pendulum Monster that is sent from the field to the Graveyard goes to the Extra Deck face-up.
   */
  readonly to: Exclude<Zone, 'material' | 'out'>;
  /**
   * For a move to the field, the player whose zones the card goes to. Default: the controller for a monster that
   * changes zones, and otherwise the acting player.
   *
   * For a move to the hand with `byEffect`, the player whose hand the card goes to. Default: the owner.
   */
  readonly seat?: Seat;
  /** For a move to the field, the zone that the card goes to. Default: the first free zone. */
  readonly slot?: Slot;
  /** The battle position of a monster that enters the field. Default: `attack`. */
  readonly position?: BattlePosition;
  /**
   * Whether the card arrives face-up. Default: `true` if the card is banished or goes to a Spell and Trap Zone, and
   * `false` if it goes to the Extra Deck.
   */
  readonly faceUp?: boolean;
  /** If `true`, the card goes to the bottom of the pile instead of the top. */
  readonly bottom?: boolean;
  /**
   * Set this if a card effect overrides the usual destination. A card may then go to another player's hand, and a
   * Pendulum Monster may go from the field to the Graveyard.
   */
  readonly byEffect?: boolean;
};

export const move: Definition<MoveAction> = {
  fields: ({ byPlayer, card, details, whose, slot, position, flag }) => ({
    ...byPlayer,
    card,
    details,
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
    const { player, to, slot, position, faceUp } = action;
    const card = findCard(view, player, action.card, action.details, usualSource(to));
    const { seat = card.monster && to === 'monster' ? card.seat : player } = action;
    if (position && (to !== 'monster' || card.monster)) refuse('position-not-entering');
    if (faceUp === false && (to === 'monster' || to === 'graveyard')) refuse('face-down-arrival');
    needPossiblePile(view, card, action);
    if (position === 'set' || (faceUp === false && (to === 'spell-trap' || to === 'banished'))) {
      needRightToPlaceFaceDown(view, player, card, to === 'banished' ? card.owner : seat);
    }
    if (to === 'spell-trap') {
      if (card.token && faceUp === false) refuse('face-down-token');
      return { ...card.naming, slot: findSpellTrapSlot(view, seat, card, slot) };
    }
    if (to === 'monster') {
      needPossiblePosition(card, position);
      const arrival = { from: card.zone, prefersExtra: prefersExtraZone(card), leaving: [card.id] };
      return { ...card.naming, seat, slot: findMonsterSlot(view, seat, slot, arrival) };
    }
    const namesHand = to === 'hand' && action.byEffect;
    if (slot !== undefined || (action.seat && !namesHand)) refuse('slot-off-field');
    if (action.seat) needLiving(view, action.seat);
    return card.naming;
  },
  perform(table, { player, card, details, to: zone, seat, slot, faceUp, position, bottom, byEffect }) {
    const piece = namedCard(table, player, card, details);
    if (zone === 'graveyard' && !byEffect && leavesFieldAsPendulum(piece)) {
      toGraveyard(table, piece, 'effect');
      return;
    }
    const whose = isOnField({ zone }) ? (seat ?? player) : seat;
    put(table, piece, { zone, seat: whose, slot, faceUp, position, bottom }, 'effect');
  },
};

/**
 * A Token is never banished face-down, and the only Main Deck cards that enter the Extra Deck are Pendulum Monsters.
 */
export const needPossiblePile = /* @__PURE__ */ overridable(
  (view: ActorView, { id, zone, face, token }: Found, { to, faceUp }: MoveAction): void => {
    if (token && to === 'banished' && faceUp === false) refuse('face-down-token');
    if (token || to !== 'extra-deck' || face.pendulum) return;
    const isPickedUnseen = id === null && view.hasDecks && zone !== 'extra-deck';
    if (isPickedUnseen || livesInMainDeck(face)) refuse('not-for-extra-deck', { card: face });
  },
);

/** A card that is first mentioned on its way to the hand has been searched for. */
const usualSource = (to: Zone): Zone => (to === 'hand' ? 'deck' : 'hand');
