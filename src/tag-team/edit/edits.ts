// Moves pieces by hand, for a Position or for a game that begins in the middle. No icon fires.
import * as v from 'valibot';
import { reject } from '../../core/contract.js';
import { integer, joinPath, list, object, record, text, type FieldsOf, type Schema } from '../../core/schema.js';
import { oneOf, quote } from '../../core/text.js';
import { byPlayer, type CardId, type FighterId, type Pair, type Result } from '../board/board.js';
import { MAX_POWER } from '../effects/power.js';
import { CARDS_PER_FIGHTER, idSchema, MAX_PARTS, MAX_PRINTED } from '../effects/schema.js';
import { countsByKey, readCounter, writeCounter } from '../table/counts.js';
import { findCountFault, findPieceFault } from '../table/faults.js';
import { idsOf, without } from '../table/lists.js';
import { trackOf } from '../table/prepared.js';
import {
  copyTable,
  isKo,
  refillBag,
  startingCardOf,
  startingHp,
  teamOf,
  type InPlay,
  type Table,
} from '../table/table.js';
import { maxHpOf, turnWithoutCards } from '../table/turn.js';
import { isDefeated, judgeResult } from '../turn/7-end.js';
import { findEditFault } from './checks.js';
import { counterBehindForm, countersBehindRetired, type Definition } from './definition.js';
import { balanceTokens } from './tokens.js';

/** New values for some of a Fighter's pieces. Any piece that is left out stays as it is. */
export interface FighterEdit {
  /** Health Points, up to the Fighter's maximum. A Fighter who is placed on a KO space loses at once. */
  readonly hp?: number;
  /** The Fighter's Power, which is the damage of an ordinary Attack. */
  readonly power?: number;
  /**
   * The Fighter's counters, and the tokens that the Fighter carries. A token that starts the game on its owner is
   * moved: from its old carrier to the new one, or back to its owner.
   */
  readonly counters?: Readonly<Record<string, number>>;
  /** The form in play; `null` if all forms have retired. */
  readonly form?: string | null;
  /**
   * The forms that have left play for good. A counter that moves only when a form retires, such as the Fey Folk's
   * Spirits, is set to match.
   */
  readonly retired?: readonly string[];
  /**
   * Whether the Fighter is Knocked Out. Setting `form`, or setting `hp` above 0, also undoes a Knock Out that an effect
   * caused.
   */
  readonly ko?: boolean;
  /** The Fighter's cards that have turned over. */
  readonly turned?: readonly CardId[];
  /** The Fighter's cards that have left the game, one id for each copy. */
  readonly removed?: readonly CardId[];
  /** Whether the next card of this Fighter's player resolves twice. */
  readonly doubled?: boolean;
  /** The Fighter's tokens that have been unleashed, by `<fighter id>/<bag id>`. */
  readonly revealed?: Readonly<Record<string, readonly string[]>>;
}

export const editFields = (): FieldsOf<FighterEdit> => ({
  hp: v.optional(integer(-MAX_PRINTED, MAX_PRINTED)),
  power: v.optional(integer(0, MAX_POWER)),
  counters: v.optional(record(v.string(), integer(0, 1000))),
  form: v.optional(v.nullable(idSchema())),
  retired: v.optional(list(idSchema(), 0, MAX_PARTS)),
  ko: v.optional(v.boolean()),
  turned: v.optional(list(text(1, 200), 0, CARDS_PER_FIGHTER)),
  removed: v.optional(list(text(1, 200), 0, CARDS_PER_FIGHTER)),
  doubled: v.optional(v.boolean()),
  revealed: v.optional(record(v.string(), list(idSchema(), 0, 200))),
});

export type Edits = Readonly<Record<FighterId, FighterEdit>>;

export const editsSchema = (): Schema<Edits> => record(v.string(), object(editFields()));

/** The edits of one call, and the table that they change. */
export interface Editing {
  readonly table: Table;
  readonly definitions: readonly Definition[];
  /** One for each Fighter, by index. */
  readonly edits: readonly FighterEdit[];
  /** The path of a Fighter's edit in the caller's input. */
  readonly pathOf: (fighter: InPlay) => string;
}

