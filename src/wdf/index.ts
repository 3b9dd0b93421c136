/**
 * WDF Tag Match: the referee and the table for a two-against-two Yu-Gi-Oh! duel.
 *
 * @packageDocumentation
 */
export type {
  ActionCardAction,
  AttackAction,
  ChooseStartAction,
  ConcedeAction,
  EndTurnAction,
  EnterPhaseAction,
  HotTagAction,
  LifeAction,
  LifeChange,
  Offense,
  PenalizeAction,
  RollAction,
  RulingAction,
  TagAction,
  WdfAction,
  WdfErrorCode,
} from './actions/actions.js';
export type {
  ActivateAction,
  AttachAction,
  BattleAction,
  CardPlay,
  CardRef,
  ChangeControlAction,
  ChangePositionAction,
  ChangeStatsAction,
  DetachAction,
  DiscardAction,
  DrawAction,
  MakeTokenAction,
  MoveAction,
  NewCard,
  NormalSummonAction,
  RevealAction,
  SearchAction,
  SetCardAction,
  ShuffleAction,
  SpecialSummonAction,
} from './actions/card-plays.js';
export type { Dice, Phase, Result, ResultReason, Roll, Stage } from './duel/duel.js';
export type { Rules } from './duel/rules.js';
export { partnerOf, teamOf, type Seat, type Team, type WdfViewer } from './duel/seats.js';
export { engine, type Wdf } from './engine.js';
export type {
  Combatant,
  DuelEvent,
  EliminationReason,
  FieldEvent,
  LifeReason,
  MoveReason,
  PositionReason,
  RefereeEvent,
  TagReason,
  WdfEvent,
} from './events.js';
export type { BattlePosition, CardFace, CardKind, Place, Slot, Zone } from './field/card.js';
export { apply, reducer } from './game/apply.js';
export { createGame } from './game/create.js';
export { check, legalActions, type WdfVerdict } from './game/legal.js';
export { parseState } from './game/parse.js';
export type { PlayerSetup, TeamSetup, WdfSetup } from './game/setup.js';
export type { WdfState } from './game/state.js';
export type { CardView, MonsterView, PileView, PlayerView, TeamView, WdfView } from './game/view-types.js';
export { view } from './game/view.js';
export type { OffenseNote, RulingNote } from './referee/book.js';
export { createText, type WdfText } from './text/create.js';
export type { WdfLanguage } from './text/language/language.js';
export type { WdfWords } from './text/language/words.js';
export { describePenalty } from './text/penalty.js';
export { describeEvent } from './text/event.js';
