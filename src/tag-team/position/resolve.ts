import * as v from 'valibot';
import { object, once, pair, text, type Schema } from '../../core/schema.js';
import { byPlayer, type CardId, type Pair, type Result } from '../board/board.js';
import { resetCardCounts } from '../effects/counters.js';
import type { Position } from '../saves/format.js';
import { openPosition } from '../saves/load.js';
import { tableOf } from '../saves/store.js';
import { idsOf, without } from '../table/lists.js';
import { allCardsOf } from '../table/table.js';
import { applyBonuses } from '../turn/between-turns.js';
import { playTurn } from '../turn/play.js';
import { cardInputSchema, cardOf, revealedCard, type CardInput } from './cards.js';
import { endRound } from './history.js';
import { askChoices, loadPosition, logResultAndSave, outcomeOf, type LoadedPosition } from './loaded.js';
import { answersSchema, attempt, readInput, refuseIfOver, type Outcome } from './outcome.js';

/** The cards and answers that {@link resolveTurn} takes. */
export interface TurnInput {
  /**
   * Each player's card. A Starting Card's id means the starred copy. For another copy, pass `{ id, starred: false }`.
   */
  readonly cards: Pair<CardInput>;
  /** The tokens drawn and the forms chosen, in the order that they are asked for. Spare answers are ignored. */
  readonly answers?: readonly string[];
}

/** The cards and answers that {@link resolveBonuses} takes. */
export interface BonusInput {
  /** The card that each player inserted, or `null` to leave that player out. */
  readonly cards: Pair<CardId | null>;
  /** The tokens drawn and the forms chosen, in the order that they are asked for. Spare answers are ignored. */
  readonly answers?: readonly string[];
}

const schemas = /* @__PURE__ */ once((): { turn: Schema<TurnInput>; bonuses: Schema<BonusInput> } => {
  const id = text(1, 200);
  const answers = answersSchema();
  return {
    turn: object({ cards: pair(cardInputSchema()), answers }),
    bonuses: object({ cards: pair(v.nullable(id)), answers }),
  };
});

/**
 * Plays one turn on a Position, with any card from each team, followed by any choice of form that is then due.
 * `resolveTurn` never throws: bad input and a missing answer fail with a {@link PositionErrorCode}.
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
  return resolve(position, schemas().turn, input, (loaded, { cards }) => {
    const { table } = loaded;
    const revealed = byPlayer((player) => revealedCard(table, player, cards[player]));
    const played = (loaded.played = byPlayer((player) => [...loaded.played[player], revealed[player]]));
    const decks = byPlayer((player) => ({ fightDeck: played[player] }));
    const { result, removesCards } = playTurn(table, { round: 0, turn: played[0].length, decks });
    if (removesCards) {
      loaded.removedTurns = [...loaded.removedTurns, played[0].length - 1];
      // A Position accepts any card at any time, but it cannot remove more copies than the team has.
      loaded.removed = byPlayer((player) => {
        const { id } = revealed[player];
        const removed = loaded.removed[player];
        return without(idsOf(allCardsOf(table, player)), removed).includes(id) ? [...removed, id] : removed;
      });
    }
    return result;
  });
}

/**
 * Applies the Instant Bonuses of the cards that were inserted in a Build step. A card without a bonus does nothing. The
 * call also ends the round, which resets the count of cards played. `resolveBonuses` never throws: bad input and a
 * missing answer fail with a {@link PositionErrorCode}.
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
  return resolve(position, schemas().bonuses, input, (loaded, { cards }) => {
    const { table } = loaded;
    const inserted = byPlayer((player) => (cards[player] === null ? null : cardOf(table, player, cards[player])));
    endRound(loaded);
    resetCardCounts(table);
    return applyBonuses(table, inserted);
  });
}

/**
 * Reads a saved Position from JSON text or a parsed value, so that you can show its board. `parsePosition` never
 * throws, and fails as `parseState` does. The other functions accept a saved Position directly, and check it
 * themselves.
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
  return attempt(() => outcomeOf(openPosition(value), []));
}

function resolve<Input extends TurnInput | BonusInput>(
  position: Position,
  schema: Schema<Input>,
  input: unknown,
  play: (loaded: LoadedPosition, input: Input) => Result | null,
): Outcome {
  return attempt(() => {
    const saved = openPosition(position);
    const given = readInput('The input', schema, input);
    refuseIfOver(saved);
    const loaded = loadPosition(saved, tableOf(saved), given.answers);
    // A Position taken from a game may still be waiting for a choice of form.
    return logResultAndSave(loaded, askChoices(loaded) ?? play(loaded, given) ?? askChoices(loaded));
  });
}
