import * as v from 'valibot';
import { readSetup, reject } from '../../core/contract.js';
import { isObject, object, once, pair, type Schema } from '../../core/schema.js';
import { oneOf, quote } from '../../core/text.js';
import type { Pair } from '../board/board.js';
import { correctionsOf, RULES_VERSION, rulesVersionSchema } from '../corrections.js';
import type { Fighter } from '../fighter/fighter.js';
import { preparedOf } from '../fighter/parse.js';
import { editFields, editPieces, type FighterEdit } from '../game/edits.js';
import { readFighters, teamPath } from '../game/setup.js';
import { idsOf, without } from '../table/lists.js';
import { newTable, type InPlay } from '../table/table.js';
import { setUpBoards } from '../turn/between-turns.js';
import { answersSchema, ask, attempt } from './answers.js';
import type { Outcome } from './position.js';
import { askChoices, conclude, sitDown, type Sitting } from './sitting.js';

/**
 * A Fighter with some pieces moved. They are set after the boards' setup, and fire no icons. A `form` also answers
 * this board's setup question, if `answers` does not.
 */
export interface PlacedFighter extends FighterEdit {
  /** The Fighter. */
  readonly fighter: Fighter;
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

type Placement = FighterEdit & { readonly fighter: unknown };

const setupSchema = /* @__PURE__ */ once(() => {
  const placement: Schema<Placement> = object({
    fighter: v.unknown(),
    ...editFields(),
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

    editPieces(table, placements, ({ index }) => teamPath(index));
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
