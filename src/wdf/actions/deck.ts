// What an effect does with a Deck. It may be any living player's.
import * as v from 'valibot';
import { integer } from '../../core/schema.js';
import { inEitherTurn, needLiving } from '../checks/timing.js';
import { drawCards } from '../duel/turns.js';
import { searchDeck, shuffleDeck } from '../field/decks.js';
import type { Seat } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Makes a player draw cards because of an effect. A player who cannot draw them all is eliminated. The normal draw of
 * the Draw Phase is automatic, and needs no action.
 *
 * @interface
 */
export type DrawAction = BaseAction<'draw'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The player who draws. Default: the acting player. */
  readonly seat?: Seat;
  /** How many cards to draw. Default: 1. */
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

/** Shuffles a Deck, and ends any search of that Deck. @interface */
export type ShuffleAction = BaseAction<'shuffle'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The Deck's owner. Default: the acting player. */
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

/**
 * Begins a search of a Deck. The Deck is shuffled, and the views of the owner's team list its cards, with ids but not
 * in their real order, until a `shuffle` or the end of the turn.
 *
 * @interface
 */
export type SearchAction = BaseAction<'search'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The Deck's owner. Default: the acting player. */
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
