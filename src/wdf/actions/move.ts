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

/** An effect or cost moves a card between any zones. Off the field it goes to its owner's, or their team's. @interface */
export type MoveAction = BaseAction<'move'> & {
  /** Who plays. */
  readonly player: Seat;
  /** The card to move. */
  readonly card: CardRef;
  /** Fills in what the engine does not know of the card. It cannot contradict what is known. */
  readonly details?: CardFace;
  /**
   * Where it goes. An Extra Deck monster sent to the hand or Deck goes to the Extra Deck. So does a Pendulum Monster
   * that is sent from the field to the Graveyard, face-up.
   */
  readonly to: Exclude<Zone, 'material' | 'out'>;
  /**
   * On the field: whose zones. Default: its controller's for a monster that changes zones, and otherwise the player's.
   * With `byEffect`, also whose hand. Default: the owner's.
   */
  readonly seat?: Seat;
  /** On the field: which zone. Default: the first free one. */
  readonly slot?: Slot;
  /** For a monster that enters the field. Default: `attack`. */
  readonly position?: BattlePosition;
  /** When banished or in a Spell and Trap Zone (default: yes), or in the Extra Deck (default: no). */
  readonly faceUp?: boolean;
  /** It goes under the pile, not on top. */
  readonly bottom?: boolean;
  /** The effect overrules where a card goes: to another player's hand, or a Pendulum Monster to the Graveyard. */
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

/** A Token is never banished face-down, and the only Main Deck cards that enter the Extra Deck are Pendulum Monsters. */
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
