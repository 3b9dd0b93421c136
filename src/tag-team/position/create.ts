import * as v from 'valibot';
import { integer, isObject, joinPath, list, object, once, pair, record, type Schema } from '../../core/schema.js';
import { readSetup, reject } from '../../core/setup.js';
import { oneOf, quote } from '../../core/text.js';
import type { Pair } from '../board/board.js';
import { correctionsOf, RULES_VERSION, rulesVersionSchema } from '../corrections.js';
import { MAX_POWER } from '../effects/power.js';
import { idSchema, MAX_PRINTED } from '../effects/schema.js';
import type { Fighter } from '../fighter/fighter.js';
import { preparedOf } from '../fighter/parse.js';
import { MAX_PARTS } from '../fighter/schema.js';
import { readFighters, teamPath } from '../game/setup.js';
import { carried, slotsOf, totalInPlay, writeCount } from '../table/counts.js';
import { findCountFault, findPieceFault } from '../table/faults.js';
import { idsOf, without } from '../table/lists.js';
import { trackOf } from '../table/prepared.js';
import { newTable, startingHp, type InPlay, type Table } from '../table/table.js';
import { setUpBoards } from '../turn/between-turns.js';
import { answersSchema, ask, attempt } from './answers.js';
import type { Outcome } from './position.js';
import { askChoices, conclude, sitDown, type Sitting } from './sitting.js';

/** A Fighter with some pieces moved. They are set after the boards' setup, and fire no icons. */
export interface PlacedFighter {
  /** The Fighter. */
  readonly fighter: Fighter;
  /** Health Points. A Fighter who is placed on KO loses at the end of the next turn. */
  readonly hp?: number;
  /** Power cubes. */
  readonly power?: number;
  /** Counters and carried tokens. A token that starts on its owner is taken from there if the supply has run out. */
  readonly counters?: Readonly<Record<string, number>>;
  /** The form in play; `null` if all have retired. It also answers this board's setup question, if `answers` does not. */
  readonly form?: string | null;
  /** The forms that have left play for good. */
  readonly retired?: readonly string[];
}

/** What {@link createPosition} takes. */
export interface PositionSetup {
  /** Each player's two Fighters. */
  readonly teams: Pair<Pair<Fighter | PlacedFighter>>;
  /** What chance and the boards' choices give at setup, in the order of `teams`. Spare answers are ignored. */
  readonly answers?: readonly string[];
  /** The rules to play under, from 1 to the engine's `rulesVersion`. Default: the newest. */
  readonly rulesVersion?: number;
}

type Placement = Omit<PlacedFighter, 'fighter'> & { readonly fighter: unknown };

const setupSchema = /* @__PURE__ */ once(() => {
  const placement: Schema<Placement> = object({
    fighter: v.unknown(),
    hp: v.optional(integer(-MAX_PRINTED, MAX_PRINTED)),
    power: v.optional(integer(0, MAX_POWER)),
    counters: v.optional(record(v.string(), integer(0, 1000))),
    form: v.optional(v.nullable(idSchema())),
    retired: v.optional(list(idSchema(), 0, MAX_PARTS)),
  });
  const wrap = v.transform((entry: unknown) => (isObject(entry) && 'fighter' in entry ? entry : { fighter: entry }));
  return object({
    teams: pair(pair(v.pipe(v.unknown(), wrap, placement))),
    answers: answersSchema(),
    rulesVersion: rulesVersionSchema(),
  });
});

/**
 * Sets up four Fighters without decks, for {@link resolveTurn} and {@link resolveBonuses}. It never throws: a bad setup
 * fails as `invalid-setup`, and a missing or wrong answer as `needs-answer` or `invalid-answer`.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createPosition } from 'tag-team-rules/tag-team';
 *
 * const start = createPosition({ teams: [[{ fighter: joan, hp: 3 }, golem], [bodvar, shango]] });
 * start.ok && start.fighters[0].map(({ hp }) => hp); // => [3, 25]
 * ```
 */
