import { refuse } from '../checks/refusals.js';
import { inEitherTurn, needLiving } from '../checks/timing.js';
import { teamOf, type Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Shows a hand or Extra Deck to the other team, until its cards change or the phase ends. While the cards are shown,
 * the other team may `move` one of them out. Spectators do not see the cards, and no event lists them.
 *
 * @interface
 */
export type ShowAction = BaseAction<'show'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The owner of the cards: the acting player, which is the default, or their partner. */
  readonly seat?: Seat;
  /** The pile to show. */
  readonly zone: 'hand' | 'extra-deck';
};

export const show: Definition<ShowAction> = {
  fields: ({ byPlayer, whose, heldPile }) => ({ ...byPlayer, seat: whose, zone: heldPile }),
  reportable: inEitherTurn,
  judge(view, { player, seat = player }) {
    const team = teamOf(seat);
    if (team !== teamOf(player)) refuse('not-own-pile', { team });
    needLiving(view, seat);
  },
  perform({ duel, log }, { player, seat = player, zone }) {
    const holder = duel.players[seat];
    holder.shown = [...new Set([...holder.shown, zone])];
    log?.push({ type: 'shown', player, seat, zone });
  },
};
