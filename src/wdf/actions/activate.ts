// The two plays that show a card to everyone.
import * as v from 'valibot';
import { findCard, needChosenCard, needPossiblePosition } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { findSlot, findSpellTrapSlot } from '../checks/slots.js';
import { inEitherTurn } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { publicIdOf, put, replace } from '../field/zones.js';
import {
  isMonster,
  isShared,
  placeOf,
  ZONES_IN_A_ROW,
  type CardFace,
  type CardRef,
  type Piece,
  type Slot,
} from '../model/card.js';
import type { Table } from '../model/duel.js';
import { teamOf, type Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Activates a card or its effect. A Spell or Trap in the hand is placed face-up, a Set Spell or Trap is turned over,
 * and any other card is shown and stays where it is. Use further actions to report what the effect does, and where the
 * card goes afterwards.
 *
 * @interface
 */
export type ActivateAction = BaseAction<'activate'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** One of the player's own cards, or a card in the team's shared zones. */
  readonly card: CardRef;
  /** Values that the engine does not know yet for the card. They must not contradict the values that are known. */
  readonly details?: CardFace;
  /** The zone that a card from the hand goes to, as for `set-card`. A Pendulum Monster goes in zone 0 or 4. */
  readonly slot?: Slot;
  /** Set this if a card effect causes the activation. The card may then be a random one from the hand. */
  readonly byEffect?: boolean;
};

export const activate: Definition<ActivateAction> = {
  fields: ({ byPlayer, card, details, slot, flag }) => ({
    ...byPlayer,
    card,
    details,
    slot: v.optional(slot),
    byEffect: flag,
  }),
  reportable: inEitherTurn,
  judge(view, { player, card, details, slot, byEffect }) {
    const found = findCard(view, player, card, details);
    const { naming, zone, seat, face } = found;
    if (isShared(found) ? teamOf(seat) !== teamOf(player) : seat !== player) refuse('not-own-card', { player });
    needChosenCard(view, card, byEffect);
    if (found.monster && !found.faceUp) refuse('face-down-activation');
    if (details?.kind) needPossiblePosition(found, found.monster?.position);
    if (zone === 'hand' && !isMonster(face)) return { ...naming, slot: findSpellTrapSlot(view, player, found, slot) };
    if (slot === undefined) return naming;

    if (zone !== 'hand') refuse('slot-not-from-hand');
    if (!face.pendulum || (slot !== 0 && slot !== ZONES_IN_A_ROW - 1)) refuse('pendulum-zone');
    return { ...naming, slot: findSlot(view, 'spell-trap', player, slot) };
  },
  perform(table, { player, card, details, slot }) {
    let piece = namedCard(table, player, card, details);
    if (slot !== undefined) {
      piece = put(table, piece, { zone: 'spell-trap', seat: player, slot }, 'activation');
    } else if (publicIdOf(table.duel, piece)) {
      piece = replace(table.duel, { ...piece, faceUp: piece.faceUp || piece.zone === 'spell-trap' });
    }
    announce(table, 'activated', player, piece);
  },
};

/** Shows a card to everyone because of an effect. The card stays where it is. @interface */
export type RevealAction = BaseAction<'reveal'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The card to show. */
  readonly card: CardRef;
  /** Values that the engine does not know yet for the card. They must not contradict the values that are known. */
  readonly details?: CardFace;
};

export const reveal: Definition<RevealAction> = {
  fields: ({ byPlayer, card, details }) => ({ ...byPlayer, card, details }),
  reportable: inEitherTurn,
  judge: (view, { player, card, details }) => findCard(view, player, card, details).naming,
  perform(table, { player, card, details }) {
    const piece = namedCard(table, player, card, details);
    if (publicIdOf(table.duel, piece)) replace(table.duel, piece);
    announce(table, 'revealed', player, piece);
  },
};

function announce(table: Table, type: 'activated' | 'revealed', player: Seat, piece: Piece): void {
  table.log?.push({
    type,
    player,
    card: publicIdOf(table.duel, piece),
    face: piece.face,
    at: placeOf(piece),
  });
}
