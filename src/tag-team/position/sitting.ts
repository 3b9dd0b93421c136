// One call on a Position, from opening it to its Outcome. Chance and choices come from the caller's answers.
import { seal } from '../../core/frozen.js';
import { RulesError } from '../../core/result.js';
import { versionOf } from '../../core/save.js';
import type { Pair, Result } from '../board/board.js';
import { byPlayer } from '../board/players.js';
import type { TagTeamEvent } from '../board/events.js';
import type { Fighter } from '../fighter/fighter.js';
import { MAX_PLAYED, POSITION_FORMAT, type SavedPosition } from '../saves/format.js';
import { readPosition } from '../saves/parse.js';
import { cardsOf, numbersOf, storePieces, tableOf } from '../saves/store.js';
import type { PreparedCard } from '../table/prepared.js';
import { showBoard, showRevealed, showTurned } from '../table/show.js';
import type { InPlay, Table } from '../table/table.js';
import { isChoiceOwed, makeChoices } from '../turn/between-turns.js';
import { ask } from './answers.js';
import type { Outcome } from './position.js';

export interface Sitting {
  readonly rulesVersion: number;
  readonly fighters: readonly Fighter[];
  readonly table: Table;
  /** Each player's cards since the last Build step. */
  played: Pair<readonly PreparedCard[]>;
  readonly events: TagTeamEvent[];
  /** Those not yet used. */
  readonly answers: string[];
}

// Positions made here are frozen, so they need no check when they come back.
const made = /* @__PURE__ */ new WeakSet();

export function openPosition(position: unknown): SavedPosition {
  if (made.has(position as object)) return position as SavedPosition;
  const read = readPosition(position);
  if (!read.ok) throw new RulesError(read.error);
  return read.value;
}

export function sitDown(
  { rulesVersion = 1, fighters, played }: Pick<SavedPosition, 'rulesVersion' | 'fighters' | 'played'>,
  table: Table,
  given: readonly string[] = [],
): Sitting {
  const answers = [...given];
  table.draw = ({ index, bags }, { id }) => ask(answers, fighters[index]!, id, bags[id]!);
  return {
    rulesVersion,
    fighters,
    table,
    played: byPlayer((player) => cardsOf(table, played[player])),
    events: (table.log = []),
    answers,
  };
}

/** Makes every choice that the boards ask for. `decided` may know one without asking. */
export function askChoices(
  { table, fighters, answers }: Sitting,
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

export function conclude(sitting: Sitting, result: Result | null): Outcome {
  if (result) sitting.events.push({ type: 'game-ended', result });
  return standUp(sitting, result);
}

export function standUp(sitting: Sitting, result: Result | null): Outcome {
  const { rulesVersion, fighters, table, events } = sitting;
  const version = versionOf(POSITION_FORMAT);
  const [corners, doubled] = [storePieces(table), table.doubled];
  const played = byPlayer((player) => numbersOf(table, player, sitting.played[player].slice(-MAX_PLAYED)));
  return outcomeOf(
    { game: 'tag-team-position', version, rulesVersion, fighters, corners, doubled, played, result },
    events,
  );
}

export function outcomeOf(position: SavedPosition, events: readonly TagTeamEvent[]): Outcome {
  made.add(seal(position));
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
    events,
    result,
  };
}
