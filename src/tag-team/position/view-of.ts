// A player's view of a physical game at a Build step, made from a Position and the cards in that player's hand.
import * as v from 'valibot';
import type { Failure } from '../../core/result.js';
import { list, object, once, pair, type Schema } from '../../core/schema.js';
import { oneLine, quote } from '../../core/text.js';
import { byPlayer, PLAYERS, type CardId, type Pair, type Player } from '../board/board.js';
import { view, type OwnView, type TagTeamView } from '../contract/view.js';
import { resetCardCounts } from '../effects/counters.js';
import { playerSchema } from '../game/actions.js';
import { CARDS_DRAWN, newGame, type Game } from '../game/game.js';
import type { Position } from '../saves/format.js';
import { openPosition } from '../saves/load.js';
import { storeGame, tableOf } from '../saves/store.js';
import { isSubset, without } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { allCardsOf, isKo, type Table } from '../table/table.js';
import { isChoiceOwed } from '../turn/between-turns.js';
import { cardInputSchema, cardOf, revealedCard, type CardInput } from './cards.js';
import { decksAfter, FIRST_DECK_SIZE, progressOf, startsWith, type Deck, type Round } from './history.js';
import { loadPosition, type LoadedPosition } from './loaded.js';
import { attempt, readInput, refuse, refuseIfOver, type PositionErrorCode } from './outcome.js';

/** The facts that {@link viewOf} needs and a Position does not hold. */
export interface ViewOfOptions {
  /** The player to make the view for. */
  readonly viewer: Player;
  /** The three cards that the viewer drew. */
  readonly drawn: readonly CardId[];
  /** The cards that the viewer remembers putting under their Build Deck and has not drawn again; the last is lowest. */
  readonly underneath?: readonly CardId[];
  /**
   * Each player's Fight Deck, top first, without the cards that have left the game. These decks replace the ones that
   * the Position worked out from the cards played. The first copy of a Starting Card is the starred one, unless
   * `starred` says otherwise.
   */
  readonly fightDecks?: Pair<readonly CardInput[]>;
}

/** The result of {@link viewOf}. */
export type ViewOfOutcome =
  | {
      readonly ok: true;
      /** The viewer's view at the Build step. */
      readonly view: TagTeamView & { readonly own: OwnView };
    }
  | Failure<PositionErrorCode>;

const optionsSchema = /* @__PURE__ */ once((): Schema<ViewOfOptions> => {
  const id = v.string();
  return object({
    viewer: playerSchema(),
    drawn: list(id, CARDS_DRAWN, CARDS_DRAWN),
    underneath: v.optional(list(id, 0, 99)),
    fightDecks: v.optional(pair(list(cardInputSchema(), 0, 99))),
  });
});

/**
 * Creates a player's view at the Build step from the Position after a round's last turn. `analyze`, the bots,
 * {@link previewRound}, {@link legalActions} and `sampleState` accept the result like any other view. The view's
 * `lastFight` has no events. `viewOf` never throws: bad input fails with a {@link PositionErrorCode}.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createPosition, legalActions, viewOf } from 'tag-team-rules/tag-team';
 *
 * const table = createPosition({ teams: [[joan, golem], [bodvar, shango]] });
 * if (!table.ok) throw new Error(table.error.message);
 * const seen = viewOf(table.position, {
 *   viewer: 0,
 *   drawn: ['golem/fist-of-clay', 'golem/reanimation', 'golem/heal-the-wounded'],
 *   fightDecks: [['joan/holy-shield', 'joan/divine-vision'], ['bodvar/enrage', 'shango/cauterize']],
 * });
 * seen.ok && legalActions(seen.view).length; // => 9
 * ```
 */
export function viewOf(position: Position, options: ViewOfOptions): ViewOfOutcome {
  return attempt<ViewOfOutcome>(() => {
    const saved = openPosition(position);
    const given = readInput('The options', optionsSchema(), options);
    refuseIfOver(saved);
    const { viewer, underneath = [] } = given;
    const seen = view(storeGame(gameAtBuildStep(loadPosition(saved, tableOf(saved)), given)), viewer);
    // A game knows two cards for each Build step, but a player may remember any number.
    return { ok: true, view: { ...seen, own: { ...seen.own, underneath } } };
  });
}

