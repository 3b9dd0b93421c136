// What the bots use of the engine's inside: the same resolver, in place and without events. It is not public.
export { byPlayer, PLAYERS, rivalOf } from './board/players.js';
export type { Answer } from './game/actions.js';
export { perform } from './game/flow.js';
export { copyGame, newGame, type Decks, type Draft, type Game } from './game/game.js';
export { isAwaited, promptFor } from './game/prompt.js';
export { takeCards } from './game/start.js';
export { checkSetup, startGame } from './game/setup.js';
export { cardsLeft, cardsShown, tableInView } from './contract/table-in-view.js';
export { openView } from './contract/open-view.js';
export { readQuestion } from './contract/read-view.js';
export { openGame } from './saves/open.js';
export { storeGame } from './saves/store.js';
export { carried, writeCount } from './table/counts.js';
export { idsOf, without } from './table/lists.js';
export { trackOf, type PreparedCard } from './table/prepared.js';
export { findCard, startingCardOf, teamOf, type InPlay, type Table } from './table/table.js';