/** `parent` is the path of the edits in the caller's input. */
export function editingById(table: Table, definitions: readonly Definition[], edits: Edits, parent: string): Editing {
  const ids = idsOf(table.fighters);
  for (const id of Object.keys(edits)) {
    if (!ids.includes(id)) reject(joinPath(parent, id), `is not a Fighter in this game; use ${oneOf(ids)}`);
  }
  return { table, definitions, edits: ids.map((id) => edits[id] ?? {}), pathOf: ({ id }) => joinPath(parent, id) };
}

/**
 * The rules that make an edited board one that a game could have. A `start` of an older rules version replaces them.
 */
export const EDIT_RULES = { balanceTokens, matchCounterToForm, matchCountersToRetired, findEditFault };

/** Throws a `SetupError` for a piece that could not be there. {@link editRemoved} handles the removed cards. */
export function editPieces(editing: Editing, rules = EDIT_RULES): void {
  const { table, definitions, edits, pathOf } = editing;
  const before = copyTable(table).fighters;
  for (const fighter of table.fighters) {
    place(table, fighter, edits[fighter.index]!, pathOf(fighter));
    spendTokens(fighter, edits[fighter.index]!, pathOf(fighter));
    setDoubling(editing, fighter);
    rules.matchCounterToForm(editing, fighter);
  }
  rules.balanceTokens(editing);
  const fault = findPieceFault(table);
  if (fault) reject(`${pathOf(fault.fighter)}.${fault.path}`, fault.message);
  const excess = findCountFault(table);
  if (excess) reject(joinPath(`${pathOf(excess.fighter)}.counters`, excess.key), excess.message);
  for (const fighter of table.fighters) {
    rules.matchCountersToRetired(editing, fighter);
    const { index } = fighter;
    const edited = { table, fighter, before: before[index]!, definition: definitions[index]!, edit: edits[index]! };
    const problem = rules.findEditFault(edited);
    if (problem) reject(`${pathOf(fighter)}.${problem.path}`, problem.message);
  }
}

/**
 * Edits the pieces, and returns the result of the edited board. `result` stands while the same Fighters are defeated.
 */
export function editAndJudge(editing: Editing, result: Result | null): Result | null {
  const { table } = editing;
  const before = copyTable(table);
  editPieces(editing);
  const defeated = table.fighters.map((fighter) => isDefeated(table, fighter));
  const isSame = before.fighters.every((fighter) => isDefeated(before, fighter) === defeated[fighter.index]);
  // A reversal cannot be read from the board, so it would be lost if the same defeats were judged again.
  return result && isSame && defeated.includes(true) ? result : judgeResult(turnWithoutCards(table));
}

function place(
  table: Table,
  fighter: InPlay,
  { hp, power, counters = {}, form, retired, ko, turned }: FighterEdit,
  path: string,
): void {
  const { rules } = fighter;
  fighter.power = power ?? fighter.power;
  if (form !== undefined) {
    if (trackOf(rules, form) !== trackOf(rules, fighter.form)) fighter.hp = startingHp(rules, form, fighter.power);
    fighter.form = form;
    if (form === null) fighter.retired = idsOf(rules.forms);
  }
  fighter.retired = retired ?? fighter.retired;
  fighter.hp = hp ?? fighter.hp;
  fighter.turned = turned ? [...turned] : fighter.turned;
  if (ko === false || (hp ?? 0) > 0 || typeof form === 'string') fighter.knockedOut = false;
  if (ko && !isKo(fighter)) fighter.knockedOut = true;
  const counts = countsByKey(table, fighter);
  for (const [key, value] of Object.entries(counters)) {
    const advice =
      counts.size > 0
        ? `use ${oneOf([...counts.keys()])}`
        : 'this Fighter has no counters, and nobody in this game has tokens';
    const count =
      counts.get(key) ??
      reject(joinPath(`${path}.counters`, key), `is not a counter that this Fighter can have; ${advice}`);
    count.write(value);
  }
  // A counter may have lowered the maximum.
  if (hp === undefined) fighter.hp = Math.min(fighter.hp, maxHpOf(table, fighter));
}