function gameAtBuildStep(loaded: LoadedPosition, options: ViewOfOptions): Game {
  const { table, fighters, rulesVersion, removed } = loaded;
  const knockedOut = table.fighters.find(isKo);
  if (knockedOut) refuse('game-over', `${oneLine(fighters[knockedOut.index]!.name)} is KO, so there is no Build step.`);
  if (isChoiceOwed(table))
    refuse('invalid-state', 'A Fighter must enter a form before the Build step; give the form to `editPosition`.');

  const last = options.fightDecks ? givenRound(loaded, options.fightDecks) : seenRound(loaded);
  const fightDecks = decksAfter(last);
  const buildDecks = byPlayer((player) => buildDeckOf(table, player, fightDecks[player], removed[player]));
  const round = roundOf(fightDecks, removed);
  if (buildDecks[0].length < CARDS_DRAWN)
    refuse('game-over', 'The Build Decks have fewer than three cards, so the game has ended in a draw.');

  const game = newGame(fighters, null, rulesVersion);
  for (const player of PLAYERS) {
    game.decks[player] = {
      fightDeck: last.played[player],
      previousDeck: last.previous[player],
      buildDeck: player === options.viewer ? stacked(table, buildDecks[player], round, options) : buildDecks[player],
      removed: removed[player],
    };
  }
  // A game resets these counts before its Build step, and a Position only in `resolveBonuses`.
  resetCardCounts(table);
  const { played, removedTurns } = last;
  return { ...game, table, stage: 'build', step: round, round, turn: played[0].length, removedTurns };
}

function refuseUnfinished(turn: number, turns: number): never {
  const message =
    turn === 0
      ? 'The Position is past its Build step; use the one from before `resolveBonuses`.'
      : `The Position is after turn ${turn} of ${turns}; resolve the rest of the round first.`;
  return refuse('invalid-state', message);
}

/** The last round, as the Position saw it. */
function seenRound(loaded: LoadedPosition): Round {
  const progress = progressOf(loaded);
  if (progress.type === 'unfinished') refuseUnfinished(progress.turn, progress.turns);
  if (progress.type === 'unknown') {
    const message = 'The cards that this Position has seen do not make up whole Fight Decks; give `fightDecks`.';
    refuse('invalid-state', message, 'fightDecks');
  }
  const counting = loaded.table.fighters.find(({ rules }) => rules.cardCounters.length > 0);
  if (counting && progress.rounds > 1) {
    const message = `${oneLine(loaded.fighters[counting.index]!.name)} counts each round's cards, and a round was not ended with \`resolveBonuses\`, so the board may be wrong. Check it, and give \`fightDecks\`.`;
    refuse('invalid-state', message, 'fightDecks');
  }
  const { round } = progress;
  const isStillRemoved = PLAYERS.every((player) => {
    const left = round.removedTurns.map((turn) => round.played[player][turn]!.id);
    return isSubset(left, loaded.removed[player]);
  });
  if (!isStillRemoved)
    refuse(
      'invalid-state',
      'An edit put back a card that left the game in this round; give `fightDecks`.',
      'fightDecks',
    );
  return round;
}

/** The last round, as `fightDecks` states it. */
function givenRound(loaded: LoadedPosition, fightDecks: Pair<readonly CardInput[]>): Round {
  const decks = byPlayer((player) => readDeck(loaded.table, player, fightDecks[player]));
  const progress = progressOf(loaded);
  // Before its first Build step, a Position cannot be sure that it has followed the game from the beginning.
  if (progress.type === 'unfinished' && loaded.hasBuilt) refuseUnfinished(progress.turn, progress.turns);

  const seen = decksAfter({ ...loaded, previous: loaded.seenDecks });
  const { length } = seen[0];
  const isTop = PLAYERS.every((player) => startsWith(decks[player], seen[player]));
  const isBottom = PLAYERS.every((player) => startsWith(decks[player].slice(-length), seen[player]));
  if (isTop && !isBottom) refuseUnfinished(length, decks[0].length);

  // If the decks only repeat what the Position saw, it also knows the previous decks and which copies are starred.
  if (progress.type === 'finished') {
    const known = decksAfter(progress.round);
    const isRepeated = PLAYERS.every(
      (player) =>
        known[player].length === decks[player].length &&
        startsWith(known[player], decks[player]) &&
        fightDecks[player].every((card) => typeof card === 'string'),
    );
    if (isRepeated) return progress.round.removedTurns.length > 0 ? roundWith(known) : progress.round;
  }
  return roundWith(decks);
}

