import * as v from 'valibot';
import { RulesError } from '../../core/result.js';
import { describeProblem, list, object, once, pair, text, validate, type Schema } from '../../core/schema.js';
import { oneOf, quote } from '../../core/text.js';
import type { Pair, Player, Result } from '../board/board.js';
import { numberOf, type CardNumber } from '../board/cards.js';
import { copyPieces, showBoard, type Pieces, type Ring } from '../board/ring.js';
import { byPlayer, PLAYERS, seatsOf } from '../board/seats.js';
import type { TagTeamEvent } from '../events.js';
import type { CardId, Fighter } from '../fighter/fighter.js';
import { lineupOf } from '../prepare/lineup.js';
import { seal } from '../../core/frozen.js';
import { versionOf } from '../../core/save.js';
import { correctionsOf } from '../corrections.js';
import { POSITION_FORMAT, type SavedPosition } from '../saves/format.js';
import { storePieces } from '../saves/store.js';
import { readTable } from '../saves/parse.js';
import { applyBonuses, enterForms } from '../turn/between-turns.js';
import { newTurn } from '../turn/context.js';
import { formsLeft, needsForm } from '../turn/forms.js';
import { playTurn } from '../turn/turn.js';
import { ask, attempt } from './answers.js';
import type { Outcome, Position, PositionErrorCode } from './position.js';

/** What {@link resolveTurn} takes. */
export interface TurnInput {
  /** Each player's card. A Starting Card's id means the starred copy; say `starred: false` for another. */
  readonly cards: Pair<CardId | { readonly id: CardId; readonly starred?: boolean }>;
  /** What chance and the boards' choices give, in the order that they are asked. Spare answers are ignored. */
  readonly answers?: readonly string[];
}

/** What {@link resolveBonuses} takes. */
export interface BonusInput {
  /** The card that each player inserted, or `null` to leave that player out. */
  readonly cards: Pair<CardId | null>;
  /** What chance and the boards' choices give, in the order that they are asked. Spare answers are ignored. */
  readonly answers?: readonly string[];
}

export const answersSchema = (): v.OptionalSchema<Schema<string[]>, undefined> =>
  v.optional(list(text(1, 200), 0, 1000));

// Positions made here need no check when they come back.
const made = /* @__PURE__ */ new WeakSet();

const schemas = /* @__PURE__ */ once((): { turn: Schema<TurnInput>; bonuses: Schema<BonusInput> } => {
  const id = text(1, 200);
  const card = v.union([id, object({ id, starred: v.optional(v.boolean()) })]);
  const answers = answersSchema();
  return {
    turn: object({ cards: pair(card), answers }),
    bonuses: object({ cards: pair(v.nullable(id)), answers }),
  };
});

/**
 * Plays one turn with any card of each team, and then any choice that a board asks for. It never throws: bad input and
 * a missing answer fail with a {@link PositionErrorCode}.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createPosition, resolveTurn } from 'tag-team-rules/tag-team';
 *
 * const start = createPosition({ teams: [[joan, golem], [bodvar, shango]] });
 * if (!start.ok) throw new Error(start.error.message);
 * const turn = resolveTurn(start.position, { cards: ['golem/fist-of-clay', 'shango/aflame'] });
 * turn.ok && turn.fighters[1][1].hp; // => 14
 * ```
 */
export function resolveTurn(position: Position, input: TurnInput): Outcome {
  return resolve(position, schemas().turn, input, (ring, { cards }) => {
    const [first, second] = byPlayer((player) => {
      const given = cards[player];
      const { id, starred } = typeof given === 'string' ? { id: given, starred: undefined } : given;
      const plain = findCard(ring, player, id);
      const starting = numberOf(ring.lineup, player, id, true);
      if (starred && starting === undefined)
        refuse('invalid-card', `${quote(id)} has no starred copy; only a Starting Card has.`);
      return starred === false ? plain : (starting ?? plain);
    });
    return playTurn(newTurn(ring), first, second, 0, 0);
  });
}

/**
 * Applies the Instant Bonuses of the cards inserted in a Build step; a card without one does nothing. It never throws:
 * bad input and a missing answer fail with a {@link PositionErrorCode}.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createPosition, resolveBonuses } from 'tag-team-rules/tag-team';
 *
 * const start = createPosition({ teams: [[joan, { fighter: golem, hp: 21 }], [bodvar, shango]] });
 * if (!start.ok) throw new Error(start.error.message);
 * const built = resolveBonuses(start.position, { cards: ['golem/heal-the-wounded', null] });
 * built.ok && built.fighters[0][1].hp; // => 24
 * ```
 */
