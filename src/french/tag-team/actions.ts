// The labels of buttons: infinitives, with no full stop.
import type { ActionWords, BuildAction } from '../../tag-team/index.js';
import { allOf, figure, quoted } from '../grammar.js';
import type { French } from './phrases.js';
import { stressed } from './players.js';

/** The label includes the position, because the card above may have several copies in the deck. */
function placeOf({ position }: BuildAction, { fightDeck, card }: ActionWords): string {
  if (position === 0) return 'en première position';
  if (position === fightDeck?.length) return 'en dernière position';
  const above = fightDeck?.[position - 1];
  return `en ${figure(position + 1)}e position${above === undefined ? '' : `, après ${quoted(card(above))}`}`;
}

export const actions: French['actions'] = {
  draft: ({ fighter, discard }, words) =>
    `Recruter ${words.fighter(fighter)}${discard === undefined ? '' : ` et écarter ${words.fighter(discard)}`}`,
  lead: ({ fighter }, words) => `Commencer avec ${words.fighter(fighter)}`,
  choose: ({ option }, words) => `Choisir la forme ${words.option(option)}`,
  build(action, words) {
    const others = action.bottom?.map((card) => quoted(words.card(card)));
    const rest = others ? `, et placer ${allOf(others)} sous le deck de construction` : '';
    return `Insérer ${quoted(words.card(action.card))} ${placeOf(action, words)}${rest}`;
  },
  concede: () => 'Abandonner',
  end: ({ winner }, words) =>
    winner === null
      ? 'Terminer la partie par une égalité'
      : `Terminer la partie par une victoire pour ${stressed(words.player(winner))}`,
};
