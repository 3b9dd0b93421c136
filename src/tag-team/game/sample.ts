// The inverse of `view`: a whole game that fits what a player knows, with the secrets filled in at random.
import { shuffled, type Random } from '../../core/random.js';
import type { DeckCard, FighterStatus, Player } from '../board/board.js';
import { buildCardsOf, cardAt, idsOf, numberOf, ownerOf, startingCardOf, type CardNumber } from '../board/cards.js';
import { copiesOf, without } from '../board/lists.js';
import type { Corner } from '../board/ring.js';
import { byPlayer, playerOf, PLAYERS, rivalOf, SEATS, seatsOf, type Seat } from '../board/seats.js';
import type { CardId } from '../fighter/fighter.js';
import { lineupOf } from '../prepare/lineup.js';
import { newGame, type Decks, type Draft, type Game } from './state.js';
import type { OwnView, TagTeamView } from './view.js';

type PlayersView = TagTeamView & { readonly viewer: Player; readonly own: OwnView };

/** For a game that is not over. If the other player has answered, their answer is left for the caller to make. */
export function sampleGame(view: PlayersView, random: Random): Game {
  const { viewer, own, players, lastFight } = view;
  const game = newGame(view.definitions, own.draft && sampleDraft(view, own.draft, random), view.rulesVersion ?? 1);
  game.step = view.step;
  game.stage = view.stage;
  game.answers[viewer] = own.answer;
  if (game.draft) return game;

  game.round = view.round;
  game.turn = players[0].played.length;
  game.lastFight = lastFight.events.length > 0 ? lastFight : null;
  game.removedTurns = removedTurnsOf(view);
  for (const seat of SEATS) game.corners.push(sampleCorner(view, seat, random));
  for (const player of PLAYERS) {
    game.doubled[player] = players[player].doubled;
    game.decks[player] = sampleDecks(view, game, player, random);
  }
  return game;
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

function sampleCorner(view: PlayersView, seat: Seat, random: Random): Corner {
  const player = playerOf(seat);
  const fighter = view.definitions[seat]!;
  const { hp, power, form, retired } = view.fighters[player][seat % 2]!;
  const turned = view.players[player].turned.filter((id) => id.startsWith(`${fighter.id}/`));
  const bags: Record<string, string[]> = {};
  for (const { id, tokens } of fighter.bags ?? []) {
    bags[id] = shuffled(without(copiesOf(tokens), view.revealed[`${fighter.id}/${id}`]!), random);
  }
  const { kits, tokens } = lineupOf(view.definitions);
  const shown = (carrier: Seat): FighterStatus['counters'] => view.fighters[playerOf(carrier)][carrier % 2]!.counters;
  const counts = kits[seat]!.counters.map(({ id }) => shown(seat)[id]!);
  for (const { owner, key } of tokens) {
    if (owner === seat) for (const carrier of SEATS) counts.push(shown(carrier)[key] ?? 0);
  }
  return { hp, power, form, knockedOut: false, counts, retired, turned, bags };
}

function removedTurnsOf({ lastFight }: TagTeamView): number[] {
  const removed: number[] = [];
  let turn = 0;
  for (const { type } of lastFight.events) {
    if (type === 'cards-removed') removed.push(turn);
    else if (type === 'turn-ended') turn++;
  }
  return removed;
}

function sampleDecks(view: PlayersView, game: Game, player: Player, random: Random): Decks {
  const lineup = lineupOf(game.fighters);
  const numbered = (deck: readonly DeckCard[]): CardNumber[] =>
    deck.map(({ id, starred }) => numberOf(lineup, player, id, starred)!);
  const plain = (ids: readonly CardId[]): CardNumber[] => ids.map((id) => numberOf(lineup, player, id)!);
  const { own } = view;
  const { removed, fightDeckSize } = view.players[player];
  const played = numbered(view.players[player].played);
  const seenDeck = numbered(view.players[player].previousDeck);
  const isOwn = player === view.viewer;
  const playedInPlay = played.filter((_, turn) => !game.removedTurns.includes(turn));
  const unplaced = (toCome: readonly CardNumber[]): CardNumber[] => {
    const inDeck = [...playedInPlay, ...toCome];
    const goneStarred = idsOf(lineup, without(seatsOf(player).map(startingCardOf), inDeck));
    return without(buildCardsOf(lineup, player), [...inDeck, ...plain(without(removed, goneStarred))]);
  };

  let toCome: readonly CardNumber[] = [];
  if (isOwn) toCome = numbered(own.fightDeck.slice(playedInPlay.length));
  else if (fightDeckSize > playedInPlay.length)
    toCome = sampleCardsToCome(view, player, { played, seenDeck, unplaced }, random);

  const [top, bottom] = isOwn ? [plain(own.drawn), plain(own.underneath)] : [[], []];
  const buildDeck = [...top, ...shuffled(without(unplaced(toCome), [...top, ...bottom]), random), ...bottom];
  return { fightDeck: [...played, ...toCome], seenDeck, buildDeck, removed };
}

interface KnownCards {
  readonly played: readonly CardNumber[];
  readonly seenDeck: readonly CardNumber[];
  /** The cards left for the Build Deck, given those that are still to be revealed. */
  readonly unplaced: (toCome: readonly CardNumber[]) => CardNumber[];
}

/** In the middle of a Fight step: the other player's cards that are still face-down. */
function sampleCardsToCome(
  view: PlayersView,
  player: Player,
  { played, seenDeck, unplaced }: KnownCards,
  random: Random,
): CardNumber[] {
  if (view.round === 1) return without(seatsOf(player).map(startingCardOf), played);
  const isRevealed = played.some((card, i) => card !== seenDeck[i]);
  if (isRevealed) return seenDeck.slice(played.length - 1);

  // An Instant Bonus, or the lack of one, narrows down what was inserted.
  const lineup = lineupOf(view.definitions);
  const toCome = seenDeck.slice(played.length);
  const announced = seatsOf(player).find((seat) =>
    view.lastFight.events.some((event) => event.type === 'bonus-announced' && event.fighter === lineup.kits[seat]!.id),
  );
  const pool = unplaced(toCome);
  const fitting = pool.filter(
    (card) => (cardAt(lineup, card).bonus.length > 0 ? ownerOf(card) : undefined) === announced,
  );
  const options = fitting.length > 0 ? fitting : pool;
  toCome.splice(random(toCome.length + 1), 0, options[random(options.length)]!);
  return toCome;
}
