// Finds the duel at an earlier step, for a rewind or an undo, by playing on from a checkpoint.
import type { Entry } from '../judge/judge.js';
import { copyDuel, type Duel, type Table } from '../model/duel.js';
import { tableAt, type Game, type Moment } from './game.js';
import { perform } from './perform.js';

/** Steps between checkpoints: about a millisecond of play. */
const SPACING = 64;

export function momentOf({ duel, book, step }: Table): Moment {
  return { book, checkpoint: step % SPACING === 0 ? copyDuel(duel) : null };
}

export const rewindOf = (entry: Entry): number | undefined => ('rewindTo' in entry ? entry.rewindTo : undefined);

/** Only the entries that led to `step` are played: what a rewind abandoned is skipped, so rewinds never nest. */
export function duelAt(game: Game, step: number): Duel {
  const { history, moments } = game;
  const way: number[] = [];
  let from = step;
  while (!moments[from]!.checkpoint) {
    way.push(from - 1);
    from = rewindOf(history[from - 1]!) ?? from - 1;
  }

  const { book, checkpoint } = moments[from]!;
  const table = tableAt(game, { duel: checkpoint!, book, step: from }, null);
  way.reverse().forEach((at, i) => {
    table.step = at;
    // The book has also seen the abandoned steps.
    table.book = moments[at]!.book;
    perform(table, history[at]!, () => table.duel);
    // Rewinds can lead a way around every checkpoint. Such a way gets its own, so that it is long only once. None is
    // put near its end, where each of many short branches would get one.
    const played = i + 1;
    if (played % SPACING === 0 && way.length - played >= SPACING) moments[at + 1]!.checkpoint = copyDuel(table.duel);
  });
  return table.duel;
}
