// Moves pieces by hand, for a Position or for a game that begins in the middle. No icon fires.
import * as v from 'valibot';
import { reject } from '../../core/contract.js';
import { integer, joinPath, list, object, record, type FieldsOf, type Schema } from '../../core/schema.js';
import { oneOf } from '../../core/text.js';
import type { FighterId } from '../board/board.js';
import { MAX_POWER } from '../effects/power.js';
import { idSchema, MAX_PARTS, MAX_PRINTED } from '../effects/schema.js';
import { carried, countsByKey, totalInPlay, writeCarried } from '../table/counts.js';
import { findCountFault, findPieceFault } from '../table/faults.js';
import { idsOf } from '../table/lists.js';
import { trackOf } from '../table/prepared.js';
import { startingHp, type InPlay, type Table } from '../table/table.js';
import { maxHpOf } from '../table/turn.js';

/** Where to put some of a Fighter's pieces. The others stay where they are. */
export interface FighterEdit {
  /** Health Points. A Fighter who is placed on KO loses at the end of the next turn. */
  readonly hp?: number;
  /** Power cubes. */
  readonly power?: number;
  /** Counters and carried tokens. A token that starts on its owner is taken from there if the supply has run out. */
  readonly counters?: Readonly<Record<string, number>>;
  /** The form in play; `null` if all have retired. */
  readonly form?: string | null;
  /** The forms that have left play for good. */
  readonly retired?: readonly string[];
}

export const editFields = (): FieldsOf<FighterEdit> => ({
  hp: v.optional(integer(-MAX_PRINTED, MAX_PRINTED)),
  power: v.optional(integer(0, MAX_POWER)),
  counters: v.optional(record(v.string(), integer(0, 1000))),
  form: v.optional(v.nullable(idSchema())),
  retired: v.optional(list(idSchema(), 0, MAX_PARTS)),
});

export type Edits = Readonly<Record<FighterId, FighterEdit>>;

export const editsSchema = (): Schema<Edits> => record(v.string(), object(editFields()));

/** `parent` is the path of the edits in the caller's input. */
export function editById(table: Table, edits: Edits, parent: string): void {
  const ids = idsOf(table.fighters);
  for (const id of Object.keys(edits)) {
    if (!ids.includes(id)) reject(joinPath(parent, id), `is not a Fighter in this game; use ${oneOf(ids)}`);
  }
  editPieces(
    table,
    ids.map((id) => edits[id] ?? {}),
    ({ id }) => joinPath(parent, id),
  );
}

/** `edits` has one entry for each Fighter, by index. It throws a `SetupError` for a piece that could not be there. */
export function editPieces(table: Table, edits: readonly FighterEdit[], pathOf: (fighter: InPlay) => string): void {
  for (const fighter of table.fighters) place(table, fighter, edits[fighter.index]!, pathOf(fighter));
  takeTokensFromOwners(table, edits);
  const fault = findPieceFault(table);
  if (fault) reject(`${pathOf(fault.fighter)}.${fault.path}`, fault.message);
  const excess = findCountFault(table);
  if (excess) reject(joinPath(`${pathOf(excess.fighter)}.counters`, excess.key), excess.message);
}

function place(
  table: Table,
  fighter: InPlay,
  { hp, power, counters = {}, form, retired }: FighterEdit,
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
  const counts = countsByKey(table, fighter);
  for (const [key, value] of Object.entries(counters)) {
    const advice = counts.size > 0 ? `use ${oneOf([...counts.keys()])}` : 'they can have none';
    const count =
      counts.get(key) ??
      reject(joinPath(`${path}.counters`, key), `is not a counter that this Fighter can have; ${advice}`);
    count.write(value);
  }
  // A counter may have lowered the maximum.
  if (hp === undefined) fighter.hp = Math.min(fighter.hp, maxHpOf(table, fighter));
}

function takeTokensFromOwners(table: Table, edits: readonly FighterEdit[]): void {
  for (const token of table.tokens) {
    const owner = table.fighters[token.owner]!;
    const excess = totalInPlay(table, token) - token.supply;
    if (excess <= 0 || edits[owner.index]!.counters?.[token.key] !== undefined) continue;
    writeCarried(table, token, owner, Math.max(0, carried(table, token, owner) - excess));
  }
}
