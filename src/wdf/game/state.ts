import type { Offense, WdfAction } from '../actions/actions.js';
import type { Duel } from '../duel/duel.js';
import type { Seat } from '../duel/seats.js';
import type { Book } from '../referee/book.js';
import type { KeptSetup } from './setup.js';

/** A whole duel, secrets included. It is plain JSON: save it with `JSON.stringify`, and read it through `view`. */
export interface WdfState {
  /** Names the game. */
  readonly game: 'wdf';
  /** The version of the save format. */
  readonly version: number;
}

export const STATE_VERSION = 1;

/** An action that was accepted. Of an offending act, only who committed which offense is kept. */
export type Entry = WdfAction | { readonly type: 'offense'; readonly player: Seat; readonly offense: Offense };

/**
 * The inside of a {@link WdfState}. `duel` and `book` follow from `setup` and `history`, and are kept so that an
 * ordinary action need not replay them. The step is the length of the history.
 */
export interface Game extends WdfState {
  readonly setup: KeptSetup;
  readonly history: readonly Entry[];
  readonly duel: Duel;
  readonly book: Book;
}