const roundWith = (played: Pair<Deck>): Round => ({ previous: [[], []], played, removedTurns: [] });

function readDeck(table: Table, player: Player, given: readonly CardInput[]): Deck {
  const pool = allCardsOf(table, player);
  const saidStarred = given.flatMap((card) => (typeof card !== 'string' && card.starred ? card.id : []));
  return given.map((input, i) => {
    const path = `fightDecks[${player}][${i}]`;
    let card = revealedCard(table, player, input, path);
    const isUnsaid = typeof input === 'string' || input.starred === undefined;
    if (isUnsaid && (saidStarred.includes(card.id) || !pool.includes(card)))
      card = cardOf(table, player, card.id, path);
    return take(pool, (each) => each === card) ?? refuseCopy(player, card.id, path);
  });
}

function take(pool: PreparedCard[], isIt: (card: PreparedCard) => boolean): PreparedCard | undefined {
  const at = pool.findIndex(isIt);
  return at < 0 ? undefined : pool.splice(at, 1)[0];
}

function refuseCopy(player: Player, id: CardId, path?: string): never {
  const message = `Player ${player} has no copy of ${quote(id)} left; each is in the Fight Deck, out of the game or listed already.`;
  return refuse('invalid-card', message, path);
}

/** A starred card that is not in the Fight Deck is the first copy to count as removed, and otherwise comes last. */
function buildDeckOf(table: Table, player: Player, fightDeck: Deck, removed: readonly CardId[]): PreparedCard[] {
  const pool = without(allCardsOf(table, player), fightDeck);
  for (const id of removed) if (!take(pool, (card) => card.id === id)) refuseCopy(player, id);
  return pool.sort((a, b) => Number(a.starred) - Number(b.starred));
}

/** Each round adds one card to both Fight Decks, and cards leave the game in pairs. */
function roundOf([first, second]: Pair<Deck>, removed: Pair<readonly CardId[]>): number {
  if (first.length !== second.length)
    refuse(
      'invalid-action',
      `The Fight Decks must be equally long, not ${first.length} and ${second.length} cards.`,
      'fightDecks',
    );
  if (removed[0].length !== removed[1].length)
    refuse('invalid-state', 'Both players must have equally many removed cards; correct them with `editPosition`.');
  const dealt = first.length + removed[0].length;
  if (dealt < FIRST_DECK_SIZE) refuse('invalid-action', 'A Fight Deck begins with two cards.', 'fightDecks');
  return dealt - 1;
}

/** The viewer's Build Deck, with the drawn cards on top and the remembered ones at the bottom. */
function stacked(
  table: Table,
  buildDeck: Deck,
  round: number,
  { viewer, drawn, underneath = [] }: ViewOfOptions,
): Deck {
  const most = Math.min((CARDS_DRAWN - 1) * (round - 1), buildDeck.length - CARDS_DRAWN);
  if (underneath.length > most)
    refuse(
      'invalid-action',
      `At most ${most} cards can be underneath in round ${round}, not ${underneath.length}.`,
      'underneath',
    );
  const pool = [...buildDeck];
  const takeAll = (ids: readonly CardId[], field: string): Deck =>
    ids.map((id, i) => {
      const path = `${field}[${i}]`;
      cardOf(table, viewer, id, path);
      return take(pool, (card) => card.id === id) ?? refuseCopy(viewer, id, path);
    });
  const top = takeAll(drawn, 'drawn');
  const bottom = takeAll(underneath, 'underneath');
  return [...top, ...pool, ...bottom];
}
