// The one place that says whether an action is legal, an offense or refused. It sees only the actor's own view, so
// `check` and `apply` agree, and a refusal cannot give away a secret.
import { judgeStep, readAction } from '../../core/contract.js';
import { seal } from '../../core/frozen.js';
import { fail } from '../../core/result.js';
import { quote } from '../../core/text.js';
import type { WdfAction } from '../actions/actions.js';
import { actionSchema } from '../actions/schema.js';
import { CLOSING_STEPS, MAX_STEPS } from '../duel/rules.js';
import { isSeat, type WdfViewer } from '../duel/seats.js';
import type { Entry } from '../game/state.js';
import type { WdfView } from '../game/view-types.js';
import { judgeCardPlay } from './card-plays.js';
import { judgeActionCard, judgeAttack, judgeLife } from './life.js';
import { findOffense, judgePause, judgePartner, OFFENSES } from './offenses.js';
import { judgePenalty, judgeRuling } from './referee.js';
import type { Refused } from './refused.js';
import { judgeEndTurn, judgePhase, judgeRoll, judgeStart, judgeTag } from './turns.js';

export type Judged = { readonly ok: true; readonly entry: Entry } | Refused;

/** `sender` is `undefined` for a trusted caller. The checks stand in the order in which the rules judge. */
export function judge(
  see: (viewer: WdfViewer) => WdfView,
  input: unknown,
  sender: unknown,
  needsStep: boolean,
): Judged {
  const read = readAction(actionSchema(), input);
  if (!read.ok) return read;
  const { step, ...action } = seal(read.action);

  const actor = actorOf(action, sender);
  if (sender !== undefined && sender !== actor) {
    const who =
      action.type === 'roll' && !action.dice ? 'a player or the referee' : actor === 'referee' ? 'the referee' : actor;
    return fail('not-allowed', `Only ${who} may send this action; it came from ${quote(sender)}.`);
  }
  const view = see(actor);
  const refusal = judgeStep(step, view.step, needsStep) ?? judgeEnd(view, action) ?? judgeStanding(view, action);
  if (refusal) return refusal;

  const offense = findOffense(view, action);
  if (offense && isSeat(actor)) {
    if (view.rules.illegalTags === 'refuse') return fail(offense, OFFENSES[offense]);
    return { ok: true, entry: { type: 'offense', player: actor, offense } };
  }
  return judgeAct(view, action);
}

function actorOf(action: WdfAction, sender: unknown): Exclude<WdfViewer, 'spectator'> {
  if ('player' in action) return action.player;
  return action.type === 'roll' && !action.dice && isSeat(sender) ? sender : 'referee';
}

function judgeEnd({ result, step }: WdfView, action: WdfAction): Refused | undefined {
  const rewinds = 'rewindTo' in action;
  const statesResult = action.type === 'ruling' && action.result !== undefined;
  if (result && !rewinds && !statesResult) {
    return fail('game-over', 'The duel is over. Only the referee can act, by rewinding or by ruling on the result.');
  }
  if (step >= MAX_STEPS + (statesResult && action.result ? CLOSING_STEPS : 0)) {
    return fail('too-long', `The duel has reached its limit of ${MAX_STEPS} steps. The referee must rule on a result.`);
  }
  return undefined;
}

/** The refusals that come before the table of offenses. */
function judgeStanding(view: WdfView, action: WdfAction): Refused | undefined {
  const { viewer } = view;
  if (!isSeat(viewer)) return undefined;
  if (view.players[viewer].eliminated)
    return fail('eliminated', `${viewer} has been eliminated, and can no longer act.`);
  return judgePartner(view, viewer, action.type) ?? judgePause(view, action.type);
}

function judgeAct(view: WdfView, action: WdfAction): Judged {
  const unless = (refusal: Refused | undefined): Judged => refusal ?? { ok: true, entry: action };
  switch (action.type) {
    case 'enter-phase':
      return unless(judgePhase(view, action));
    case 'end-turn':
      return unless(judgeEndTurn(view, action.player));
    case 'roll':
      return unless(judgeRoll(view));
    case 'choose-start':
      return unless(judgeStart(view, action));
    case 'tag':
      return unless(judgeTag(view, action.player));
    case 'attack':
      return unless(judgeAttack(view, action));
    case 'life':
      return unless(judgeLife(view, action));
    case 'action-card':
      return unless(judgeActionCard(view, action));
    case 'penalize':
      return unless(judgePenalty(view, action));
    case 'ruling':
      return unless(judgeRuling(view, action));
    case 'hot-tag':
    case 'concede':
      return unless(undefined);
    default:
      return judgeCardPlay(view, action);
  }
}
