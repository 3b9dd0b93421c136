// The inverse of `view`: a whole game that fits what a player knows, with the secrets filled in at random.
import { createRandom, keyOf, shuffled, type Random } from '../core/random.js';
import { RulesError } from '../core/result.js';
import type { OwnView, Player, TagTeamState, TagTeamView } from '../tag-team/index.js';
import {
  byPlayer,
  cardsLeft,
  cardsShown,
  copyGame,
  newGame,
  openView,
  PLAYERS,
  promptFor,
  removedTurnsOf,
  rivalOf,
  startingCardOf,
  storeGame,
  tableInView,
  takeKnownCards,
  teamOf,
  without,
  type Decks,
  type Draft,
  type Game,
  type PreparedCard,
  type Table,
} from '../tag-team/stepper.js';
import { requireSeed } from './bot.js';
import { answerAtRandom } from './random.js';

/**
 * Creates a complete game state that matches a player's view, for an app that runs its own search. Whatever the view
 * hides is filled in at random: the other player's cards, the order of Build Decks and bags, and any answer that the
 * other player has given. The same view and seed always give the same state, and the state shares no mutable object
 * with the view.
 *
 * @throws A `RulesError` with the code `invalid-viewer` for a spectator's view, `game-over` for a game that has ended,
 * `invalid-view` or `unsupported-version` for a view that it cannot read, or `invalid-setup` if the seed is not a
 * string.
 * @example
 * ```ts
 * import { sampleState } from 'tag-team-rules/bots';
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, view } from 'tag-team-rules/tag-team';
 *
 * const seen = view(createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'the game' }), 0);
 * view(sampleState(seen, 'a guess'), 0); // => seen
 * ```
 */
export function sampleState(view: TagTeamView, seed: string): TagTeamState {
  requireSeed(seed);
  // `openView` returns a copy, so the new state can freeze parts of it.
  const seen = openView(view);
  if (!isPlayersView(seen)) {
    throw new RulesError({
      code: 'invalid-viewer',
      message: "A state is sampled from a player's view, not a spectator's.",
    });
  }
  if (seen.result)
    throw new RulesError({ code: 'game-over', message: 'The game is over, so there is nothing to sample.' });

  const random = createRandom(keyOf(seed), 0);
  const game = samplerOf(seen)(random);
  const rival = rivalOf(seen.viewer);
  const prompt = promptFor(game, rival);
  if (prompt && !seen.waitingFor.includes(rival)) game.answers[rival] = answerAtRandom(prompt, rival, random);
  return storeGame(game);
}

const isPlayersView = (view: TagTeamView): view is PlayersView => view.own !== null;

export type PlayersView = TagTeamView & { readonly viewer: Player; readonly own: OwnView };

/** Makes a new random sample at each call. */
export type Sampler<Sample> = (random: Random) => Sample;

/**
 * Samples games that fit a view. What they all share is worked out once. The game must not be over. If the rival has
 * already answered, the caller must fill in their answer.
 */
export function samplerOf(view: PlayersView): Sampler<Game> {
  const { viewer, own, players, lastFight } = view;
  const known = newGame(view.definitions, null, view.rulesVersion);
  known.step = view.step;
  known.stage = view.stage;
  known.answers[viewer] = own.answer;
  const { draft } = own;
  if (draft) return (random) => Object.assign(copyGame(known), { draft: sampleDraft(view, draft, random) });

  known.round = view.round;
  known.builds = Math.ceil(own.underneath.length / 2);
  known.turn = players[0].played.length;
  known.lastFight = lastFight.events.length > 0 ? lastFight : null;
  known.removedTurns = removedTurnsOf(view);
  known.table = tableInView(view);
  const sampleDecks = byPlayer((player) => deckSamplerOf(view, known, player));
  return (random) => {
    const game = copyGame(known);
    for (const fighter of game.table.fighters) {
      for (const { id } of fighter.rules.bags)
        fighter.bags = { ...fighter.bags, [id]: shuffled(fighter.bags[id]!, random) };
    }
    for (const player of PLAYERS) game.decks[player] = sampleDecks[player](random);
    return game;
  };
}

