// The one place that says whether an action is legal, an offense or refused. It sees only the actor's own view, so
// `check` and `apply` agree, and a refusal cannot give away a secret.
import { judgeStep, readAction } from '../../core/contract.js';
import { seal } from '../../core/frozen.js';
import { quote } from '../../core/text.js';
import { definitionOf, type WdfAction } from '../actions/all.js';
import { actionByType } from '../actions/schema.js';
import { refuse, refuseFor } from '../checks/refuse.js';
import type { Offense } from '../model/book.js';
import { CLOSING_STEPS, MAX_STEPS } from '../model/rules.js';
import { isSeat, type Seat, type WdfViewer } from '../model/seats.js';
import type { VisibleDuel } from '../model/view.js';
import { refuseMalformed } from './malformed.js';
import { findOffense, needPartnerForTag, needPlayUnderWay, OFFENSES } from './offenses.js';
import { needSightOfOpposingCards } from './secrets.js';

/** An action that was accepted. Of an offending act, only who committed which offense is kept. */
export type Entry = WdfAction | { readonly type: 'offense'; readonly player: Seat; readonly offense: Offense };

/**
 * Refuses an action, or returns what the history keeps of it. `sender` is `undefined` for a trusted caller. The checks
 * stand in the order in which the rules judge.
 */
export function judge(
  see: (viewer: WdfViewer) => VisibleDuel,
  input: unknown,
  sender: unknown,
  needsStep: boolean,
): Entry {
  const read = readAction(actionByType(), input);
  if (!read.ok) refuseMalformed(read.error);
  const { step, ...action } = seal(read.action);

  const actor = actorOf(action, sender);
  const rightful = isReportedToss(action) ? 'referee' : actor;
  if (sender !== undefined && sender !== rightful) refuseSender(action, rightful, sender);
  const view = see(actor);
  if (isSeat(sender)) needSightOfOpposingCards(view, sender, action);
  const stale = judgeStep(step, view.step, needsStep);
  if (stale) refuseFor(stale);
  needDuelGoingOn(view, action);

  if (actor !== 'referee') {
    if (view.players[actor].eliminated)
      refuse('eliminated', `${actor} has been eliminated, and can no longer act.`, {
        reason: 'player-eliminated',
        player: actor,
      });
    needPartnerForTag(view, actor, action.type);
    needPlayUnderWay(view, action.type);
    const offense = findOffense(view, actor, action);
    if (offense && view.rules.illegalTags === 'refuse') refuse(offense, OFFENSES[offense], { reason: offense });
    if (offense) return { type: 'offense', player: actor, offense };
  }
  return Object.assign(action, definitionOf(action.type).judge(view, action));
}

type Actor = Seat | 'referee';

const isEngineRoll = (action: WdfAction): boolean => action.type === 'roll' && !action.dice;

/** It is still its player's play, but only the referee vouches for what a real coin or die showed. */
const isReportedToss = (action: WdfAction): boolean => action.type === 'toss' && action.results !== undefined;

function actorOf(action: WdfAction, sender: unknown): Actor {
  if ('player' in action) return action.player;
  return isEngineRoll(action) && isSeat(sender) ? sender : 'referee';
}

function refuseSender(action: WdfAction, actor: Actor, sender: unknown): never {
  const who = isEngineRoll(action) ? 'a player or the referee' : actor === 'referee' ? 'the referee' : actor;
  refuse('not-allowed', `Only ${who} may send this action; it came from ${quote(sender)}.`, {
    reason: 'other-sender',
    actor: isEngineRoll(action) ? null : actor,
  });
}

function needDuelGoingOn({ result, step }: VisibleDuel, action: WdfAction): void {
  const rewinds = 'rewindTo' in action;
  const statesResult = action.type === 'ruling' && action.result !== undefined;
  if (result && !rewinds && !statesResult) {
    refuse('game-over', 'The duel is over. Only the referee can act, by rewinding or by ruling on the result.', {
      reason: 'game-over',
    });
  }
  if (step >= MAX_STEPS + (statesResult && action.result ? CLOSING_STEPS : 0)) {
    refuse('too-long', `The duel has reached its limit of ${MAX_STEPS} steps. The referee must rule on a result.`, {
      reason: 'too-long',
    });
  }
}
