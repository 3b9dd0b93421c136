/**
 * What both games share: the {@link Engine} contract, results and errors, and seeds.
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
  ParsedState,
  ReadErrorCode,
} from './engine.js';
export { randomSeed } from './random.js';
export { RulesError, type Failure, type Refusal } from './result.js';
export type { Problem } from './schema.js';
