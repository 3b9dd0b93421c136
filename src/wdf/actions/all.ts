// Every kind of action. The compiler holds the unions and the definitions to each other.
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

export const ACTION_TYPES = /* @__PURE__ */ Object.keys(DEFINITIONS) as readonly ActionType[];

export function definitionOf<Type extends ActionType>(type: Type): Definition<ActionOf[Type]> {
  return DEFINITIONS[type];
}
