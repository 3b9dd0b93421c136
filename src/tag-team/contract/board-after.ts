import { RulesError } from '../../core/result.js';
import { describeProblem, validate } from '../../core/schema.js';
import { quote } from '../../core/text.js';
import { byPlayer, PLAYERS, type Board, type FighterId, type FighterStatus, type Pair } from '../board/board.js';
import type { TagTeamEvent } from '../board/events.js';
import { healthTrackOf, type Fighter } from '../fighter/fighter.js';
import { preparedOf } from '../fighter/parse.js';
import { overridesOf, RULES_VERSION, rulesVersionSchema } from '../game/versions.js';
import { showBoard } from '../table/show.js';
import { newTable, type Table } from '../table/table.js';
import { startWithinMaximum } from '../turn/between-turns.js';
import { checkFighters } from './open-view.js';
import { readDefinitions, refuseView } from './read-view.js';
import { shownBoardSchema } from './view-schema.js';
import type { TagTeamView } from './view.js';

/**
 * Returns the board after one event, for animation. To get every board of a game, call `boardAfter` for each event of
 * `publicLog` in turn. To get those of the last Fight step, start from `lastFight.before` and use `lastFight.events`.
 *
 * A Fighter who did not change is the same object in the result, and so is the whole board if no Fighter changed. The
 * function reads only the view's `definitions`, and its `rulesVersion` if there is one.
 *
 * @throws A `RulesError` with the code `invalid-view` if the board or the definitions are missing or damaged.
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { boardAfter, createGame, view } from 'tag-team-rules/tag-team';
 *
 * const seen = view(createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'example' }), 0);
 * const move = { from: 18, to: 15, net: -3, stopped: false, sources: [] };
 * const hit = { type: 'marker-moved', fighter: 'joan', ...move } as const;
 * boardAfter(seen.fighters, hit, seen)[0][0].hp; // => 15
 * ```
 */
export function boardAfter(board: Board, event: TagTeamEvent, view: Pick<TagTeamView, 'definitions'>): Board {
  const definitions = readDefinitions(view);
  // These events carry a whole board, so a caller that starts from a log's first event needs no board yet.
  if (event.type === 'game-started' || event.type === 'turn-ended') return event.fighters;
  const read = validate(shownBoardSchema(), board);
  if (!read.ok) {
    const message = `${describeProblem('The board', read.problems[0])} Pass a view's \`fighters\` or \`lastFight.before\`.`;
    throw new RulesError({ code: 'invalid-view', message });
  }
  const definitionOf = (fighter: FighterId): Fighter => {
    const index = definitions.findIndex(({ id }) => id === fighter);
    if (index < 0) refuseView({ path: 'definitions', message: `must include ${quote(fighter)}` });
    return checkFighters([definitions[index]], () => `definitions[${index}]`)[0]!;
  };
  if (event.type === 'drafted') {
    const picks = byPlayer((player) => definitionOf(event.fighters[player]));
    if (board.some(([{ id }]) => id === '')) return boardOfFirstPicks(picks);
    const fighters = PLAYERS.flatMap((player) => [definitionOf(board[player][0].id), picks[player]]);
    const given = validate(rulesVersionSchema(), (view as Partial<TagTeamView>).rulesVersion);
    return boardBeforeSetup(fighters, given.ok ? given.value : undefined);
  }
  if (!('fighter' in event)) return board;
  const before = board.flat().find(({ id }) => id === event.fighter);
  const change = before && changeOf(before, event, definitionOf);
  if (!change) return board;
  const after = (status: FighterStatus): FighterStatus => (status === before ? { ...status, ...change } : status);
  return byPlayer((player) => [after(board[player][0]), after(board[player][1])] as const);
}

function changeOf(
  status: FighterStatus,
  event: TagTeamEvent,
  definitionOf: (id: FighterId) => Fighter,
): Partial<FighterStatus> | undefined {
  switch (event.type) {
    case 'marker-moved':
    case 'marker-placed':
      return { hp: Math.max(0, event.to), ko: event.to <= 0 };
    case 'knocked-out':
      return { hp: 0, ko: true };
    case 'max-hp-changed':
      return { maxHp: event.to };
    case 'power-changed':
      return { power: event.to };
    case 'counter-changed': {
      // A view lists a token only while the Fighter carries it, but always lists the Fighter's own counters.
      const { counter, to } = event;
      const fighter = definitionOf(status.id);
      const isOwn =
        fighter.counters?.some(({ id }) => id === counter) === true ||
        fighter.bags?.some((bag) => bag.counter === counter);
      const { [counter]: _, ...others } = status.counters;
      return { counters: to > 0 || isOwn ? { ...status.counters, [counter]: to } : others };
    }
    case 'form-changed': {
      const { from, to, hp } = event;
      const maxHp = healthTrackOf(definitionOf(status.id), to)?.max ?? 0;
      const retired = to === null && from !== null ? [...status.retired, from] : status.retired;
      return { form: to, hp, maxHp, retired, ko: maxHp > 0 && hp === 0 };
    }
    default:
      return undefined;
  }
}

export const emptyPlace = (): FighterStatus => ({
  id: '',
  hp: 0,
  maxHp: 0,
  power: 0,
  counters: {},
  form: null,
  retired: [],
  ko: false,
});

const newTableOf = (fighters: readonly Fighter[], rulesVersion = RULES_VERSION): Table =>
  newTable(overridesOf(rulesVersion), fighters.map(preparedOf));

/** The board of four checked Fighters before any setup effect. No event reports a marker that starts on its maximum. */
export function boardBeforeSetup(fighters: readonly Fighter[], rulesVersion?: number): Board {
  const table = newTableOf(fighters, rulesVersion);
  startWithinMaximum(table);
  return showBoard(table);
}

/** The board during a draft. A table needs four Fighters, so each pick is shown from a table of four copies of it. */
export const boardOfFirstPicks = (picks: Pair<Fighter | undefined>): Board =>
  byPlayer((player) => {
    const pick = picks[player];
    return [pick ? showBoard(newTableOf([pick, pick, pick, pick]))[0][0] : emptyPlace(), emptyPlace()] as const;
  });
