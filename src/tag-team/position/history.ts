// Works out the Fight Decks from the cards that a Position has seen. A Position accepts any cards in any order, and a
// table may skip `resolveBonuses`, so those cards can be part of a round, several rounds, or no round of any game.
import { byPlayer, PLAYERS, type CardId, type Pair, type Player } from '../board/board.js';
import { cardsShown, removedTurnsOf } from '../contract/open-view.js';
import type { TagTeamView } from '../contract/view.js';
import type { CardHistory } from '../saves/format.js';
import { idsOf, inserted, isSubset, without } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { allCardsOf, findCard, startingCardOf, teamOf, type Table } from '../table/table.js';

export type Deck = readonly PreparedCard[];

type History = CardHistory<PreparedCard> & { readonly table: Table };

export const FIRST_DECK_SIZE = 2;

/** A Fight step that was played to its end. */
export interface Round {
  /** The Fight Decks before the last insertion; empty if there was none, or it was not seen. */
  readonly previous: Pair<Deck>;
  readonly played: Pair<Deck>;
  /** The turns, counted from 0, whose cards left the game. */
  readonly removedTurns: readonly number[];
}

/** What can be worked out from the cards in a Position's `played`. `rounds` is how many rounds those cards span. */
export type Progress =
  | { readonly type: 'finished'; readonly round: Round; readonly rounds: number }
  | { readonly type: 'unfinished'; readonly turn: number; readonly turns: number }
  | { readonly type: 'unknown' };

export const decksAfter = ({ played, removedTurns }: Round): Pair<Deck> =>
  byPlayer((player) => played[player].filter((_, turn) => !removedTurns.includes(turn)));

export const startsWith = (deck: Deck, top: Deck): boolean => top.every(({ id }, i) => id === deck[i]?.id);

export function progressOf(history: History): Progress {
  const { played, seenDecks, hasBuilt, table } = history;
  const { length } = played[0];
  if (seenDecks[0].length > 0) {
    if (length > 0 || hasBuilt) return followRounds(history, seenDecks[0].length + 1);
    return { type: 'finished', round: { previous: [[], []], played: seenDecks, removedTurns: [] }, rounds: 1 };
  }
  if (!hasBuilt) {
    const isFirstRound = PLAYERS.every((player) => {
      const starting = idsOf(teamOf(table, player).map(startingCardOf));
      return isSubset(idsOf(played[player].slice(0, FIRST_DECK_SIZE)), starting);
    });
    return isFirstRound && length > 0 ? followRounds(history, FIRST_DECK_SIZE) : { type: 'unknown' };
  }
  // The table joined late. Its cards begin with a whole round, but the length of that round is not known.
  for (let turns = FIRST_DECK_SIZE; turns <= length; turns++) {
    const progress = followRounds(history, turns);
    if (progress.type === 'finished') return progress;
  }
  return { type: 'unknown' };
}

/** Splits `played` into rounds, each of which must be the deck before it with one card inserted. */
function followRounds(history: History, firstTurns: number): Progress {
  const { table, played, removed } = history;
  let previous = history.seenDecks;
  for (let start = 0, turns = firstTurns, rounds = 1; ; rounds++) {
    const cards = byPlayer((player) => played[player].slice(start, start + turns));
    const turn = cards[0].length;
    if (previous[0].length > 0 && PLAYERS.some((player) => insertionsIn(cards[player], previous[player]).length === 0))
      return { type: 'unknown' };
    if (turn < turns) return { type: 'unfinished', turn, turns };

    const sinceStart = history.removedTurns.filter((each) => each >= start);
    const round: Round = {
      previous,
      played: byPlayer((player) => {
        const gone = without(removed[player], idsOf(sinceStart.map((each) => played[player][each]!)));
        return previous[player].length > 0
          ? withInsertion(table, player, cards[player], previous[player], gone)
          : withOneStarred(table, player, cards[player]);
      }),
      removedTurns: sinceStart.map((each) => each - start).filter((each) => each < turns),
    };
    if (PLAYERS.some((player) => !isSubset(round.played[player], allCardsOf(table, player))))
      return { type: 'unknown' };
    start += turns;
    if (start === played[0].length) return { type: 'finished', round, rounds };
    previous = decksAfter(round);
    turns = previous[0].length + 1;
  }
}

/** The places where a card could have been inserted in `previous`, to give a deck that begins with `cards`. */
function insertionsIn(cards: Deck, previous: Deck): number[] {
  const places = Array.from({ length: previous.length + 1 }, (_, place) => place);
  return places.filter((place) => startsWith(previous, [...cards.slice(0, place), ...cards.slice(place + 1)]));
}

/**
 * A table that gives only ids reports every copy of a Starting Card as the starred one. The earlier deck tells the
 * copies apart, because the starred one cannot be inserted while it is in that deck or `gone` from the game.
 */
function withInsertion(table: Table, player: Player, cards: Deck, previous: Deck, gone: readonly CardId[]): Deck {
  const places = insertionsIn(cards, previous);
  const isExact = (place: number): boolean =>
    inserted(previous, place, cards[place]!).every((card, i) => card === cards[i]);
  const place = places.filter(isExact).at(-1) ?? places.at(-1)!;
  const card = cards[place]!;
  const isOtherCopy = card.starred && (previous.includes(card) || gone.includes(card.id));
  return inserted(previous, place, isOtherCopy ? (findCard(table, player, card.id) ?? card) : card);
}

/** Without an earlier deck to go by, the first copy that was reported as starred is taken to be so. */
const withOneStarred = (table: Table, player: Player, cards: Deck): Deck =>
  cards.map((card, i) => (card.starred && cards.indexOf(card) < i ? (findCard(table, player, card.id) ?? card) : card));

/** Records a Build step: the round's cards become the Fight Decks that the Position has seen. */
export function endRound(history: History): void {
  // A table may resolve each player's bonus in a call of its own.
  if (history.played[0].length > 0) {
    const progress = progressOf(history);
    history.seenDecks = progress.type === 'finished' ? decksAfter(progress.round) : [[], []];
  }
  history.played = [[], []];
  history.removedTurns = [];
  history.hasBuilt = true;
}

/** Gives a Position the cards that a checked view shows. */
export function rememberView(history: History, view: TagTeamView): void {
  const shown = (field: 'played' | 'seenDeck' | 'previousDeck'): Pair<Deck> =>
    byPlayer((player) => cardsShown(history.table, player, view.players[player][field]));
  history.removed = byPlayer((player) => view.players[player].removed);
  if (view.stage === 'choose') {
    history.played = shown('played');
    history.removedTurns = removedTurnsOf(view);
    history.seenDecks = shown('previousDeck');
    history.hasBuilt = view.round > 1;
  } else {
    history.seenDecks = shown('seenDeck');
  }
}
