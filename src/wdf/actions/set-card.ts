import * as v from 'valibot';
import { findCard, needChosenCard, needInHand } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { findSpellTrapSlot } from '../checks/slots.js';
import { inEitherTurn, needMainPhase, needOwnTurn } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { put } from '../field/zones.js';
import { isMonster, type CardFace, type CardRef, type Slot } from '../model/card.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/** Sets a Spell or Trap from the hand in the team's shared zones, in the team's own Main Phase. @interface */
export type SetCardAction = BaseAction<'set-card'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** A card in the player's hand. */
  readonly card: CardRef;
  /** Values that the engine does not know yet for the card. They must not contradict the values that are known. */
  readonly details?: CardFace;
  /** The zone that the card goes to. Default: `field` for a Field Spell, and otherwise the first free zone. */
  readonly slot?: Slot;
  /**
   * Set this if a card effect Sets the card. The play may then happen in any phase of either team's turn, and the card
   * may be a random one from the hand.
   */
  readonly byEffect?: boolean;
};

export const setCard: Definition<SetCardAction> = {
  fields: ({ byPlayer, card, details, slot, flag }) => ({
    ...byPlayer,
    card,
    details,
    slot: v.optional(slot),
    byEffect: flag,
  }),
  reportable: inEitherTurn,
  judge(view, { player, card, details, slot, byEffect }) {
    if (!byEffect) {
      needOwnTurn(view, player);
      needMainPhase(view);
    }
    const found = findCard(view, player, card, details);
    needInHand(found, player);
    needChosenCard(view, card, byEffect);
    if (isMonster(found.face)) refuse('monster-in-back-row', { card: found.face });
    return { ...found.naming, slot: findSpellTrapSlot(view, player, found, slot) };
  },
  perform(table, { player, card, details, slot }) {
    const piece = namedCard(table, player, card, details);
    put(table, piece, { zone: 'spell-trap', seat: player, slot, faceUp: false }, 'set');
  },
};
