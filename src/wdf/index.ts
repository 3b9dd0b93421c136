/**
 * The rules engine for WDF Tag Match, a two-against-two Yu-Gi-Oh! format. It tracks turns, tags, Life Points, penalties
 * and cards, but does not know what any card's text does.
 *
 * @packageDocumentation
 */
export type { ActionCardAction } from './actions/action-card.js';
export type { ActivateAction, RevealAction } from './actions/activate.js';
export type { WdfAction } from './actions/all.js';
export type { BattleAction } from './actions/battle.js';
export type { CardPlay } from './actions/card-plays.js';
export type { ChangeControlAction, ChangePositionAction, ChangeStatsAction } from './actions/change-monster.js';
export type { CorrectionAction } from './actions/correction.js';
export type { CountersAction } from './actions/counters.js';
export type { DrawAction, SearchAction, ShuffleAction } from './actions/deck.js';
export type { DescribeAction } from './actions/describe.js';
export type { EquipAction } from './actions/equip.js';
export type { ExcavateAction } from './actions/excavate.js';
export type { AttackAction, ConcedeAction, LifeAction } from './actions/life.js';
export type { AttachAction, DetachAction } from './actions/materials.js';
export type { MoveAction } from './actions/move.js';
export type { NormalSummonAction } from './actions/normal-summon.js';
export type { PenalizeAction } from './actions/penalize.js';
export type { ChooseStartAction, RollAction } from './actions/roll.js';
export type { RulingAction } from './actions/ruling.js';
export type { SetCardAction } from './actions/set-card.js';
export type { ShowAction } from './actions/show.js';
export type { MakeTokenAction, SpecialSummonAction } from './actions/special-summon.js';
export type { HotTagAction, TagAction } from './actions/tags.js';
export type { TossAction } from './actions/toss.js';
export type { DiscardAction, EndTurnAction, EnterPhaseAction } from './actions/turn.js';
export type { WdfErrorCode, WdfRefusals } from './checks/refusals.js';
export { engine, type Wdf } from './engine.js';
export { apply, createGame, reducer, view } from './game/play.js';
export { check, legalActions, type WdfVerdict } from './game/legal.js';
export { legalPlays } from './game/legal-plays.js';
export { parseState } from './game/state.js';
export type { PlayerSetup, TeamSetup, WdfSetup } from './model/setup.js';
export type { WdfState } from './game/format.js';
export type { WdfView } from './view/view.js';
export type { Offense, OffenseNote, RulingNote, Strike } from './model/book.js';
export type { BattlePosition, CardFace, CardKind, CardRef, NewCard, Place, Slot, Zone } from './model/card.js';
export { faceOf, type ListedCard } from './model/deck-list.js';
export type { Dice, LifeChange, Phase, Result, ResultReason, Roll, Stage } from './model/duel.js';
export type {
  Combatant,
  DuelEvent,
  EliminationReason,
  FieldEvent,
  LifeReason,
  MoveReason,
  PositionReason,
  RefereeEvent,
  SummonKind,
  TagReason,
  WdfEvent,
} from './model/events.js';
export { DEFAULT_RULES, type Rules } from './model/rules.js';
export { partnerOf, SEATS, teamOf, type Seat, type Team, type WdfViewer } from './model/seats.js';
export type { CardView, MonsterView, PileView, PlayerView, TeamView } from './model/view.js';
export {
  createText,
  describeAction,
  describeEvent,
  describePenalty,
  describeRefusal,
  type WdfText,
} from './text/describe.js';
export type { WdfActionWords, WdfLanguage, WdfWords } from './text/language.js';
