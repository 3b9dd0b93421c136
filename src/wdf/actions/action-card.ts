import { oneOf, quote } from '../../core/text.js';
import { refuse } from '../checks/refuse.js';
import type { Seat } from '../model/seats.js';
import type { VisibleDuel } from '../model/view.js';
import { forPlayer, type BaseAction, type Definition } from './definition.js';

/** Uses an Action Card. Its effect is then reported like any other. @interface */
export type ActionCardAction = BaseAction<'action-card'> & {
  /** Its owner, who must be tagged in. */
  readonly player: Seat;
  /** Its name. */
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
    if (unused.includes(card)) return;
    const advice = unused.length > 0 ? `use ${oneOf(unused)}` : 'both are used';
    refuse('invalid-card', `${quote(card)} is not an unused Action Card of ${player}'s; ${advice}.`, {
      reason: 'no-such-action-card',
      player,
      card,
      unused,
    });
  },
  perform({ duel, terms, log }, { player, card }) {
    const state = duel.players[player];
    const [first, second] = state.usedActionCards;
    state.usedActionCards = !first && terms.actionCards[player][0] === card ? [true, second] : [first, true];
    log?.push({ type: 'action-card-used', player, card });
  },
};

function unusedCards({ players }: VisibleDuel, player: Seat): string[] {
  return players[player].actionCards.flatMap(({ name, used }) => (used || name === null ? [] : name));
}
