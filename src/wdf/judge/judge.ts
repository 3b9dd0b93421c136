// The one place that says whether an action is legal, an offense or refused. It sees only the actor's own view, so
// `check` and `apply` agree, and a refusal cannot give away a secret.
import { judgeStep, readAction } from '../../core/contract.js';
import { isSameJson, seal } from '../../core/frozen.js';
import { overridable, type HasOverrides } from '../../core/overrides.js';
import { fail, type Refusal } from '../../core/result.js';
import { actionByType, definitionOf, type WdfAction } from '../actions/all.js';
import { liftsLoss } from '../actions/ruling.js';
import { refuse, refuseFor } from '../checks/refusals.js';
import type { Offense } from '../model/book.js';
import { isBlindPick, pileOfPick } from '../model/naming.js';
import { CLOSING_STEPS, MAX_LP, MAX_STEPS } from '../model/rules.js';
import { isSeat, teamOf, type Seat, type WdfViewer } from '../model/seats.js';
import type { ActorView, VisibleDuel } from '../model/view.js';
import { findOffense, needPartnerForTag, needPlayUnderWay, needTagNotEarly } from './offenses.js';

/** One step of the history: an action that was carried out, or an Illegal Tag. */
export type Entry = ActionEntry | OffenseEntry;

/** The action as it was sent, without its `step`, and the fields that judging decided, such as a free `slot`. */
export type ActionEntry = WdfAction & { readonly decided?: object };

export interface OffenseEntry {
  readonly type: 'offense';
  readonly player: Seat;
  readonly offense: Offense;
  /** What the player tried. Entries from before format 3 lack it. */
  readonly action?: WdfAction;
}

/** An entry's action, with the decided fields filled in. */
export const actionOf = ({ decided, ...action }: ActionEntry): WdfAction => Object.assign(action, decided);

/** Checks the shape of an action from an app, and returns a frozen copy without `undefined` fields. */
export const parseAction = /* @__PURE__ */ overridable((_: HasOverrides, input: unknown): WdfAction => {
  const read = readAction(actionByType(), input);
  if (read.ok) return seal(read.action);
  const { code, message, path } = read.error;
  refuseFor(fail(code, message, path, detailsOfFaultAt(path ?? '')));
});

// The fields that people type into. A fault in any other field is the app's, so a player is not told how to fix it.
const AMOUNT = /(^|\.)(amount|atk|def)$|^(play\.)?(defenderAtk|defenderDef|damage|damage\.\w+|lp\.\w+)$/;
const NAME = /\.name$/;

function detailsOfFaultAt(path: string): Refusal['details'] {
  if (AMOUNT.test(path)) return { reason: 'bad-amount', max: MAX_LP };
  if (NAME.test(path)) return { reason: 'bad-name' };
  return { reason: path === 'reason' ? 'bad-reason' : 'invalid-action' };
}

/**
 * Refuses a well-formed action, or returns its entry for the history. `sender` is `undefined` for a trusted caller.
 * The order of these checks is one of the rulings: the first fault decides.
 */
export function judge(
  viewOf: (viewer: WdfViewer) => ActorView,
  { step, ...action }: WdfAction,
  sender: unknown,
  needsStep: boolean,
): Entry {
  const actor = actorOf(action, sender);
  const rightful = isReportedToss(action) ? 'referee' : actor;
  // The referee may enter any seat's action for them, and it is then judged as theirs.
  if (sender !== undefined && sender !== 'referee' && sender !== rightful)
    refuse('other-sender', { actor: isEngineRoll(action) ? null : rightful });
  const view = viewOf(actor);
  if (isSeat(sender)) needSightOfOpposingCards(view, sender, action);
  const stale = judgeStep(step, view.step, needsStep);
  if (stale) refuseFor(stale);
  needDuelGoingOn(view, action);

  if (actor !== 'referee') {
    if (view.players[actor].eliminated) refuse('player-eliminated', { player: actor });
    needPartnerForTag(view, actor, action.type);
    needPlayUnderWay(view, action.type);
    needTagNotEarly(view, actor, action.type);
    const offense = findOffense(view, actor, action);
    if (offense && view.rules.illegalTags === 'refuse') refuse(offense);
    if (offense) return { type: 'offense', player: actor, offense, action };
  }
  return withDecisions(action, definitionOf(view, action.type).judge(view, action));
}

/** Records those of the fields that differ from what was sent. */
export function withDecisions(action: WdfAction, fields: object | undefined): ActionEntry {
  const sent: Readonly<Record<string, unknown>> = action;
  const decided = Object.entries(fields ?? {}).filter(([field, value]) => !isSameJson(value, sent[field]));
  return decided.length > 0 ? { ...action, decided: Object.fromEntries(decided) } : action;
}

type Actor = Seat | 'referee';

const isEngineRoll = (action: WdfAction): boolean => action.type === 'roll' && !action.dice;

/** Only the referee may say what a real coin or die showed, though the toss is still judged as its player's play. */
const isReportedToss = (action: WdfAction): boolean => action.type === 'toss' && action.results !== undefined;

function actorOf(action: WdfAction, sender: unknown): Actor {
  if (action.type !== 'penalize' && 'player' in action) return action.player;
  return isEngineRoll(action) && isSeat(sender) ? sender : 'referee';
}

/**
 * A remote player cannot take or uncover a card that they do not see in the other team's Deck, hand or Extra Deck,
 * because no rewind could make it secret again. That team, or the referee, reports what the effect does to it.
 */
function needSightOfOpposingCards(view: VisibleDuel, sender: Seat, action: WdfAction): void {
  const pile = pileReachedBy(action);
  if (!pile || !view.hasDecks || teamOf(pile.seat) === teamOf(sender)) return;
  const { zone, seat } = pile;
  const { count, cards } = view.players[seat][zone === 'extra-deck' ? 'extraDeck' : zone];
  if (cards.length < count) refuse('opposing-secret', { seat, zone });
}

/** The pile in which an action reaches for cards without naming their ids. */
function pileReachedBy(action: WdfAction): ReturnType<typeof pileOfPick> | undefined {
  if (action.type === 'excavate') return { zone: 'deck', seat: action.seat ?? action.player };
  return 'card' in action && isBlindPick(action.card) ? pileOfPick(action.card) : undefined;
}

function needDuelGoingOn(view: ActorView, action: WdfAction): void {
  const { result, step } = view;
  const rewinds = 'rewindTo' in action;
  const statesResult = action.type === 'ruling' && action.result !== undefined;
  if (result && !rewinds && !statesResult && !(action.type === 'ruling' && liftsLoss(view, action)))
    refuse('game-over');
  if (step >= MAX_STEPS + (statesResult && action.result ? CLOSING_STEPS : 0)) refuse('too-long');
}
