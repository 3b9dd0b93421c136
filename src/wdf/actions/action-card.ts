import { refuse } from '../checks/refusals.js';
import type { Seat } from '../model/seats.js';
import { playerSetupOf } from '../model/setup.js';
import type { ActorView } from '../model/view.js';
import { forPlayer, type BaseAction, type Definition } from './definition.js';

/** Uses an Action Card. Report the card's effect with further actions, as for any other card. @interface */
export type ActionCardAction = BaseAction<'action-card'> & {
  /** The Action Card's owner, who must be tagged in. */
  readonly player: Seat;
  /** The Action Card's name, as the setup gave it. */
  readonly card: string;
};

export const actionCard: Definition<ActionCardAction> = {
  fields: ({ byPlayer, name }) => ({ ...byPlayer, card: name }),
  candidates: (view) =>
    forPlayer(view, (player) =>
      [...new Set(unusedCards(view, player))].map((card) => ({ type: 'action-card', player, card })),
    ),
  judge(view, { player, card }) {
    const unused = unusedCards(view, player);
    if (!unused.includes(card)) refuse('no-such-action-card', { player, card, unused });
  },
  perform({ duel, setup, log }, { player, card }) {
    const state = duel.players[player];
    const [first, second] = state.usedActionCards;
    const isFirst = !first && playerSetupOf(setup, player).actionCards[0] === card;
    state.usedActionCards = isFirst ? [true, second] : [first, true];
    log?.push({ type: 'action-card-used', player, card });
  },
};

function unusedCards({ players }: ActorView, player: Seat): string[] {
  return players[player].actionCards.flatMap(({ name, used }) => (used || name === null ? [] : name));
}
