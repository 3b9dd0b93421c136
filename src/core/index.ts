/**
 * The parts that both games share: the {@link Engine} interface, results and errors, seeds, and matches with undo and
 * replay.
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
  publicLog,
  replay,
  startMatch,
  undo,
  type Frame,
  type Match,
  type Played,
  type PlayOptions,
  type Replayed,
} from './match.js';
export type { MatchRecord, RecordEntry, ReplayFailure } from './record.js';
export type { CommonRefusals } from './refusals.js';
export { randomSeed } from './random.js';
export { RulesError, type Failure, type Refusal } from './result.js';
export type { Problem } from './schema.js';
