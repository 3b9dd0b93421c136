import * as v from 'valibot';
import { choice } from '../../core/schema.js';
import { findCard, needPossiblePosition } from '../checks/cards.js';
import { needRightToPlaceFaceDown, needTokenKind } from '../checks/descriptions.js';
import { refuse } from '../checks/refusals.js';
import { findMonsterSlot, prefersExtraZone } from '../checks/slots.js';
import { inEitherTurn } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { materialsOf, pieceOf, put, replace, toGraveyard } from '../field/zones.js';
import type { BattlePosition, CardFace, CardRef, Piece, Slot } from '../model/card.js';
import type { Duel } from '../model/duel.js';
import type { SummonKind } from '../model/events.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/** Special Summons a monster from anywhere. @interface */
export type SpecialSummonAction = BaseAction<'special-summon'> & {
  /** Who plays. */
  readonly player: Seat;
  /** The monster. */
  readonly card: CardRef;
  /** Fills in what the engine does not know of the card. It cannot contradict what is known. */
  readonly details?: CardFace;
  /** Its battle position. Default: `attack`. */
  readonly position?: BattlePosition;
  /** Whose zones it goes to. Default: the player's. */
  readonly seat?: Seat;
  /**
   * Which zone; `extra` only from the Extra Deck. Default: from there, `extra` if it is free and the monster is a Link or
   * face-up Pendulum Monster or has no other room; otherwise the first free Main Monster Zone.
   */
  readonly slot?: Slot;
  /** The ids of cards that go to the Graveyard for it. */
  readonly materials?: readonly string[];
  /** The materials are attached to it instead. */
  readonly xyz?: boolean;
  /** With `xyz`: whether a material's own materials are attached too, and not sent to the Graveyard. Default: only if it is the only material. */
  readonly keepMaterials?: boolean;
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
    keepMaterials: flag,
  }),
  reportable: inEitherTurn,
  judge(view, action) {
    const { player, seat = player, materials = [], xyz } = action;
    const card = findCard(view, player, action.card, action.details, xyz ? 'extra-deck' : 'hand');
    if (card.monster) refuse('on-field-already', { card: card.face });
    needPossiblePosition(card, action.position);
    if (action.position === 'set') needRightToPlaceFaceDown(view, player, card, seat);
    // A material's own materials go with it, so they cannot be named in the same summon.
    const used = materials.map((id) => findCard(view, player, id));
    const ids = used.flatMap(({ id, monster }) => [id, ...(monster?.materials ?? []).map((under) => under.id)]);
    if (new Set([card.id, ...ids]).size <= ids.length) refuse('repeated-material');
    if (card.id === null && view.hasDecks && used.some((each) => each.zone === card.zone))
      refuse('unseen-with-materials');
    if (xyz && used.some(({ token }) => token)) refuse('token-material');
    const arrival = { from: card.zone, prefersExtra: prefersExtraZone(card, xyz), leaving: materials };
    const slot = findMonsterSlot(view, seat, action.slot, arrival);
    return { ...card.naming, slot, ...(xyz && { keepMaterials: action.keepMaterials ?? materials.length === 1 }) };
  },
  perform(table, action) {
    const { duel } = table;
    const { player, seat = player, slot, position, materials = [], xyz, keepMaterials } = action;
    const piece = unequipped(duel, namedCard(table, player, action.card, action.details));
    const used = materials.map((id) => unequipped(duel, pieceOf(duel, id)));
    if (!xyz) for (const material of used) toGraveyard(table, material, 'material');
    const summon = summonKindOf(piece, action);
    const { id: host } = put(table, piece, { zone: 'monster', seat, slot, position, summon }, 'special-summon');
    if (!xyz) return;
    const attached = used.flatMap((material) => [...(keepMaterials ? materialsOf(duel, material) : []), material]);
    for (const material of attached) put(table, material, { zone: 'material', host }, 'attached');
  },
};

/** A monster that comes face-down is hidden, so its kind must not show in the event. */
function summonKindOf(
  { face, zone }: Piece,
  { xyz, materials = [], position }: SpecialSummonAction,
): SummonKind | undefined {
  if (xyz) return 'xyz';
  if (materials.length === 0 || position === 'set') return undefined;
  if (face.subtype === 'ritual') return 'ritual';
  if (zone !== 'extra-deck') return undefined;
  if (face.kind === 'link-monster') return 'link';
  return face.subtype === 'fusion' || face.subtype === 'synchro' ? face.subtype : undefined;
}

/** A card that takes part in a summon must not also go to the Graveyard with the monster that it is equipped to. */
const unequipped = (duel: Duel, piece: Piece): Piece =>
  piece.equippedTo ? replace(duel, { ...piece, equippedTo: undefined }) : piece;

/** Special Summons a Token, which vanishes when it leaves the field. @interface */
export type MakeTokenAction = BaseAction<'make-token'> & {
  /** Who plays. */
  readonly player: Seat;
  /** What it is. */
  readonly details?: CardFace;
  /** Its battle position. Default: `defense`. */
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
    position: v.optional(choice(['attack', 'defense'])),
    seat: whose,
    slot: v.optional(slot),
  }),
  reportable: inEitherTurn,
  judge(view, { player, details, seat = player, slot }) {
    needTokenKind(details);
    return { slot: findMonsterSlot(view, seat, slot) };
  },
  perform(table, { player, details = {}, seat = player, slot, position = 'defense' }) {
    const piece = namedCard(table, player, details);
    put(table, { ...piece, token: true }, { zone: 'monster', seat, slot, position }, 'token');
  },
};
