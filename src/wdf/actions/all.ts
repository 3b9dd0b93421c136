// Every kind of action, and what is derived from that list: the schema, a view's `reports` and the actions to offer.
import { inForce, type HasOverrides } from '../../core/overrides.js';
import { byType, kind, once, variant, type Variant } from '../../core/schema.js';
import { isRefereeView } from '../checks/timing.js';
import { CLOSING_STEPS, MAX_STEPS } from '../model/rules.js';
import { parts } from '../model/schema.js';
import type { ActorView } from '../model/view.js';
import { actionCard, type ActionCardAction } from './action-card.js';
import { CARD_PLAYS, type CardPlay } from './card-plays.js';
import { correction, type CorrectionAction } from './correction.js';
import type { Definition } from './definition.js';
import { attack, concede, life, type AttackAction, type ConcedeAction, type LifeAction } from './life.js';
import { penalize, type PenalizeAction } from './penalize.js';
import { chooseStart, roll, type ChooseStartAction, type RollAction } from './roll.js';
import { ruling, type RulingAction } from './ruling.js';
import { hotTag, tag, type HotTagAction, type TagAction } from './tags.js';
import { toss, type TossAction } from './toss.js';
import { endTurn, enterPhase, type EndTurnAction, type EnterPhaseAction } from './turn.js';

/** Anything that a player or the referee can send. */
export type WdfAction =
  | EnterPhaseAction
  | EndTurnAction
  | RollAction
  | ChooseStartAction
  | TagAction
  | HotTagAction
  | AttackAction
  | LifeAction
  | ActionCardAction
  | ConcedeAction
  | PenalizeAction
  | RulingAction
  | TossAction
  | CorrectionAction
  | CardPlay;

export type ActionType = WdfAction['type'];
type ActionOf = { [Action in WdfAction as Action['type']]: Action };

const DEFINITIONS: { readonly [Type in ActionType]: Definition<ActionOf[Type]> } = /* @__PURE__ */ Object.assign(
  {
    'enter-phase': enterPhase,
    'end-turn': endTurn,
    life,
    attack,
    tag,
    'hot-tag': hotTag,
    roll,
    'choose-start': chooseStart,
    'action-card': actionCard,
    concede,
    penalize,
    ruling,
    toss,
    correction,
  },
  CARD_PLAYS,
);

const ACTION_TYPES = /* @__PURE__ */ Object.keys(DEFINITIONS) as readonly ActionType[];

export function definitionOf<Type extends ActionType>(duel: HasOverrides, type: Type): Definition<ActionOf[Type]> {
  return inForce(duel, DEFINITIONS[type]);
}

export const actionSchema = /* @__PURE__ */ once(() => {
  const kinds = ACTION_TYPES.map((type) => kind(type, DEFINITIONS[type].fields(parts())));
  return variant('type', kinds) as Variant<WdfAction>;
});

export const actionByType = /* @__PURE__ */ once(() => byType(actionSchema()));

const FIRST: readonly ActionType[] = ['enter-phase', 'end-turn', 'discard', 'life', 'activate', 'set-card'];
const LAST: readonly ActionType[] = ['normal-summon', 'attack', 'battle'];

/** Apps draw their buttons in this order. */
const inOrder = /* @__PURE__ */ once(() => [
  ...FIRST,
  ...ACTION_TYPES.filter((type) => !FIRST.includes(type) && !LAST.includes(type)),
  ...LAST,
]);

export function reportsOf(view: ActorView): ActionType[] {
  if (view.step >= MAX_STEPS) return isRefereeView(view) && view.step < MAX_STEPS + CLOSING_STEPS ? ['ruling'] : [];
  return inOrder().filter((type) => definitionOf(view, type).reportable?.(view));
}

export function candidatesOf(view: ActorView): WdfAction[] {
  return inOrder().flatMap((type) => definitionOf(view, type).candidates?.(view) ?? []);
}
