import { integer } from '../../core/schema.js';
import { refuse } from '../checks/refusals.js';
import { inEitherTurn, needLiving } from '../checks/timing.js';
import { restack } from '../field/decks.js';
import { newId, pileOf } from '../field/zones.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Excavates the top cards of a Deck, which turns them face-up. The cards stay on the Deck, and every view lists them in
 * `deck.cards`, top first, until they are moved or the Deck is shuffled.
 *
 * @interface
 */
export type ExcavateAction = BaseAction<'excavate'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The Deck's owner. Default: the acting player. */
  readonly seat?: Seat;
  /** How many cards to excavate from the top, including any that are already excavated. */
  readonly count: number;
};

export const excavate: Definition<ExcavateAction> = {
  fields: ({ byPlayer, whose }) => ({ ...byPlayer, seat: whose, count: integer(1, 100) }),
  reportable: inEitherTurn,
  judge(view, { player, seat = player, count }) {
    needLiving(view, seat);
    const held = view.players[seat].deck.count;
    if (view.hasDecks && count > held) refuse('too-few-cards', { seat, count: held });
  },
  perform(table, { player, seat = player, count }) {
    const { duel } = table;
    const top = pileOf(duel, 'deck', seat).slice(-count).reverse();
    // An id from the deal or from a search would say something of the cards beneath.
    const turned = top.map((card) => (card.faceUp ? card : { ...card, id: newId(duel), faceUp: true }));
    restack(table, top, [...turned].reverse());
    table.log?.push({
      type: 'excavated',
      player,
      seat,
      count,
      cards: turned.map(({ id, face }) => ({ card: id, face })),
    });
  },
};
