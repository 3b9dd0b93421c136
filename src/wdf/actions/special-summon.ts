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
  /** The player who makes the play. */
  readonly player: Seat;
  /** The monster to summon. */
  readonly card: CardRef;
  /** Values that the engine does not know yet for the card. They must not contradict the values that are known. */
  readonly details?: CardFace;
  /** The monster's battle position. Default: `attack`. */
  readonly position?: BattlePosition;
  /** The player whose zones the monster goes to. Default: the acting player. */
  readonly seat?: Seat;
  /**
   * The zone that the monster goes to. Only a monster from the Extra Deck may go to `extra`.
   *
   * Default: the first free Main Monster Zone. A monster from the Extra Deck goes to a free `extra` zone instead if it
   * is a Link Monster or a face-up Pendulum Monster, or if the Main Monster Zones are full.
   */
  readonly slot?: Slot;
  /** The ids of the summon's materials, which go to the Graveyard. */
  readonly materials?: readonly string[];
  /**
   * If `true`, this is an Xyz Summon, and the materials are attached to the monster instead of going to the Graveyard.
   */
  readonly xyz?: boolean;
  /**
   * For an Xyz Summon, whether any cards that are attached to the materials are attached to the new monster too,
   * instead of going to the Graveyard. Default: `true` if there is exactly one material.
   */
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
  /** The player who makes the play. */
  readonly player: Seat;
  /** The Token's name and values. */
  readonly details?: CardFace;
  /** The Token's battle position. Default: `defense`. */
  readonly position?: 'attack' | 'defense';
  /** The player whose zones the monster goes to. Default: the acting player. */
  readonly seat?: Seat;
  /** The zone that the monster goes to. Default: the first free zone. */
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
