import { lineFor, renameBy, type Rename } from '../../core/language.js';
import { oneLine } from '../../core/text.js';
import type { WdfAction } from '../actions/all.js';
import { visibleCards } from '../checks/cards.js';
import { readView } from '../game/read-view.js';
import type { WdfView } from '../game/view-types.js';
import { isOnField } from '../model/card.js';
import { actions as english, unknownAction } from './english/actions.js';
import type { WdfLanguage } from './language/language.js';
import type { WdfActionWords } from './language/words.js';
import { wordsOf } from './names.js';

/**
 * The label of a button that sends an action, in English and with no full stop. Give it the view that the action is
 * chosen from: cards are named as far as that view shows them, so the label is for that viewer. Names are users' own
 * text: escape the label before it goes into HTML. The wording may change in any release.
 *
 * @example
 * ```ts
 * import { createGame, describeAction, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * describeAction({ type: 'tag', player: 'A1' }, view(state, 'A1')); // => 'Tag Abe in'
 * ```
 */
export function describeAction(action: WdfAction, view: WdfView): string {
  return actionLabel({}, renameBy(), action, view);
}

export function actionLabel(language: WdfLanguage, rename: Rename, action: WdfAction, view: WdfView): string {
  const cards = readView(view, () => visibleCards(view));
  const names = wordsOf(rename, view);
  const words: WdfActionWords = {
    ...names,
    view,
    find: (id) => cards.find((card) => card.id === id),
    needsPlace(card) {
      if (!isOnField(card)) return false;
      const name = names.card(card.face);
      return (
        name === undefined ||
        cards.some((other) => other.id !== card.id && isOnField(other) && names.card(other.face) === name)
      );
    },
  };
  return oneLine(
    lineFor(action.type, language.actions, english, language.unknownAction ?? unknownAction)(action, words),
  );
}