export function resolveBonuses(position: Position, input: BonusInput): Outcome {
  return resolve(position, schemas().bonuses, input, (ring, { cards }) => {
    return applyBonuses(
      ring,
      PLAYERS.flatMap((player) => (cards[player] === null ? [] : findCard(ring, player, cards[player]))),
    );
  });
}

/**
 * Reads a saved Position from JSON text or the value parsed from it, to show its board. It never throws, and fails as
 * `parseState` does. The other functions check a saved Position by themselves.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createPosition, parsePosition } from 'tag-team-rules/tag-team';
 *
 * const start = createPosition({ teams: [[joan, golem], [bodvar, shango]] });
 * if (!start.ok) throw new Error(start.error.message);
 * const loaded = parsePosition(JSON.stringify(start.position));
 * loaded.ok && loaded.fighters; // => start.fighters
 * ```
 */
export function parsePosition(value: unknown): Outcome {
  return attempt(() => outcomeOf(tableOf(value), []));
}

function resolve<Input extends TurnInput | BonusInput>(
  position: Position,
  schema: Schema<Input>,
  input: unknown,
  play: (ring: Ring, input: Input) => Result | null,
): Outcome {
  return attempt(() => {
    const table = tableOf(position);
    const read = validate(schema, input);
    if (!read.ok) refuse('invalid-action', describeProblem('The input', read.problems[0]), read.problems[0].path);
    if (table.result) refuse('game-over', 'The game in this Position is over; start from an earlier or a new one.');
    const answers = [...(read.value.answers ?? [])];
    const ring = tableRing(table.fighters, copyPieces(table), answers, table.rulesVersion ?? 1);
    return conclude(ring, play(ring, read.value) ?? takeChoices(ring, answers));
  });
}

function tableOf(position: unknown): SavedPosition {
  if (made.has(position as object)) return position as SavedPosition;
  const read = readTable(position);
  if (!read.ok) throw new RulesError(read.error);
  return read.value;
}

function refuse(code: PositionErrorCode, message: string, path?: string): never {
  throw new RulesError({ code, message, path });
}

function findCard({ lineup }: Ring, player: Player, id: CardId): CardNumber {
  const number = numberOf(lineup, player, id);
  if (number !== undefined) return number;
  const own = seatsOf(player).flatMap((seat) => lineup.kits[seat]!.cards.map((card) => card.id));
  return refuse('invalid-card', `${quote(id)} is not one of player ${player}'s cards; use ${oneOf(own)}.`);
}

export type TableRing = Ring & {
  readonly log: TagTeamEvent[];
  readonly fighters: readonly Fighter[];
  readonly rulesVersion: number;
};

export function tableRing(
  fighters: readonly Fighter[],
  pieces: Pieces,
  answers: string[],
  rulesVersion: number,
): TableRing {
  return {
    ...pieces,
    rulesVersion,
    corrections: correctionsOf(rulesVersion),
    fighters,
    lineup: lineupOf(fighters),
    log: [],
    draw: (seat, bag, tokens) => ask(answers, fighters[seat]!, bag, tokens),
  };
}

/** As in a game: each player's first waiting Fighter enters together, until nobody is waiting. */
export function takeChoices(
  ring: TableRing,
  answers: string[],
  decided: readonly (string | undefined)[] = [],
): Result | null {
  const { fighters, lineup, corners } = ring;
  for (;;) {
    const choices = PLAYERS.flatMap((player) => {
      const seat = seatsOf(player).find((seat) => needsForm(lineup.kits[seat]!, corners[seat]!));
      if (seat === undefined) return [];
      const fighter = fighters[seat]!;
      const options = formsLeft(lineup.kits[seat]!, corners[seat]!);
      return { seat, form: options.find((form) => form === decided[seat]) ?? ask(answers, fighter, null, options) };
    });
    if (choices.length === 0) return null;
    const result = enterForms(ring, choices);
    if (result) return result;
  }
}

export function conclude({ fighters, corners, doubled, log, rulesVersion }: TableRing, result: Result | null): Outcome {
  if (result) log.push({ type: 'game-ended', result });
  const version = versionOf(POSITION_FORMAT);
  const position: SavedPosition = {
    game: 'tag-team-position',
    version,
    rulesVersion,
    fighters,
    corners: storePieces(corners),
    doubled,
    result,
  };
  return outcomeOf(position, log);
}

function outcomeOf(position: SavedPosition, events: readonly TagTeamEvent[]): Outcome {
  made.add(seal(position));
  return {
    ok: true,
    position,
    fighters: showBoard(lineupOf(position.fighters), position.corners),
    events,
    result: position.result,
  };
}
