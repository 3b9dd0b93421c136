import * as v from 'valibot';
import { RulesError } from '../../core/result.js';
import { integer, object, text, type Schema } from '../../core/schema.js';
import { oneOf, quote } from '../../core/text.js';
import { byPlayer, PLAYERS, rivalOf, type CardId, type Player } from '../board/board.js';
import { cardsLeft, cardsShown, openView, takeKnownCards } from '../contract/open-view.js';
import type { OwnView, TagTeamView } from '../contract/view.js';
import type { BuildAction } from '../game/actions.js';
import { perform } from '../game/flow.js';
import { cardsInPlay, newGame, type Game } from '../game/game.js';
import { judge, questionOf } from '../game/judge.js';
import { promptFor } from '../game/prompt.js';
import { idsOf } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { teamOf } from '../table/table.js';
import { loadPositionFromView } from './create.js';
import { savePosition, type LoadedPosition } from './loaded.js';
import { answersSchema, ask, attempt, readInput, refuse, type Outcome } from './outcome.js';

/** Guesses for {@link previewRound} about what the view does not show. */
export interface PreviewOptions {
  /**
   * A guess at the card that the other player inserts, and its position.
   *
   * Without a guess, the other player's new card is a placeholder that lies last and does nothing. The placeholder
   * belongs to that player's first Fighter, and events call it `<fighter id>/unknown`.
   *
   * `starred` matters only if a `start` left the starred copy of a Starting Card in the Build Deck, and says whether
   * that copy is the one inserted. By default a copy without a star is used, if one is left.
   */
  readonly rival?: { readonly card: CardId; readonly position: number; readonly starred?: boolean };
  /** The tokens drawn and the forms chosen, in the order that they are asked for. Spare answers are ignored. */
  readonly answers?: readonly string[];
}

const optionsSchema = (): Schema<PreviewOptions> =>
  object({
    rival: v.optional(object({ card: text(1, 200), position: integer(0, 99), starred: v.optional(v.boolean()) })),
    answers: answersSchema(),
  });

/**
 * Previews a Build: plays the Instant Bonuses and the next Fight step, starting from a player's view at a Build step.
 * If the other player's Build and the `answers` are guessed correctly, the result matches the real game. Like
 * {@link resolveTurn}, the function asks for draws from bags and choices of form with `needs`. Bad input fails with a
 * {@link PositionErrorCode}.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, previewRound, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({
 *   teams: [[joan, golem], [bodvar, shango]],
 *   seed: 'example',
 *   start: {
 *     fightDecks: [
 *       ['joan/holy-shield', 'joan/divine-vision'],
 *       ['bodvar/enrage', 'shango/cauterize'],
 *     ],
 *   },
 *   fixed: { buildDecks: [['golem/fist-of-clay'], []] },
 * });
 * const build = { type: 'build', player: 0, card: 'golem/fist-of-clay', position: 2 } as const;
 * const preview = previewRound(view(state, 0), build);
 * preview.ok && preview.fighters[1][0].hp; // => 10
 * ```
 */
export function previewRound(view: TagTeamView, build: BuildAction, options: PreviewOptions = {}): Outcome {
  return attempt(() => {
    const { rival, answers } = readInput('The options', optionsSchema(), options);
    const seen = openView(view);
    const loaded = loadPositionFromView(seen, answers);
    const { viewer, own, stage } = seen;
    if (viewer === 'spectator' || !own || stage !== 'build')
      refuse('invalid-state', "A preview needs a player's view at a Build step.");

    const game = gameAt(loaded, seen, viewer, own);
    const judged = judge(questionOf(game), build, viewer, false);
    if (!judged.ok) {
      const { error } = judged;
      throw new RulesError(error.code === 'invalid-card' ? error : { ...error, code: 'invalid-action' });
    }
    if (judged.action.type !== 'build') refuse('invalid-action', 'Only a Build can be previewed.');
    perform(game, judged.action);
    perform(game, guess(game, rivalOf(viewer), rival));
    while (game.stage === 'choose') askChoices(loaded, game);
    loaded.removed = byPlayer((player) => game.decks[player].removed);
    // Without a guess, the other player's deck holds a card that no team has.
    if (rival) loaded.seenDecks = byPlayer((player) => cardsInPlay(game, game.decks[player]));
    return savePosition({ ...loaded, events: loaded.events.filter(({ type }) => type !== 'answered') }, game.result);
  });
}

/**
 * Rebuilds a game from a view. The viewer's drawn cards are on top of their Build Deck; the order of all other cards is
 * arbitrary.
 */
function gameAt(
  { table, fighters, rulesVersion }: LoadedPosition,
  view: TagTeamView,
  viewer: Player,
  own: OwnView,
): Game {
  const game: Game = {
    ...newGame(fighters, null, rulesVersion),
    table,
    stage: 'build',
    step: view.step,
    round: view.round,
  };
  for (const player of PLAYERS) {
    const fightDeck = cardsShown(table, player, view.players[player].seenDeck);
    const left = cardsLeft(view, table, player, fightDeck);
    const { top, bottom } = player === viewer ? takeKnownCards(left, own) : { top: [], bottom: [] };
    Object.assign(game.decks[player], {
      fightDeck,
      buildDeck: [...top, ...left, ...bottom],
      removed: view.players[player].removed,
    });
  }
  return game;
}

/** Puts the guessed card on top of the Build Deck, and returns the Build that inserts it. */
function guess(game: Game, player: Player, rival: PreviewOptions['rival']): BuildAction {
  const decks = game.decks[player];
  const { length } = decks.fightDeck;
  const card = rival
    ? decks.buildDeck.find(({ id, starred }) => id === rival.card && starred === (rival.starred ?? starred))
    : blankCard(game, player);
  const { position = length } = rival ?? {};
  const copy = rival?.starred === undefined ? '' : rival.starred ? 'starred ' : 'unstarred ';
  if (!card)
    refuse(
      'invalid-card',
      `Player ${player} has no ${copy}${quote(rival!.card)} left; use ${oneOf(idsOf(decks.buildDeck))}.`,
      'rival.card',
    );
  if (position > length)
    refuse('invalid-action', `The position must be from 0 to ${length}, not ${position}.`, 'rival.position');
  decks.buildDeck = [card, ...decks.buildDeck.slice(1)];
  return { type: 'build', player, card: card.id, position };
}

function blankCard({ table }: Game, player: Player): PreparedCard {
  const [{ id, rules }] = teamOf(table, player);
  const nothing = { front: [], back: null, bonus: [], cancels: null, cancelsByAttack: null, blocks: null, countsAs: 0 };
  return { ...rules.cards[1]!, id: `${id}/unknown`, ...nothing };
}

function askChoices({ answers, fighters }: LoadedPosition, game: Game): void {
  const prompts = PLAYERS.map((player) => ({ player, prompt: promptFor(game, player) }));
  for (const { player, prompt } of prompts) {
    if (prompt?.type !== 'choose') continue;
    const option = ask(
      answers,
      fighters.find(({ id }) => id === prompt.fighter)!,
      null,
      prompt.options,
    );
    perform(game, { type: 'choose', player, option });
  }
}
