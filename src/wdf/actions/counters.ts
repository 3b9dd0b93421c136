import { integer } from '../../core/schema.js';
import { findCard } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { inEitherTurn } from '../checks/timing.js';
import { pieceOf, replace } from '../field/zones.js';
import { isOnField } from '../model/card.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

const MAX_COUNTERS = 9999;
const MAX_NAMES = 20;

/**
 * Places counters on a face-up card on the field, or removes them. A card loses its counters when it leaves the field
 * or is turned face-down.
 *
 * @interface
 */
export type CountersAction = BaseAction<'counters'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The card's id. */
  readonly card: string;
  /** The name of the counters, such as `Spell`. */
  readonly name: string;
  /** How many counters to place. A negative number removes counters. */
  readonly change: number;
};

export const counters: Definition<CountersAction> = {
  fields: ({ byPlayer, id, name }) => ({ ...byPlayer, card: id, name, change: integer(-MAX_COUNTERS, MAX_COUNTERS) }),
  reportable: inEitherTurn,
  judge(view, { player, card, name, change }) {
    const found = findCard(view, player, card);
    if (!isOnField(found) || !found.faceUp) refuse('no-place-for-counters');
    const held = new Map(Object.entries(found.counters ?? {}));
    const count = held.get(name) ?? 0;
    if (count + change < 0) {
      refuse('too-few-counters', { card: found.face, name, count });
    }
    if (count + change > MAX_COUNTERS || (count === 0 && held.size >= MAX_NAMES)) {
      refuse('too-many-counters', { max: MAX_COUNTERS, names: MAX_NAMES });
    }
  },
  perform({ duel, log }, { card, name, change }) {
    const piece = pieceOf(duel, card);
    const held = new Map(piece.counters);
    const count = (held.get(name) ?? 0) + change;
    if (count > 0) held.set(name, count);
    else held.delete(name);
    replace(duel, { ...piece, counters: [...held] });
    log?.push({ type: 'counters-changed', card, face: piece.face, name, change, count });
  },
};
