// What the bots use of the engine's inside: the same resolver, in place and without events. It is not public.
export { byPlayer, PLAYERS, rivalOf, seatsOf } from './board/seats.js';
export { cardAt, numberOf, type CardNumber } from './board/cards.js';
export { carried } from './board/counts.js';
export { trackOf, type Kit } from './board/kit.js';
export type { Lineup } from './board/lineup.js';
export { lineupOf } from './prepare/lineup.js';
export { without } from './board/lists.js';
export type { Corner } from './board/ring.js';
export type { Answer } from './game/actions.js';
export { build, lead, type Insertion } from './game/build.js';
export { ringOf } from './game/deal.js';
export { perform, playOn } from './game/flow.js';
export { isAwaited, promptFor } from './game/prompt.js';
export { sampleGame } from './game/sample.js';
export { checkSetup, startGame } from './game/setup.js';
export { copyGame, type Game } from './game/state.js';
export { newTurn, type Turn } from './turn/context.js';
