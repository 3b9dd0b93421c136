/**
 * Tag Team: games from draft to KO, single turns without decks, and the vocabulary that Fighters are written in.
 *
 * @packageDocumentation
 */
export type { Board, DeckCard, FighterStatus, Pair, Player, Result, ResultReason } from './board/board.js';
export { engine, type TagTeam } from './engine.js';
export { parseState } from './saves/parse.js';
export { describeCard, describeEffects } from './text/card.js';
export { createText, type TagTeamText } from './text/create.js';
export type { TagTeamLanguage } from './text/language/language.js';
export type { EffectPlace, EventWords, RulesWords } from './text/language/words.js';
export { describeEvent, type DescribeOptions } from './text/event.js';
export { describeToken } from './text/token.js';
export { healthTrackOf } from './fighter/track.js';
export type { Cause, FlowEvent, HealthEvent, PieceEvent, TagTeamEvent, TurnCards } from './events.js';

export type {
  BuildAction,
  ChooseAction,
  ConcedeAction,
  DraftAction,
  LeadAction,
  TagTeamAction,
  TagTeamErrorCode,
} from './game/actions.js';
export { apply, reducer } from './game/apply.js';
export type { Fixed } from './game/deal.js';
export { check, legalActions, type TagTeamVerdict } from './game/legal.js';
export type { Prompt } from './game/prompt.js';
export { createGame, type DraftSetup, type TagTeamSetup, type TeamsSetup } from './game/setup.js';
export type { LastFight, Stage, TagTeamState } from './game/state.js';
export { view, type OwnView, type PlayerView, type TagTeamView, type TagTeamViewer } from './game/view.js';

export { createPosition, type PlacedFighter, type PositionSetup } from './position/create.js';
export type { Needs, Outcome, Position, PositionErrorCode } from './position/position.js';
export { parsePosition, resolveBonuses, resolveTurn, type BonusInput, type TurnInput } from './position/resolve.js';

export {
  afterwards,
  attack,
  block,
  cancel,
  changeForm,
  damage,
  doubleNextCard,
  gainCounter,
  gainPower,
  heal,
  ignoreHealth,
  knockOut,
  last,
  loseCounter,
  losePower,
  moveToken,
  nextForm,
  placeToken,
  plant,
  react,
  redirectAttacks,
  removeCards,
  retireForm,
  returnTokens,
  reverseLoss,
  setCounter,
  setHp,
  setPower,
  stealHeals,
  transferPower,
  turnCard,
  unleash,
  when,
} from './fighter/effect-builders.js';
export type { AttackEffect, Branch, CardEffect, DamageEffect, Effect } from './fighter/effect.js';
export type {
  Bag,
  BagToken,
  Card,
  CardId,
  Counter,
  CounterIcon,
  Fighter,
  FighterDefinition,
  FighterId,
  Form,
  HealthTrack,
  Icon,
  Token,
} from './fighter/fighter.js';
export { defineFighter, parseFighter, type ParsedFighter } from './fighter/parse.js';
export {
  all,
  atLeast,
  atMost,
  between,
  count,
  half,
  holds,
  hp,
  inForm,
  minus,
  not,
  opponentStarred,
  plus,
  power,
  times,
} from './fighter/term-builders.js';
export type { Amount, Condition, Subject, Target, Trigger } from './fighter/terms.js';
