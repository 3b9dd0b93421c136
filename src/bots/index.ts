/**
 * Computer players for Tag Team, and fast simulation for balancing Fighters.
 *
 * @packageDocumentation
 */
export { analyze, type AnalyzeOptions, type RatedMove } from './analyze.js';
export type { Bot } from './bot.js';
export { randomBot } from './random.js';
export { sampleState } from './sample.js';
export { greedyBot, searchBot, type SearchOptions } from './search.js';
export { simulate, type SimulatedGame, type SimulateOptions, type Simulation } from './simulate.js';
