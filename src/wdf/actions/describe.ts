import { findCard, needPossiblePosition, type Found } from '../checks/cards.js';
import {
  asListed,
  factsInList,
  listedFaceOf,
  needNoContradiction,
  needRightToDescribe,
  needTokenKind,
  withListedValues,
} from '../checks/descriptions.js';
import { inEitherTurn, isRefereeView } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { pieceOf, publicIdOf, replace } from '../field/zones.js';
import { placeOf, type CardFace, type Piece } from '../model/card.js';
import type { Table } from '../model/duel.js';
import { corrected } from '../model/naming.js';
import type { Seat } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Adds details to a card. A player can fill in only unknown values, and can describe a hidden card only if the card
 * belongs to their team. The referee's `correction` can also change earlier details, but never those from the deck list
 * or the card data.
 *
 * @interface
 */
export type DescribeAction = BaseAction<'describe'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The card's id. */
  readonly card: string;
  /** The values to add to the card. */
  readonly details: CardFace;
};

export const describe: Definition<DescribeAction> = {
  fields: ({ byPlayer, id, face }) => ({ ...byPlayer, card: id, details: face }),
  reportable: inEitherTurn,
  judge(view, { player, card, details }) {
    const found = isRefereeView(view)
      ? findCorrected(view, player, card, details)
      : findCard(view, player, card, details);
    needRightToDescribe(view, player, found);
    if (found.token) needTokenKind(found.face);
    if (details.kind) needPossiblePosition(found, found.monster?.position);
    return { details: found.naming.details };
  },
  perform(table, { player, card, details }) {
    record(table, player, namedCard(table, player, card, details));
  },
  correct(table, { player, card, details }) {
    const piece = pieceOf(table.duel, card);
    record(table, player, { ...piece, face: corrected(piece, details) });
  },
};

/** The card as the referee's description would leave it. It overrules what was stated, but not a deck list. */
function findCorrected(view: ActorView, player: Seat, id: string, details: CardFace): Found {
  const card = findCard(view, player, id);
  const listed = card.listed ?? (card.token ? undefined : listedFaceOf(view, card.owner, card.face));
  if (listed) needNoContradiction(view, factsInList(listed), asListed(view, card.owner, details));
  const complete = card.token ? details : withListedValues(view, card.owner, details, id);
  return { ...card, face: { ...card.face, ...complete }, naming: { card: id, details: complete } };
}

function record({ duel, log }: Table, player: Seat, piece: Piece): void {
  replace(duel, piece);
  const face = piece.faceUp ? piece.face : null;
  log?.push({ type: 'described', player, card: publicIdOf(duel, piece), face, at: placeOf(piece) });
}