/** A form such as the Bear brings its full counter along. Otherwise the counter's icon could fire a second time. */
function matchCounterToForm({ definitions, edits, pathOf }: Editing, fighter: InPlay): void {
  const { form, counters } = edits[fighter.index]!;
  const needed = counterBehindForm(fighter, definitions[fighter.index]!);
  if (!needed || readCounter(fighter, needed.index) >= needed.least) return;
  const { id } = fighter.rules.counters[needed.index]!;
  if (counters?.[id] !== undefined) {
    const message = `must be at least ${needed.least} in the form ${quote(fighter.form)}; give another "form" to lower it`;
    reject(joinPath(`${pathOf(fighter)}.counters`, id), message);
  }
  if (form !== undefined) writeCounter(fighter, needed.index, needed.least);
}

/** A counter such as the Spirits, which only the icons that retire a form move, follows the retired forms. */
function matchCountersToRetired({ definitions, edits, pathOf }: Editing, fighter: InPlay): void {
  const { form, retired, counters } = edits[fighter.index]!;
  const { length } = fighter.retired;
  for (const { index, value } of countersBehindRetired(definitions[fighter.index]!, length)) {
    const { id } = fighter.rules.counters[index]!;
    const stated = counters?.[id];
    if (stated !== undefined && stated !== value) {
      const message = `must be ${value} with ${length} of the forms retired, not ${stated}; give "retired" to change it`;
      reject(joinPath(`${pathOf(fighter)}.counters`, id), message);
    }
    if (retired || form === null) writeCounter(fighter, index, value);
  }
}

function spendTokens(fighter: InPlay, { revealed = {} }: FighterEdit, parent: string): void {
  const { bags } = fighter.rules;
  for (const [key, spent] of Object.entries(revealed)) {
    const path = joinPath(`${parent}.revealed`, key);
    const advice = bags.length > 0 ? `use ${oneOf(bags.map((bag) => bag.key))}` : 'this Fighter has no bags';
    const { id, contents } = bags.find((bag) => bag.key === key) ?? reject(path, `is not their bag; ${advice}`);
    checkStack(path, spent, contents);
    // The tokens that are still in the bag keep their shuffled order.
    const left = fighter.bags[id]!;
    refillBag(fighter, id, without([...left, ...without(contents, left)], spent));
  }
}

function setDoubling({ table, edits, pathOf }: Editing, fighter: InPlay): void {
  const { doubled } = edits[fighter.index]!;
  if (doubled === undefined) return;
  if (edits[fighter.partner.index]!.doubled === !doubled) {
    reject(`${pathOf(fighter)}.doubled`, "differs from their Partner's; a doubling belongs to the player");
  }
  table.doubled[fighter.player] = doubled;
}

/** Returns each player's removed cards after the edits. */
export function editRemoved(
  { table, edits, pathOf }: Editing,
  removed: Pair<readonly CardId[]>,
): Pair<readonly CardId[]> {
  return byPlayer((player) =>
    teamOf(table, player).reduce((cards, fighter) => {
      const stated = edits[fighter.index]!.removed;
      if (!stated) return cards;
      const own = idsOf([startingCardOf(fighter), ...fighter.rules.buildCards]);
      checkStack(`${pathOf(fighter)}.removed`, stated, own);
      return [...without(cards, own), ...stated];
    }, removed[player]),
  );
}

/** Rejects a list that has an item more often than `all` has it. */
export function checkStack(path: string, top: readonly string[], all: readonly string[]): void {
  const [extra] = without(top, all);
  if (extra === undefined) return;
  const copies = all.filter((id) => id === extra).length;
  if (copies > 0) reject(path, `has too many of ${quote(extra)}; it can have ${copies}`);
  reject(path, `has ${quote(extra)}, which does not belong there; use ${oneOf(all)}`);
}
