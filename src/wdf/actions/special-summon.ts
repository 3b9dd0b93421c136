import * as v from 'valibot';
import { findCard, needPossiblePosition } from '../checks/cards.js';
import { refuse } from '../checks/refuse.js';
import { findSlot } from '../checks/slots.js';
import { inEitherTurn } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { pieceOf, put, toGraveyard } from '../field/zones.js';
import type { BattlePosition, CardFace, CardRef, Slot } from '../model/card.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/** Special Summons a monster from anywhere. @interface */
export type SpecialSummonAction = BaseAction<'special-summon'> & {
  /** Who plays. */
  readonly player: Seat;
  /** The monster. */
  readonly card: CardRef;
  /** Fills in what the engine does not know of the card, and never overrules what it does. */
  readonly details?: CardFace;
  /** Default: `attack`. */
  readonly position?: BattlePosition;
  /** Whose zones it goes to. Default: the player's. */
  readonly seat?: Seat;
  /** Which zone, or `extra`. Default: the first free Main Monster Zone. */
  readonly slot?: Slot;
  /** The ids of cards that go to the Graveyard for it. */
  readonly materials?: readonly string[];
  /** The materials are attached to it instead. */
  readonly xyz?: boolean;
};

export const specialSummon: Definition<SpecialSummonAction> = {
  fields: ({ byPlayer, card, details, position, whose, slot, ids, flag }) => ({
    ...byPlayer,
    card,
    details,
    position: v.optional(position),
    seat: whose,
    slot: v.optional(slot),
    materials: ids,
    xyz: flag,
  }),
  reportable: inEitherTurn,
  judge(view, action) {
    const { player, seat = player, materials = [], xyz } = action;
    const card = findCard(view, player, action.card, action.details);
    if (card.monster)
      refuse('invalid-card', 'That monster is on the field already.', { reason: 'on-field-already', card: card.face });
    needPossiblePosition(card, action.position);
    // A material's own materials go to the Graveyard with it, so they cannot be used in the same summon.
    const used = materials.map((id) => findCard(view, player, id));
    const ids = used.flatMap(({ id, monster }) => [id, ...(monster?.materials ?? []).map((under) => under.id)]);
    if (new Set([card.id, ...ids]).size <= ids.length) {
      refuse('invalid-card', 'Each card can be used only once in a summon.', { reason: 'repeated-material' });
    }
    if (card.id === null && view.hasDecks && used.some((each) => each.zone === card.zone)) {
      refuse('invalid-card', 'A card that is picked unseen cannot use materials from the same kind of pile.', {
        reason: 'unseen-with-materials',
      });
    }
    if (xyz && used.some(({ token }) => token))
      refuse('invalid-card', 'A Token cannot be Xyz material.', { reason: 'token-material' });
    return { slot: findSlot(view, 'monster', seat, action.slot, materials) };
  },
  perform(table, { player, card, details, seat = player, slot, position, materials = [], xyz }) {
    const piece = namedCard(table, player, card, details);
    const used = materials.map((id) => pieceOf(table.duel, id));
    if (!xyz) for (const material of used) toGraveyard(table, material, 'material');
    const { id: host } = put(table, piece, { zone: 'monster', seat, slot, position }, 'special-summon');
    if (xyz) for (const material of used) put(table, material, { zone: 'material', host }, 'attached');
  },
};

/** Special Summons a Token, which vanishes when it leaves the field. @interface */
export type MakeTokenAction = BaseAction<'make-token'> & {
  /** Who plays. */
  readonly player: Seat;
  /** What it is. */
  readonly details?: CardFace;
  /** Default: `defense`. */
  readonly position?: 'attack' | 'defense';
  /** Whose zones it goes to. Default: the player's. */
  readonly seat?: Seat;
  /** Which zone. Default: the first free one. */
  readonly slot?: Slot;
};

export const makeToken: Definition<MakeTokenAction> = {
  fields: ({ byPlayer, details, whose, slot }) => ({
    ...byPlayer,
    details,
    position: v.optional(v.picklist(['attack', 'defense'])),
    seat: whose,
    slot: v.optional(slot),
  }),
  reportable: inEitherTurn,
  judge(view, { player, details, seat = player, slot }) {
    if ((details?.kind ?? 'monster') !== 'monster')
      refuse('invalid-card', 'A Token\'s kind is "monster".', { reason: 'token-kind' });
    return { slot: findSlot(view, 'monster', seat, slot) };
  },
  perform(table, { player, details = {}, seat = player, slot, position = 'defense' }) {
    const piece = namedCard(table, player, details);
    put(table, { ...piece, token: true }, { zone: 'monster', seat, slot, position }, 'token');
  },
};
