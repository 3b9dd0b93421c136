/**
 * Computer players for Tag Team, and fast simulation for balancing Fighters.
 *
 * @packageDocumentation
 */
export type { Bot } from './bot.js';
export { greedyBot } from './greedy.js';
export { randomBot } from './random.js';
export { searchBot, type SearchOptions } from './search.js';
export { simulate, type SimulateOptions, type Simulation } from './simulate.js';
