import { findCard, findMonster } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { inEitherTurn } from '../checks/timing.js';
import { pieceOf, replace } from '../field/zones.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Equips a card to a monster. The Equip Card goes to the Graveyard when that monster leaves the field or is turned
 * face-down.
 *
 * @interface
 */
export type EquipAction = BaseAction<'equip'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The id of a face-up card in a Spell and Trap Zone. A card that is already equipped moves to the new monster. */
  readonly card: string;
  /** The id of a face-up monster on any field. */
  readonly to: string;
};

export const equip: Definition<EquipAction> = {
  fields: ({ byPlayer, id }) => ({ ...byPlayer, card: id, to: id }),
  reportable: inEitherTurn,
  judge(view, { player, card, to }) {
    const { zone, slot, faceUp } = findCard(view, player, card);
    if (zone !== 'spell-trap' || slot === 'field' || !faceUp) refuse('not-an-equip');
    if (!findMonster(view, player, to).faceUp) refuse('face-down-equip');
  },
  perform({ duel, log }, { card, to }) {
    const { face } = replace(duel, { ...pieceOf(duel, card), equippedTo: to });
    log?.push({ type: 'equipped', card, face, to: { card: to, face: pieceOf(duel, to).face } });
  },
};