function sampleDraft(view: PlayersView, own: NonNullable<OwnView['draft']>, random: Random): Draft {
  const { viewer, fighters } = view;
  const picks = fighters[0][0].id ? byPlayer((player) => fighters[player][0].id) : null;
  const known = picks ? [picks[rivalOf(viewer)], ...own.hand] : [];
  const unknown = shuffled(
    without(
      view.definitions.map(({ id }) => id),
      [...own.dealt, ...known],
    ),
    random,
  );
  const dealt = [...known, ...unknown].slice(0, own.dealt.length);
  const { prompt, answer } = view.own;
  const discards = prompt?.type === 'draft' ? prompt.discard : answer?.type === 'draft' && answer.discard !== undefined;
  return {
    seed: String(random(2 ** 32)),
    bags: {},
    competitive: discards || own.discard !== null,
    dealt: byPlayer((player) => (player === viewer ? own.dealt : dealt)),
    picks,
    discards: byPlayer((player) => (player === viewer ? own.discard : own.discard && dealt.at(-1)!)),
  };
}

function deckSamplerOf(view: PlayersView, game: Game, player: Player): Sampler<Decks> {
  const { table } = game;
  const { own } = view;
  const { removed, fightDeckSize } = view.players[player];
  const played = cardsShown(table, player, view.players[player].played);
  const previousDeck = cardsShown(table, player, view.players[player].previousDeck);
  const isOwn = player === view.viewer;
  const playedInPlay = played.filter((_, turn) => !game.removedTurns.includes(turn));
  // Cards that left the game in this round are still in `played`, which says whether they were starred.
  const removedNow = game.removedTurns.map((turn) => played[turn]!.id);
  const earlier = { ...view.players[player], removed: without(removed, removedNow) };
  const asRoundBegan = { ...view, players: byPlayer((each) => (each === player ? earlier : view.players[each])) };
  const unplaced = (toCome: readonly PreparedCard[]): PreparedCard[] =>
    cardsLeft(asRoundBegan, table, player, [...played, ...toCome]);

  function samplerGiven(toCome: readonly PreparedCard[]): Sampler<Decks> {
    const fightDeck = [...played, ...toCome];
    const left = unplaced(toCome);
    const { top, bottom } = isOwn ? takeKnownCards(left, own) : { top: [], bottom: [] };
    return (random) => ({
      fightDeck,
      previousDeck,
      buildDeck: [...top, ...shuffled(left, random), ...bottom],
      removed,
    });
  }

  if (isOwn) return samplerGiven(cardsShown(table, player, own.fightDeck.slice(playedInPlay.length)));
  if (fightDeckSize <= playedInPlay.length) return samplerGiven([]);
  const cards = { table, played, previousDeck, unplaced };
  return (random) => samplerGiven(sampleCardsToCome(view, player, cards, random))(random);
}

interface KnownCards {
  readonly table: Table;
  readonly played: readonly PreparedCard[];
  readonly previousDeck: readonly PreparedCard[];
  /** The cards left for the Build Deck, given those that are still to be revealed. */
  readonly unplaced: (toCome: readonly PreparedCard[]) => PreparedCard[];
}

/** In the middle of a Fight step: the other player's cards that are still face-down. */
function sampleCardsToCome(
  view: PlayersView,
  player: Player,
  { table, played, previousDeck, unplaced }: KnownCards,
  random: Random,
): PreparedCard[] {
  if (view.round === 1) return without(teamOf(table, player).map(startingCardOf), played);
  const isRevealed = played.some((card, i) => card !== previousDeck[i]);
  if (isRevealed) return previousDeck.slice(played.length - 1);

  // An Instant Bonus, or the lack of one, narrows down what was inserted.
  const toCome = previousDeck.slice(played.length);
  const announced = teamOf(table, player).find(({ id }) =>
    view.lastFight.events.some((event) => event.type === 'bonus-announced' && event.fighter === id),
  );
  const pool = unplaced(toCome);
  const fitting = pool.filter((card) => (card.bonus.length > 0 ? card.owner : undefined) === announced?.id);
  const options = fitting.length > 0 ? fitting : pool;
  toCome.splice(random(toCome.length + 1), 0, options[random(options.length)]!);
  return toCome;
}
