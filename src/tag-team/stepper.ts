// The engine internals that the bots use to play games in place and without events. They are not public.
export { byPlayer, PLAYERS, rivalOf } from './board/board.js';
export type { Answer } from './game/actions.js';
export { perform } from './game/flow.js';
export { cardsInPlay, copyGame, newGame, type Decks, type Game } from './game/game.js';
export { type Draft } from './game/draft.js';
export { isAwaited, promptFor } from './game/prompt.js';
export { checkSetup, startGame } from './game/setup.js';
export { cardsLeft, cardsShown, openView, removedTurnsOf, tableInView, takeKnownCards } from './contract/open-view.js';
export { readQuestion } from './contract/read-view.js';
export { openGame } from './saves/load.js';
export { storeGame } from './saves/store.js';
export { carried, readCounter, writeCounter } from './table/counts.js';
export { idsOf, without } from './table/lists.js';
export { trackOf, type PreparedCard } from './table/prepared.js';
export { findCard, startingCardOf, teamOf, type InPlay, type Table } from './table/table.js';
