// Makes a Position from a setup, from a view, or by editing another Position.
import * as v from 'valibot';
import { readSetup, reject } from '../../core/contract.js';
import { isObject, object, once, pair, type Schema } from '../../core/schema.js';
import { oneOf, quote } from '../../core/text.js';
import type { FighterId, Pair } from '../board/board.js';
import { openView, tableInView } from '../contract/open-view.js';
import type { TagTeamView } from '../contract/view.js';
import { editAndJudge, editFields, editingById, editRemoved, editsSchema, type FighterEdit } from '../edit/edits.js';
import type { Fighter } from '../fighter/fighter.js';
import { preparedOf } from '../fighter/parse.js';
import { readFighters, teamPath } from '../game/setup.js';
import { overridesOf, RULES_VERSION, rulesVersionSchema } from '../game/versions.js';
import type { Position } from '../saves/format.js';
import { openPosition } from '../saves/load.js';
import { tableOf } from '../saves/store.js';
import { idsOf, without } from '../table/lists.js';
import { newTable, type InPlay } from '../table/table.js';
import { setUpBoards } from '../turn/between-turns.js';
import { rememberView } from './history.js';
import { askChoices, loadPosition, logResultAndSave, savePosition, type LoadedPosition } from './loaded.js';
import { answersSchema, ask, attempt, refuse, type Outcome } from './outcome.js';

/**
 * A Fighter with starting values that differ from the usual ones. The values are set after the boards' setup effects,
 * and fire no icons. If the Fighter's board asks for a first form and `answers` does not supply one, `form` is used as
 * the answer.
 */
export interface PlacedFighter extends FighterEdit {
  /** The Fighter. */
  readonly fighter: Fighter;
}

/** The setup that {@link createPosition} takes. */
export interface PositionSetup {
  /** Each player's two Fighters. */
  readonly teams: Pair<Pair<Fighter | PlacedFighter>>;
  /** The tokens drawn and the forms chosen at setup, in the order of `teams`. Spare answers are ignored. */
  readonly answers?: readonly string[];
  /** The rules version to play under, from 1 to the engine's `rulesVersion`. Default: the newest. */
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
    rulesVersion: v.optional(rulesVersionSchema()),
  });
});

/**
 * Creates a Position: four Fighters without decks, for {@link resolveTurn} and {@link resolveBonuses}. `createPosition`
 * never throws: a bad setup fails as `invalid-setup`, a missing answer as `needs-answer`, and a wrong answer as
 * `invalid-answer`.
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
    const table = newTable(overridesOf(rulesVersion), fighters.map(preparedOf));
    const loaded = loadPosition({ rulesVersion, fighters, played: [[], []] }, table, answers);

    const firstForms = table.fighters.map((fighter) => askFirstForm(loaded, fighter, placements[fighter.index]!));
    const drawn = table.fighters.flatMap((fighter) => {
      const form = firstForms[fighter.index];
      return form && fighter.rules.firstForm?.by === 'chance' ? { fighter, form } : [];
    });
    const result = setUpBoards(table, drawn) ?? askChoices(loaded, ({ index }) => firstForms[index]);

    const editing = { table, definitions: fighters, edits: placements, pathOf: ({ index }: InPlay) => teamPath(index) };
    loaded.removed = editRemoved(editing, loaded.removed);
    // An endless setup leaves no mark on the board, but it still ends the game.
    const judged = editAndJudge(editing, result) ?? (result?.reason === 'endless-turn' ? result : null);
    return logResultAndSave(loaded, judged ?? askChoices(loaded));
  });
}

function askFirstForm(
  { fighters, answers }: LoadedPosition,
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

/**
 * Creates a Position from a view of a game under way, so that you can try cards on the current board. The Position
 * includes the turned cards, any pending doubling and the unleashed tokens. If a Fighter is waiting for a form, the
 * next call on the Position asks for that form.
 *
 * `positionOf` fails as `invalid-state` during a draft, as `game-over` once there is a result, as `invalid-view` for a
 * damaged view, and as `unsupported-version` for a view that follows a newer rules version.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, positionOf, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'example' });
 * const seen = view(state, 'spectator');
 * const table = positionOf(seen);
 * table.ok && table.fighters; // => seen.fighters
 * ```
 */
export function positionOf(view: TagTeamView): Outcome {
  return attempt(() => {
    const seen = openView(view);
    const loaded = loadPositionFromView(seen);
    rememberView(loaded, seen);
    return savePosition(loaded, null);
  });
}

/** The view must have been checked. */
export function loadPositionFromView(view: TagTeamView, answers?: readonly string[]): LoadedPosition {
  const { stage, rulesVersion, definitions } = view;
  if (stage === 'draft') refuse('invalid-state', 'There is no table until the draft is over.');
  if (stage === 'over') refuse('game-over', 'The game is over; use an earlier view.');
  return loadPosition({ rulesVersion, fighters: definitions, played: [[], []] }, tableInView(view), answers);
}

/**
 * Changes some pieces of a Position, by Fighter id. Everything else stays as it is, including turned cards, a pending
 * doubling, unleashed tokens and the cards played in this round. No icon fires. The game's result is worked out from
 * the edited board, so an edit can end a game or undo a Knock Out. `editPosition` never throws: a board that no game
 * could have fails as `invalid-setup`.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createPosition, editPosition } from 'tag-team-rules/tag-team';
 *
 * const start = createPosition({ teams: [[joan, golem], [bodvar, shango]] });
 * if (!start.ok) throw new Error(start.error.message);
 * const edited = editPosition(start.position, { joan: { hp: 3 } });
 * edited.ok && edited.fighters[0].map(({ hp }) => hp); // => [3, 25]
 * ```
 */
export function editPosition(position: Position, edits: Readonly<Record<FighterId, FighterEdit>>): Outcome {
  return attempt(() => {
    const saved = openPosition(position);
    const loaded = loadPosition(saved, tableOf(saved));
    const editing = editingById(loaded.table, loaded.fighters, readSetup(editsSchema(), edits), '');
    loaded.removed = editRemoved(editing, loaded.removed);
    // Cards that the edit puts back did not leave the game in this round after all.
    loaded.removedTurns = loaded.removedTurns.filter((turn) =>
      loaded.played.some((cards, player) => loaded.removed[player]!.includes(cards[turn]!.id)),
    );
    const result = editAndJudge(editing, saved.result);
    return result === saved.result ? savePosition(loaded, result) : logResultAndSave(loaded, result);
  });
}
