// Every kind of action. The compiler holds the unions and the definitions to each other.
import { actionCard, type ActionCardAction } from './action-card.js';
import { activate, reveal, type ActivateAction, type RevealAction } from './activate.js';
import { battle, type BattleAction } from './battle.js';
import {
  changeControl,
  changePosition,
  changeStats,
  type ChangeControlAction,
  type ChangePositionAction,
  type ChangeStatsAction,
} from './change-monster.js';
import { draw, search, shuffle, type DrawAction, type SearchAction, type ShuffleAction } from './deck.js';
import type { Definition } from './definition.js';
import { attack, concede, life, type AttackAction, type ConcedeAction, type LifeAction } from './life.js';
import { attach, detach, type AttachAction, type DetachAction } from './materials.js';
import { move, type MoveAction } from './move.js';
import { normalSummon, type NormalSummonAction } from './normal-summon.js';
import { penalize, type PenalizeAction } from './penalize.js';
import { chooseStart, roll, type ChooseStartAction, type RollAction } from './roll.js';
import { ruling, type RulingAction } from './ruling.js';
import { setCard, type SetCardAction } from './set-card.js';
import { makeToken, specialSummon, type MakeTokenAction, type SpecialSummonAction } from './special-summon.js';
import { hotTag, tag, type HotTagAction, type TagAction } from './tags.js';
import { discard, endTurn, enterPhase, type DiscardAction, type EndTurnAction, type EnterPhaseAction } from './turn.js';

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
  | CardPlay;

/** A play that names cards. The engine keeps the books, and does not know what a card says. */
export type CardPlay =
  | NormalSummonAction
  | SpecialSummonAction
  | MakeTokenAction
  | ChangePositionAction
  | ChangeControlAction
  | ChangeStatsAction
  | SetCardAction
  | ActivateAction
  | MoveAction
  | AttachAction
  | DetachAction
  | RevealAction
  | DrawAction
  | ShuffleAction
  | SearchAction
  | DiscardAction
  | BattleAction;

export type ActionType = WdfAction['type'];
type ActionOf = { [Action in WdfAction as Action['type']]: Action };

const DEFINITIONS: { readonly [Type in ActionType]: Definition<ActionOf[Type]> } = {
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

  'normal-summon': normalSummon,
  'special-summon': specialSummon,
  'make-token': makeToken,
  'change-position': changePosition,
  'change-control': changeControl,
  'change-stats': changeStats,
  'set-card': setCard,
  activate,
  move,
  attach,
  detach,
  reveal,
  draw,
  shuffle,
  search,
  discard,
  battle,
};

export const ACTION_TYPES = /* @__PURE__ */ Object.keys(DEFINITIONS) as readonly ActionType[];

export function definitionOf<Type extends ActionType>(type: Type): Definition<ActionOf[Type]> {
  return DEFINITIONS[type];
}
