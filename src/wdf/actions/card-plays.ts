// Every kind of card play, which is also what the referee can make in a correction.
import { inForce, type HasOverrides } from '../../core/overrides.js';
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
import { counters, type CountersAction } from './counters.js';
import { draw, search, shuffle, type DrawAction, type SearchAction, type ShuffleAction } from './deck.js';
import type { Definition } from './definition.js';
import { describe, type DescribeAction } from './describe.js';
import { equip, type EquipAction } from './equip.js';
import { excavate, type ExcavateAction } from './excavate.js';
import { attach, detach, type AttachAction, type DetachAction } from './materials.js';
import { move, type MoveAction } from './move.js';
import { normalSummon, type NormalSummonAction } from './normal-summon.js';
import { setCard, type SetCardAction } from './set-card.js';
import { show, type ShowAction } from './show.js';
import { makeToken, specialSummon, type MakeTokenAction, type SpecialSummonAction } from './special-summon.js';
import { discard, type DiscardAction } from './turn.js';

/** An action that involves cards. The engine tracks where the cards are, but does not know their text. */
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
  | BattleAction
  | CountersAction
  | DescribeAction
  | EquipAction
  | ExcavateAction
  | ShowAction;

type PlayOf = { [Play in CardPlay as Play['type']]: Play };

export const CARD_PLAYS: { readonly [Type in keyof PlayOf]: Definition<PlayOf[Type]> } = {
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
  counters,
  describe,
  equip,
  excavate,
  show,
};

export function cardPlayOf<Type extends keyof PlayOf>(duel: HasOverrides, type: Type): Definition<PlayOf[Type]> {
  return inForce(duel, CARD_PLAYS[type]);
}
