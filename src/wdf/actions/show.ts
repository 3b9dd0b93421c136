import { refuse } from '../checks/refusals.js';
import { inEitherTurn, needLiving } from '../checks/timing.js';
import { teamOf, type Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Shows a hand or Extra Deck to the other team, who may then move a card out of it, until its cards change or the phase
 * does. Spectators and events do not see it.
 * @interface
 */
export type ShowAction = BaseAction<'show'> & {
  /** Who plays. */
  readonly player: Seat;
  /** Whose it is: the player's, by default, or their partner's. */
  readonly seat?: Seat;
  /** What is shown. */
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
