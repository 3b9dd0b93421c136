// The labels of buttons: commands, with no full stop.
import type { Complete } from '../../../core/language.js';
import { listOf, quote } from '../../../core/text.js';
import type { BuildAction } from '../../game/actions.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { ActionWords } from '../language/words.js';
import { inLine } from './phrases.js';

/** The label includes the position, because the card above may have several copies in the deck. */
function placeOf({ position }: BuildAction, { fightDeck, card }: ActionWords): string {
  if (position === 0) return 'on top';
  if (position === fightDeck?.length) return 'at the bottom';
  const above = fightDeck?.[position - 1];
  return `as card ${position + 1}${above === undefined ? '' : `, after ${card(above)}`}`;
}

export const actionText: Pick<Complete<TagTeamLanguage>, 'actions' | 'unknownAction'> = {
  actions: {
    draft: ({ fighter, discard }, words) =>
      `Draft ${words.fighter(fighter)}${discard === undefined ? '' : ` and discard ${words.fighter(discard)}`}`,
    lead: ({ fighter }, words) => `Lead with ${words.fighter(fighter)}`,
    choose: ({ option }, words) => `Choose ${words.option(option)}`,
    build(action, words) {
      const rest = action.bottom
        ? `, and put ${listOf(action.bottom.map(words.card), 'and')} under the Build Deck`
        : '';
      return `Insert ${words.card(action.card)} ${placeOf(action, words)}${rest}`;
    },
    concede: () => 'Concede',
    end: ({ winner }, words) =>
      `End the game ${winner === null ? 'in a draw' : `with a win for ${inLine(words.player(winner))}`}`,
  },
  unknownAction: ({ type }) => `Another move (${quote(type)})`,
};
