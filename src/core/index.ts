/**
 * What both games share: the {@link Engine} contract, results and errors, seeds, and matches with undo and replay.
 *
 * @packageDocumentation
 */
export type {
  Applied,
  ApplyOptions,
  BaseVerdict,
  BaseView,
  Engine,
  GameTypes,
  LogEntry,
  ParsedState,
  ReadErrorCode,
} from './engine.js';
export {
  play,
  startMatch,
  undo,
  type Frame,
  type Match,
  type MatchRecord,
  type Played,
  type PlayOptions,
  type RecordEntry,
} from './match.js';
export { publicLog } from './public-log.js';
export type { CommonRefusals } from './common-refusals.js';
export { replay, type Replayed, type ReplayFailure } from './replay.js';
export { randomSeed } from './random.js';
export { RulesError, type Failure, type Refusal } from './result.js';
export type { Problem } from './schema.js';
