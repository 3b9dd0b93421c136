// Ordering the Starting Cards, and the Build step: the two ways in which a round's Fight Decks come about.
import type { Pair } from '../board/board.js';
import { cardAt, startingCardOf, type CardNumber } from '../board/cards.js';
import { inserted } from '../board/lists.js';
import { idOf, type Ring } from '../board/ring.js';
import { firstSeatOf, partnerOf, PLAYERS } from '../board/seats.js';
import type { FighterId } from '../fighter/fighter.js';
import { applyBonuses } from '../turn/between-turns.js';
import type { BuildAction } from './actions.js';
import { CARDS_DRAWN, cardsInPlay, type Decks, type Game } from './state.js';

/** A Build answer, with the three drawn cards in their new places. */
export interface Insertion {
  readonly card: CardNumber;
  readonly position: number;
  readonly under: CardNumber;
  readonly lowest: CardNumber;
}

export function lead(game: Game, ring: Ring, leaders: Pair<FighterId>): void {
  for (const player of PLAYERS) {
    const first = firstSeatOf(player);
    const leader = idOf(ring, first) === leaders[player] ? first : partnerOf(first);
    game.decks[player].fightDeck = [startingCardOf(leader), startingCardOf(partnerOf(leader))];
  }
  startFight(game, ring);
}

export function insertionOf(game: Game, { lineup }: Ring, { player, card, position, bottom }: BuildAction): Insertion {
  const { buildDeck } = game.decks[player];
  const at = buildDeck.findIndex((number) => cardAt(lineup, number).id === card);
  const first = buildDeck[at === 0 ? 1 : 0]!;
  const second = buildDeck[at === 2 ? 1 : 2]!;
  const isSwapped = bottom && bottom[0] !== cardAt(lineup, first).id;
  return { card: buildDeck[at]!, position, under: isSwapped ? second : first, lowest: isSwapped ? first : second };
}

export function build(game: Game, ring: Ring, insertions: Pair<Insertion>): void {
  insert(game, game.decks[0], insertions[0]);
  insert(game, game.decks[1], insertions[1]);
  game.turn = 0;
  if (game.removedTurns.length > 0) game.removedTurns = [];
  game.result = applyBonuses(ring, [insertions[0].card, insertions[1].card]);
  startFight(game, ring);
}

function insert(game: Game, decks: Decks, { card, position, under, lowest }: Insertion): void {
  decks.seenDeck = cardsInPlay(game, decks);
  decks.fightDeck = inserted(decks.seenDeck, position, card);
  const old = decks.buildDeck;
  const kept = old.length - CARDS_DRAWN;
  const buildDeck = new Array<CardNumber>(kept + 2);
  for (let i = 0; i < kept; i++) buildDeck[i] = old[CARDS_DRAWN + i]!;
  buildDeck[kept] = under;
  buildDeck[kept + 1] = lowest;
  decks.buildDeck = buildDeck;
}

function startFight(game: Game, { log }: Ring): void {
  game.round++;
  if (!game.result) log?.push({ type: 'fight-started', round: game.round });
}
