/**
 * The rules engine for Tag Team. It plays whole games from draft to KO, resolves single turns without decks, and has
 * the functions for defining your own Fighters.
 *
 * @packageDocumentation
 */
export type {
  Board,
  CardId,
  DeckCard,
  FighterId,
  FighterStatus,
  Pair,
  Player,
  Result,
  ResultReason,
} from './board/board.js';
export { engine, type TagTeam } from './engine.js';
export { parseState } from './saves/load.js';
export { describeAction } from './text/action.js';
export { describeBoard, type BoardRule } from './text/board.js';
export { describeCard, describeEffects, describeToken } from './text/rules.js';
export { createText, type TagTeamText } from './text/create.js';
export type { TagTeamLanguage } from './text/language/language.js';
export type { TagTeamRefusals } from './text/language/refusals.js';
export type {
  ActionWords,
  BoardWords,
  EffectPlace,
  EventWords,
  RefusalWords,
  RulesWords,
} from './text/language/words.js';
export { describeEvent, type DescribeOptions } from './text/event.js';
export { describeNeeds, type NeedsText } from './text/needs.js';
export { describeRefusal } from './text/refusal.js';
export { healthTrackOf } from './fighter/fighter.js';
export type {
  Cause,
  FlowEvent,
  HealthEvent,
  HealthSource,
  PieceEvent,
  TagTeamEvent,
  TurnCards,
} from './board/events.js';

export type {
  BuildAction,
  ChooseAction,
  ConcedeAction,
  DraftAction,
  EndAction,
  LeadAction,
  TagTeamAction,
  TagTeamErrorCode,
} from './game/actions.js';
export { apply, reducer } from './contract/apply.js';
export type { Fixed } from './game/deal.js';
export { check, legalActions, type TagTeamVerdict } from './contract/legal.js';
export type { Prompt } from './game/prompt.js';
export { boardAfter } from './contract/board-after.js';
export { createGame } from './contract/create.js';
export type { DraftSetup, TagTeamSetup, TeamsSetup } from './game/setup.js';
export type { FighterEdit } from './edit/edits.js';
export type { Start } from './game/deal.js';
export type { LastFight, Stage } from './game/game.js';
export type { Position, TagTeamState } from './saves/format.js';
export { view, type OwnView, type PlayerView, type TagTeamView, type TagTeamViewer } from './contract/view.js';

export { createPosition, editPosition, positionOf, type PlacedFighter, type PositionSetup } from './position/create.js';
export { previewRound, type PreviewOptions } from './position/preview.js';
export { viewOf, type ViewOfOptions, type ViewOfOutcome } from './position/view-of.js';
export type { CardInput } from './position/cards.js';
export type { Needs, Outcome, PositionErrorCode } from './position/outcome.js';
export { parsePosition, resolveBonuses, resolveTurn, type BonusInput, type TurnInput } from './position/resolve.js';

export { attack, block, blockOrElse, redirectAttacks, type AttackEffect } from './effects/attacks.js';
export { plant, unleash } from './effects/bags.js';
export { cancel, doubleNextCard, removeCards, turnCard } from './effects/cards.js';
export { gainCounter, loseCounter, setCounter } from './effects/counters.js';
export type { CardEffect, Effect } from './effects/effect.js';
export { changeForm, nextForm, retireForm } from './effects/forms.js';
export {
  damage,
  heal,
  ignoreHealth,
  ignoreLosses,
  knockOut,
  reverseLoss,
  setHp,
  stealHeals,
  stealHealsFor,
  type DamageEffect,
} from './effects/health.js';
export type { Passive } from './effects/passives.js';
export { gainPower, losePower, setPower, transferPower } from './effects/power.js';
export { afterwards, last, react, when, type Branch, type Trigger } from './effects/timing.js';
export { moveToken, placeToken, returnTokens } from './effects/tokens.js';
export {
  attacksMade,
  atTurnStart,
  banded,
  cardsPlayed,
  count,
  half,
  hp,
  hpLost,
  max,
  min,
  minus,
  plus,
  power,
  powerGained,
  powerNow,
  times,
  type Amount,
} from './effects/amounts.js';
export {
  all,
  any,
  atLeast,
  atMost,
  between,
  holds,
  inForm,
  not,
  opponentStarred,
  type Condition,
} from './effects/conditions.js';
export type { Subject, Target } from './effects/targets.js';

export type {
  Bag,
  BagToken,
  Card,
  Counter,
  CounterIcon,
  Fighter,
  FighterDefinition,
  Form,
  HealthTrack,
  Icon,
  Token,
} from './fighter/fighter.js';
export { card } from './fighter/fighter.js';
export { defineFighter, parseFighter, type ParsedFighter } from './fighter/parse.js';
