import { renameBy, type Rename } from '../../core/language.js';
import { refusalLine } from '../../core/refusals.js';
import type { Refusal } from '../../core/result.js';
import { asSentence, oneLine } from '../../core/text.js';
import type { WdfRefusals } from '../checks/refusals.js';
import type { WdfView } from '../game/view-types.js';
import { refusals as english } from './english/refusals.js';
import type { WdfLanguage } from './language/language.js';
import type { WdfWords } from './language/words.js';
import { wordsOf } from './names.js';

/**
 * Why something was refused, in English as a referee would say it: with names, and with no field, path or seat. It
 * takes the `error` of an action, a save or a record. Only the names of the view's teams and players are read. The
 * line may name a card that only the refused player's team sees, so it is for them. Names are users' own text: escape
 * the line before it goes into HTML. A refusal with no `details` gets a general line for its code, and one with an
 * unknown code keeps its `message`. The wording may change in any release.
 *
 * @example
 * ```ts
 * import { apply, createGame, describeRefusal, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * const outcome = apply(state, { type: 'life', player: 'A1', changes: [{ seat: 'A1', kind: 'pay', amount: 9000 }] });
 * !outcome.ok && describeRefusal(outcome.error, view(state, 'A1')); // => 'Ann cannot pay 9,000 LP with only 8,000.'
 * ```
 */
export function describeRefusal(error: Refusal, view: Pick<WdfView, 'teams' | 'players'>): string {
  return refusalText({}, renameBy(), error, view);
}

export function refusalText(
  language: WdfLanguage,
  rename: Rename,
  error: Refusal,
  view: Pick<WdfView, 'teams' | 'players'>,
): string {
  const line = refusalLine<WdfRefusals, WdfWords>(language, english, error, wordsOf(rename, view));
  return oneLine((language.sentence ?? asSentence)(line));
}
