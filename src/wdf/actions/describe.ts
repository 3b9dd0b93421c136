import { findCard, needPossiblePosition, needRightToDescribe, needTokenKind } from '../checks/cards.js';
import { inEitherTurn, isRefereeView } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { pieceOf, publicIdOf, replace } from '../field/zones.js';
import { placeOf, type CardFace, type Piece } from '../model/card.js';
import type { Table } from '../model/duel.js';
import { corrected } from '../model/naming.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Adds details to a card. A player can fill in only unknown values, and can describe a hidden card only if it is their
 * team's. A `correction` can also change earlier details, but never those from the deck list or the card data.
 */
export type DescribeAction = BaseAction<'describe'> & {
  /** Who plays. */
  readonly player: Seat;
  /** The card's id. */
  readonly card: string;
  /** What it is. */
  readonly details: CardFace;
};

export const describe: Definition<DescribeAction> = {
  fields: ({ byPlayer, id, face }) => ({ ...byPlayer, card: id, details: face }),
  reportable: inEitherTurn,
  judge(view, { player, card, details }) {
    const found = findCard(view, player, card, details);
    needRightToDescribe(view, player, found);
    const face = isRefereeView(view) ? { ...found.face, ...details } : found.face;
    if (found.token) needTokenKind(face);
    if (details.kind) needPossiblePosition({ ...found, face }, found.monster?.position);
  },
  perform(table, { player, card, details }) {
    record(table, player, namedCard(table, player, card, details));
  },
  correct(table, { player, card, details }) {
    const piece = pieceOf(table.duel, card);
    record(table, player, { ...piece, face: corrected(piece, details) });
  },
};

function record({ duel, log }: Table, player: Seat, piece: Piece): void {
  replace(duel, piece);
  const face = piece.faceUp ? piece.face : null;
  log?.push({ type: 'described', player, card: publicIdOf(duel, piece), face, at: placeOf(piece) });
}
