// Reads the cards that a table names.
import * as v from 'valibot';
import { either, object, text, type Schema } from '../../core/schema.js';
import { oneOf, quote } from '../../core/text.js';
import type { CardId, Player } from '../board/board.js';
import { idsOf } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { findCard, teamOf, type Table } from '../table/table.js';
import { refuse } from './outcome.js';

/** A card's id, or its id and whether it is the starred copy of a Starting Card. */
export type CardInput = CardId | { readonly id: CardId; readonly starred?: boolean };

export function cardInputSchema(): Schema<CardInput> {
  const id = text(1, 200);
  return either([id, object({ id, starred: v.optional(v.boolean()) })]);
}

/** The copy without a star. */
export function cardOf(table: Table, player: Player, id: CardId, path?: string): PreparedCard {
  const card = findCard(table, player, id);
  if (card) return card;
  const own = teamOf(table, player).flatMap(({ rules }) => idsOf(rules.cards));
  return refuse('invalid-card', `${quote(id)} is not one of player ${player}'s cards; use ${oneOf(own)}.`, path);
}

/** A Starting Card's id means the starred copy, unless `starred` is `false`. */
export function revealedCard(table: Table, player: Player, given: CardInput, path?: string): PreparedCard {
  const { id, starred } = typeof given === 'string' ? { id: given, starred: undefined } : given;
  const plain = cardOf(table, player, id, path);
  const starting = findCard(table, player, id, true);
  if (starred && !starting) refuse('invalid-card', `${quote(id)} has no starred copy; only a Starting Card has.`, path);
  return starred === false ? plain : (starting ?? plain);
}
