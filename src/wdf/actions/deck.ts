// What an effect does with a Deck. It may be any living player's.
import * as v from 'valibot';
import { integer } from '../../core/schema.js';
import { inEitherTurn, needLiving } from '../checks/timing.js';
import { drawCards } from '../duel/turns.js';
import { searchDeck, shuffleDeck } from '../field/decks.js';
import type { Seat } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import type { BaseAction, Definition } from './definition.js';

/** An effect makes a player draw. One who cannot is eliminated. The Draw Phase's own draw needs no report. @interface */
export type DrawAction = BaseAction<'draw'> & {
  /** Who plays. */
  readonly player: Seat;
  /** Who draws. Default: the player. */
  readonly seat?: Seat;
  /** How many. Default: 1. */
  readonly count?: number;
};

export const draw: Definition<DrawAction> = {
  fields: ({ byPlayer, whose }) => ({ ...byPlayer, seat: whose, count: v.optional(integer(1, 100)) }),
  reportable: inEitherTurn,
  judge: needLivingOwner,
  perform(table, { player, seat = player, count = 1 }) {
    drawCards(table, seat, count, player);
  },
};

/** Shuffles a Deck, and ends a search of it. @interface */
export type ShuffleAction = BaseAction<'shuffle'> & {
  /** Who plays. */
  readonly player: Seat;
  /** Whose Deck. Default: the player's. */
  readonly seat?: Seat;
};

export const shuffle: Definition<ShuffleAction> = {
  fields: ({ byPlayer, whose }) => ({ ...byPlayer, seat: whose }),
  reportable: inEitherTurn,
  judge: needLivingOwner,
  perform(table, { player, seat = player }) {
    shuffleDeck(table, seat);
  },
};

/** Shuffles a Deck and lists its cards, with ids but not in order, in its team's views until a `shuffle` or the turn's end. @interface */
export type SearchAction = BaseAction<'search'> & {
  /** Who plays. */
  readonly player: Seat;
  /** Whose Deck. Default: the player's. */
  readonly seat?: Seat;
};

export const search: Definition<SearchAction> = {
  fields: ({ byPlayer, whose }) => ({ ...byPlayer, seat: whose }),
  reportable: inEitherTurn,
  judge: needLivingOwner,
  perform(table, { player, seat = player }) {
    searchDeck(table, seat);
  },
};

function needLivingOwner(view: ActorView, { player, seat = player }: { player: Seat; seat?: Seat }): undefined {
  needLiving(view, seat);
}
