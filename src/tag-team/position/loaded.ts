// A Position during one call, from loading it to saving it. Draws from bags and choices come from the caller's answers.
import { byPlayer, type Result } from '../board/board.js';
import type { TagTeamEvent } from '../board/events.js';
import type { Fighter } from '../fighter/fighter.js';
import type { CardHistory, SavedPosition } from '../saves/format.js';
import { cardsOf, freezeEvents, storePosition, tableOf } from '../saves/store.js';
import type { PreparedCard } from '../table/prepared.js';
import { showBoard, showRevealed, showTurned } from '../table/show.js';
import type { InPlay, Table } from '../table/table.js';
import { logResult } from '../turn/7-end.js';
import { isChoiceOwed, makeChoices } from '../turn/between-turns.js';
import { ask, type Outcome } from './outcome.js';

export interface LoadedPosition extends CardHistory<PreparedCard> {
  readonly rulesVersion: number;
  readonly fighters: readonly Fighter[];
  readonly table: Table;
  readonly events: TagTeamEvent[];
  /** The caller's answers that have not been used yet. */
  readonly answers: string[];
}

export function loadPosition(
  saved: Pick<SavedPosition, 'rulesVersion' | 'fighters'> & Partial<CardHistory<number>>,
  table: Table,
  given: readonly string[] = [],
): LoadedPosition {
  const { rulesVersion, fighters, removedTurns = [], hasBuilt = false, removed = [[], []] } = saved;
  const answers = [...given];
  table.draw = ({ index, bags }, { id }) => ask(answers, fighters[index]!, id, bags[id]!);
  return {
    rulesVersion,
    fighters,
    table,
    played: byPlayer((player) => cardsOf(table, saved.played?.[player] ?? [])),
    removedTurns,
    seenDecks: byPlayer((player) => cardsOf(table, saved.seenDecks?.[player] ?? [])),
    hasBuilt,
    removed,
    events: (table.log = []),
    answers,
  };
}

/** Makes every choice of form that the boards ask for. Where `decided` returns a form, no answer is used. */
export function askChoices(
  { table, fighters, answers }: LoadedPosition,
  decided?: (fighter: InPlay) => string | undefined,
): Result | null {
  let result: Result | null = null;
  while (!result && isChoiceOwed(table)) {
    result = makeChoices(
      table,
      ({ fighter, options }) =>
        options.find((form) => form === decided?.(fighter)) ?? ask(answers, fighters[fighter.index]!, null, options),
    );
  }
  return result;
}

export function logResultAndSave(loaded: LoadedPosition, result: Result | null): Outcome {
  if (result) logResult(loaded.table, result);
  return savePosition(loaded, result);
}

/** Saves the table as a new Position, and returns the call's Outcome. */
export function savePosition(loaded: LoadedPosition, result: Result | null): Outcome {
  const { rulesVersion, fighters, table, events } = loaded;
  return outcomeOf(storePosition(table, { rulesVersion, fighters, result }, loaded), events);
}

export function outcomeOf(position: SavedPosition, events: TagTeamEvent[]): Outcome {
  const table = tableOf(position);
  const { doubled, result } = position;
  const turned = byPlayer((player) => showTurned(table, player));
  return {
    ok: true,
    position,
    fighters: showBoard(table),
    turned,
    doubled,
    revealed: showRevealed(table),
    events: freezeEvents(events),
    result,
  };
}
