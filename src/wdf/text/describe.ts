// The public functions that put a duel into words, in English or in an app's language.
import { lineFor, renameBy, type Rename } from '../../core/language.js';
import { refusalLine } from '../../core/refusals.js';
import { fail, type Failure, type Refusal } from '../../core/result.js';
import { asSentence, oneLine, quote } from '../../core/text.js';
import type { WdfAction } from '../actions/all.js';
import type { Cause, WdfErrorCode, WdfRefusals } from '../checks/refusals.js';
import { isOnField } from '../model/card.js';
import type { WdfEvent } from '../model/events.js';
import { isSeat } from '../model/seats.js';
import { visibleCards, type VisibleDuel } from '../model/view.js';
import { readView, requireNames } from '../view/read.js';
import type { WdfView } from '../view/view.js';
import { actions as englishActions, unknownAction } from './english/actions.js';
import { english, penaltyPhrase } from './english/events.js';
import { codeOf, refusals } from './english/refusals.js';
import type { WdfActionWords, WdfLanguage, WdfWords } from './language.js';

/**
 * Describes an event in one line of English. The function reads only the names of the view's teams and players, so you
 * can pass any view of the duel, and the line is as public as the event. Names and reasons are typed by users, so
 * escape the line before it goes into HTML. An event of an unknown type gets a general description. The wording may
 * change in any release.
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
 * outcome.ok && describeEvent(outcome.events[0]!, view(state, 'spectator'));
 * // => 'The Standby Phase began.'
 * ```
 */
export function describeEvent(event: WdfEvent, view: Pick<WdfView, 'teams' | 'players'>): string {
  return eventLine({}, renameBy(), event, view);
}

function eventLine(
  language: WdfLanguage,
  rename: Rename,
  event: WdfEvent,
  view: Pick<WdfView, 'teams' | 'players'>,
): string {
  const line = lineFor(event.type, language.events, english.events, language.unknownEvent ?? english.unknownEvent);
  return oneLine((language.sentence ?? english.sentence)(line(event, wordsOf(rename, view))));
}

/**
 * Returns the English label for a button that sends an action, with no full stop. Pass the view that the action was
 * chosen from. The label names the cards that this view shows, so show the label only to that viewer. Names are typed
 * by users, so escape the label before it goes into HTML. The wording may change in any release.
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

function actionLabel(language: WdfLanguage, rename: Rename, action: WdfAction, view: WdfView): string {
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
    lineFor(action.type, language.actions, englishActions, language.unknownAction ?? unknownAction)(action, words),
  );
}

/**
 * Describes the penalty for an offense level from 1 to 4, as an English phrase. Use it to warn a player, with the
 * `level` that `check` returns. Any other level gives "no penalty". The wording may change in any release.
 *
 * @example
 * ```ts
 * import { describePenalty } from 'tag-team-rules/wdf';
 *
 * describePenalty(4); // => 'the loss of the duel'
 * ```
 */
export const describePenalty = (level: number): string => penaltyPhrase(level);

/**
 * Explains a refusal in English, as a referee would. The text uses names, and mentions no field, path or seat. The
 * `error` may come from an action, a save or a record. The function reads only the names of the view's teams and
 * players.
 *
 * The line may name a card that only the refused player's team can see, so show it only to that team. Names are typed
 * by users, so escape the line before it goes into HTML. A refusal with no `details` gets a general explanation of its
 * code, and a refusal with an unknown code is shown as its `message`. The wording may change in any release.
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
 * const changes = [{ seat: 'A1', kind: 'pay', amount: 9000 }] as const;
 * const outcome = apply(state, { type: 'life', player: 'A1', changes });
 * !outcome.ok && describeRefusal(outcome.error, view(state, 'A1'));
 * // => 'Ann cannot pay 9,000 LP with only 8,000.'
 * ```
 */
export function describeRefusal(error: Refusal, view: Pick<WdfView, 'teams' | 'players'>): string {
  return refusalText({}, renameBy(), error, view);
}

function refusalText(
  language: WdfLanguage,
  rename: Rename,
  error: Refusal,
  view: Pick<WdfView, 'teams' | 'players'>,
): string {
  const line = refusalLine<WdfRefusals, WdfWords>(language, refusals(), error, wordsOf(rename, view));
  return oneLine((language.sentence ?? asSentence)(line));
}

/** An error's own `message` is for the programmer, so it calls players by their seats and quotes users' text. */
const SEAT_WORDS: WdfWords = {
  name: (who) => (isSeat(who) ? who : `team ${who}`),
  card: (face) => (face?.name === undefined ? undefined : quote(face.name)),
  actionCard: quote,
};

/** The failure that `apply` and `check` return when judging refuses an action. */
export function failureFor(cause: Cause): Failure<WdfErrorCode> {
  if ('error' in cause) return cause;
  const { reason, values, path } = cause;
  // The compiler cannot see that the line for a reason takes the values that came with that reason.
  const line = refusals()[reason](values as never, SEAT_WORDS);
  const message = asSentence(line.charAt(0).toUpperCase() + line.slice(1));
  return fail(codeOf(reason), message, path, { reason, ...values });
}

/**
 * WDF's `describe…` functions in one language, as {@link createText} returns them. Later releases add more functions.
 */
export interface WdfText {
  /** Describes an event in one line. */
  readonly describeEvent: typeof describeEvent;
  /** Describes the penalty for an offense level. */
  readonly describePenalty: typeof describePenalty;
  /** Returns the label for a button that sends an action. */
  readonly describeAction: typeof describeAction;
  /** Explains a refusal, as a referee would. */
  readonly describeRefusal: typeof describeRefusal;
}

/**
 * Creates the `describe…` functions for a language. Whatever the language leaves out is shown in English.
 *
 * `names` gives the name to show for a card or an Action Card. A card's key is its passcode (with no leading zeros) or
 * else its exact name, and an Action Card's key is its name. These names override the language's names. The names of
 * players and teams come from the view.
 *
 * @example
 * ```ts
 * import { createText } from 'tag-team-rules/wdf';
 *
 * const { describePenalty } = createText({ penalty: (level) => `strike ${level}` });
 * describePenalty(2); // => 'strike 2'
 * ```
 */
export function createText(
  language: WdfLanguage,
  options: { readonly names?: Readonly<Record<string, string>> } = {},
): WdfText {
  const rename = renameBy(options.names, language.names);
  return {
    describeEvent: (event, view) => eventLine(language, rename, event, view),
    describePenalty: (level) => oneLine((language.penalty ?? english.penalty)(level)),
    describeAction: (action, view) => actionLabel(language, rename, action, view),
    describeRefusal: (error, view) => refusalText(language, rename, error, view),
  };
}

function wordsOf(rename: Rename, view: Pick<VisibleDuel, 'teams' | 'players'>): WdfWords {
  requireNames(view);
  return {
    name: (who) => (who === 'A' || who === 'B' ? view.teams[who] : view.players[who]).name,
    card: (face) => rename(...[face?.passcode ?? [], face?.name ?? []].flat().map(String)) ?? face?.name,
    actionCard: (card) => rename(card) ?? card,
  };
}
