import { lineFor, renameBy, type Rename } from '../../core/language.js';
import { oneLine } from '../../core/text.js';
import type { WdfEvent } from '../model/events.js';
import type { WdfView } from '../game/view-types.js';
import { english } from './english/english.js';
import type { WdfLanguage } from './language/language.js';
import { wordsOf } from './names.js';

/**
 * One line of English that says what happened. Only the names of the view's teams and players are read, so any view of
 * the duel will do, and the line is as public as the event. Names and reasons are users' own text: escape the line
 * before it goes into HTML. An event of an unknown type gets a general line. The wording may change in any release.
 *
 * @example
 * ```ts
 * import { apply, createGame, describeEvent, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * const outcome = apply(state, { type: 'enter-phase', player: 'A1', phase: 'standby' });
 * outcome.ok && describeEvent(outcome.events[0]!, view(state, 'spectator')); // => 'The Standby Phase began.'
 * ```
 */
export function describeEvent(event: WdfEvent, view: Pick<WdfView, 'teams' | 'players'>): string {
  return eventLine({}, renameBy(), event, view);
}

export function eventLine(
  language: WdfLanguage,
  rename: Rename,
  event: WdfEvent,
  view: Pick<WdfView, 'teams' | 'players'>,
): string {
  const line = lineFor(event.type, language.events, english.events, language.unknownEvent ?? english.unknownEvent);
  return oneLine((language.sentence ?? english.sentence)(line(event, wordsOf(rename, view))));
}
