import * as v from 'valibot';
import { integer, isObject, joinPath, list, object, once, pair, record, type Schema } from '../../core/schema.js';
import { readSetup, reject } from '../../core/setup.js';
import { oneOf, quote } from '../../core/text.js';
import type { Pair } from '../board/board.js';
import { carried, inPlay, placesOf, writeCount } from '../board/counts.js';
import { trackOf } from '../board/kit.js';
import { findCountFault, findPieceFault } from '../board/piece-faults.js';
import { newCorner, startingHp, type Ring } from '../board/ring.js';
import { SEATS, type Seat } from '../board/seats.js';
import { RULES_VERSION, rulesVersionSchema } from '../corrections.js';
import type { Fighter } from '../fighter/fighter.js';
import { idSchema, MAX_PARTS, MAX_PRINTED } from '../fighter/schema.js';
import { readFighters, teamPath } from '../game/setup.js';
import { lineupOf } from '../prepare/lineup.js';
import { setUpBoards } from '../turn/between-turns.js';
import { MAX_POWER } from '../turn/power.js';
import { ask, attempt } from './answers.js';
import type { Outcome } from './position.js';
import { answersSchema, conclude, tableRing, takeChoices, type TableRing } from './resolve.js';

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
    const corners = lineupOf(fighters).kits.map((kit, seat) =>
      newCorner(kit, seat, Object.fromEntries(kit.bags.map(({ id, contents }) => [id, contents.slice()]))),
    );
    const ring = tableRing(fighters, { corners, doubled: [false, false] }, answers, rulesVersion);

    const firstForms = SEATS.map((seat) => askFirstForm(ring, seat, placements[seat]!, answers));
    const drawn = SEATS.filter((seat) => fighters[seat]!.firstForm?.by === 'chance');
    const result =
      setUpBoards(
        ring,
        drawn.flatMap((seat) => (firstForms[seat] ? { seat, form: firstForms[seat] } : [])),
      ) ?? takeChoices(ring, answers, firstForms);

    for (const seat of SEATS) place(ring, seat, placements[seat]!);
    takeTokensFromOwners(ring, placements);
    const fault = findPieceFault(ring.lineup, ring.corners);
    if (fault) reject(`${teamPath(fault.seat)}.${fault.path}`, fault.message);
    const excess = findCountFault(ring.lineup, ring.corners);
    if (excess) reject(counterPath(excess.seat, excess.key), excess.message);
    return conclude(ring, result ?? takeChoices(ring, answers));
  });
}

function askFirstForm(ring: TableRing, seat: Seat, { form }: Placement, answers: string[]): string | undefined {
  const fighter = ring.fighters[seat]!;
  const { firstForm, forms = [] } = fighter;
  const options = forms.map(({ id }) => id);
  if (typeof form === 'string' && !options.includes(form)) {
    const advice = options.length > 0 ? `use ${oneOf(options)}` : 'they have none';
    reject(`${teamPath(seat)}.form`, `is ${quote(form)}, which is not a form of this Fighter; ${advice}`);
  }
  if (!firstForm) return undefined;
  if (form === undefined || options.includes(answers[0]!)) {
    return ask(answers, fighter, firstForm.by === 'chance' ? firstForm.bag : null, options);
  }
  if (form === null) ring.corners[seat]!.retired = options;
  return form ?? undefined;
}

function place(ring: Ring, seat: Seat, { hp, power, counters = {}, form, retired }: Placement): void {
  const kit = ring.lineup.kits[seat]!;
  const corner = ring.corners[seat]!;
  corner.power = power ?? corner.power;
  if (form !== undefined) {
    if (trackOf(kit, form) !== trackOf(kit, corner.form)) corner.hp = startingHp(kit, form, corner.power);
    corner.form = form;
    if (form === null) corner.retired = kit.formIds.slice();
  }
  corner.retired = retired ?? corner.retired;
  corner.hp = hp ?? corner.hp;
  const places = placesOf(ring.lineup, seat);
  for (const [key, count] of Object.entries(counters)) {
    const advice = places.size > 0 ? `use ${oneOf([...places.keys()])}` : 'they can have none';
    const { owner, slot } =
      places.get(key) ?? reject(counterPath(seat, key), `is not a counter that this Fighter can have; ${advice}`);
    writeCount(ring.corners[owner]!, slot, count);
  }
}

const counterPath = (seat: Seat, key: string): string => joinPath(`${teamPath(seat)}.counters`, key);

function takeTokensFromOwners(ring: Ring, placements: readonly Placement[]): void {
  const { lineup, corners } = ring;
  for (const token of lineup.tokens) {
    const { owner, key, slot, supply } = token;
    const excess = inPlay(corners, token) - supply;
    if (excess <= 0 || placements[owner]!.counters?.[key] !== undefined) continue;
    writeCount(corners[owner]!, slot + owner, Math.max(0, carried(corners, token, owner) - excess));
  }
}