export function createPosition(setup: PositionSetup): Outcome {
  return attempt(() => {
    const { teams, answers = [], rulesVersion = RULES_VERSION } = readSetup(setupSchema(), setup);
    const placements = teams.flat();
    const fighters = readFighters(
      placements.map(({ fighter }) => fighter),
      teamPath,
    );
    const table = newTable(correctionsOf(rulesVersion), fighters.map(preparedOf));
    const sitting = sitDown({ rulesVersion, fighters, played: [[], []] }, table, answers);

    const firstForms = table.fighters.map((fighter) => askFirstForm(sitting, fighter, placements[fighter.index]!));
    const drawn = table.fighters.flatMap((fighter) => {
      const form = firstForms[fighter.index];
      return form && fighter.rules.firstForm?.by === 'chance' ? { fighter, form } : [];
    });
    const result = setUpBoards(table, drawn) ?? askChoices(sitting, ({ index }) => firstForms[index]);

    for (const fighter of table.fighters) place(table, fighter, placements[fighter.index]!);
    takeTokensFromOwners(table, placements);
    const fault = findPieceFault(table);
    if (fault) reject(`${teamPath(fault.fighter.index)}.${fault.path}`, fault.message);
    const excess = findCountFault(table);
    if (excess) reject(counterPath(excess.fighter, excess.key), excess.message);
    return conclude(sitting, result ?? askChoices(sitting));
  });
}

function askFirstForm(
  { fighters, answers }: Sitting,
  fighter: InPlay,
  { form, retired = [] }: Placement,
): string | undefined {
  const { firstForm, forms } = fighter.rules;
  const options = idsOf(forms);
  if (typeof form === 'string' && !options.includes(form)) {
    const advice = options.length > 0 ? `use ${oneOf(options)}` : 'they have none';
    reject(`${teamPath(fighter.index)}.form`, `is ${quote(form)}, which is not a form of this Fighter; ${advice}`);
  }
  if (!firstForm) return undefined;
  const bag = firstForm.by === 'chance' ? firstForm.bag : null;
  const offered = form === undefined ? without(options, retired) : options.includes(answers[0]!) ? options : [];
  if (offered.length > 0) return ask(answers, fighters[fighter.index]!, bag, offered);
  if (!form) fighter.retired = options;
  return form ?? undefined;
}

function place(table: Table, fighter: InPlay, { hp, power, counters = {}, form, retired }: Placement): void {
  const { rules } = fighter;
  fighter.power = power ?? fighter.power;
  if (form !== undefined) {
    if (trackOf(rules, form) !== trackOf(rules, fighter.form)) fighter.hp = startingHp(rules, form, fighter.power);
    fighter.form = form;
    if (form === null) fighter.retired = idsOf(rules.forms);
  }
  fighter.retired = retired ?? fighter.retired;
  fighter.hp = hp ?? fighter.hp;
  const slots = slotsOf(table, fighter);
  for (const [key, count] of Object.entries(counters)) {
    const advice = slots.size > 0 ? `use ${oneOf([...slots.keys()])}` : 'they can have none';
    const { owner, slot } =
      slots.get(key) ?? reject(counterPath(fighter, key), `is not a counter that this Fighter can have; ${advice}`);
    writeCount(owner, slot, count);
  }
}

const counterPath = ({ index }: InPlay, key: string): string => joinPath(`${teamPath(index)}.counters`, key);

function takeTokensFromOwners(table: Table, placements: readonly Placement[]): void {
  for (const token of table.tokens) {
    const owner = table.fighters[token.owner]!;
    const excess = totalInPlay(table, token) - token.supply;
    if (excess <= 0 || placements[owner.index]!.counters?.[token.key] !== undefined) continue;
    writeCount(owner, token.slot + owner.index, Math.max(0, carried(table, token, owner) - excess));
  }
}
