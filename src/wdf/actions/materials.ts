import { findCard, findMonster } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { inEitherTurn } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { pieceOf, put, toGraveyard } from '../field/zones.js';
import type { CardFace, CardRef } from '../model/card.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/** Attaches a card to a monster as Xyz material. @interface */
export type AttachAction = BaseAction<'attach'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The card to attach. */
  readonly card: CardRef;
  /** Values that the engine does not know yet for the card. They must not contradict the values that are known. */
  readonly details?: CardFace;
  /** The monster's id. */
  readonly to: string;
};

export const attach: Definition<AttachAction> = {
  fields: ({ byPlayer, card, details, id }) => ({ ...byPlayer, card, details, to: id }),
  reportable: inEitherTurn,
  judge(view, { player, card, details, to }) {
    const { id, naming, token } = findCard(view, player, card, details);
    const host = findMonster(view, player, to);
    if (token || id === host.id) refuse('invalid-material');
    return naming;
  },
  perform(table, { player, card, details, to }) {
    put(table, namedCard(table, player, card, details), { zone: 'material', host: to }, 'attached');
  },
};

/** Detaches Xyz material, which goes to the Graveyard. @interface */
export type DetachAction = BaseAction<'detach'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The material's id. */
  readonly card: string;
};

export const detach: Definition<DetachAction> = {
  fields: ({ byPlayer, id }) => ({ ...byPlayer, card: id }),
  reportable: inEitherTurn,
  judge(view, { player, card }) {
    if (findCard(view, player, card).zone !== 'material') refuse('not-material');
  },
  perform(table, { card }) {
    toGraveyard(table, pieceOf(table.duel, card), 'detached');
  },
};
