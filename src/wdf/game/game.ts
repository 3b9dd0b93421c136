// What the engine computes with. None of it is stored, and none of it is handed out unless it is frozen.
import type { Entry } from '../judge/judge.js';
import type { Book } from '../model/book.js';
import { copyDuel, type Duel, type Table } from '../model/duel.js';
import type { WdfEvent } from '../model/events.js';
import { termsOf, type Basis } from './setup.js';

/** What is remembered of one step. Every game that has passed through that step shares it. */
export interface Moment {
  readonly book: Book;
  /** Only now and then, since a duel for each step would fill the memory. It is never played on. */
  checkpoint: Duel | null;
}

/** A duel at one step, with the way that it came. */
export interface Game extends Basis {
  readonly history: readonly Entry[];
  /** One for each step, from 0 to the present. */
  readonly moments: readonly Moment[];
  readonly duel: Duel;
}

/** All that a view is made from. */
export type Standing = Pick<Table, 'duel' | 'book' | 'step'>;

export function standingOf({ duel, moments, history }: Game): Standing {
  return { duel, book: moments[history.length]!.book, step: history.length };
}

/** A table to play on, which leaves `standing` as it is. */
export function tableAt(basis: Basis, { duel, book, step }: Standing, log: WdfEvent[] | null): Table {
  return { terms: termsOf(basis), duel: copyDuel(duel), book, step, log };
}
