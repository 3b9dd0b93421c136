import { findCard, findMonster } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { inEitherTurn } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { pieceOf, put, toGraveyard } from '../field/zones.js';
import type { CardRef } from '../model/card.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/** Attaches a card to a monster as Xyz material. @interface */
export type AttachAction = BaseAction<'attach'> & {
  /** Who plays. */
  readonly player: Seat;
  /** The material. */
  readonly card: CardRef;
  /** The monster's id. */
  readonly to: string;
};

export const attach: Definition<AttachAction> = {
  fields: ({ byPlayer, card, id }) => ({ ...byPlayer, card, to: id }),
  reportable: inEitherTurn,
  judge(view, { player, card, to }) {
    const { id, ref, token } = findCard(view, player, card);
    const host = findMonster(view, player, to);
    if (token || id === host.id) refuse('invalid-material');
    return { card: ref };
  },
  perform(table, { player, card, to }) {
    put(table, namedCard(table, player, card), { zone: 'material', host: to }, 'attached');
  },
};

/** Detaches Xyz material, which goes to the Graveyard. @interface */
export type DetachAction = BaseAction<'detach'> & {
  /** Who plays. */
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
