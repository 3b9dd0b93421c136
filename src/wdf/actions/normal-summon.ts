import * as v from 'valibot';
import { overridable } from '../../core/overrides.js';
import { findCard, findMonster, needChosenCard, needInHand, type Found } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { findSlot } from '../checks/slots.js';
import { inEitherTurn, needMainPhase, needOwnTurn } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { pieceOf, put, toGraveyard } from '../field/zones.js';
import type { CardFace, CardRef, Slot } from '../model/card.js';
import type { Table } from '../model/duel.js';
import { teamOf, type Seat } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Normal Summons or Sets a monster. Without an effect, this is allowed once a turn, in the player's Main Phase.
 *
 * @interface
 */
export type NormalSummonAction = BaseAction<'normal-summon'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** A monster in the player's hand. With `byEffect`, it may also be a face-up monster that the player controls. */
  readonly card: CardRef;
  /** Values that the engine does not know yet for the card. They must not contradict the values that are known. */
  readonly details?: CardFace;
  /** If `true`, the monster is Set face-down. */
  readonly set?: boolean;
  /** The ids of the team's monsters to Tribute: one for Levels 5 and 6, and two for Level 7 or higher. */
  readonly tributes?: readonly string[];
  /** The player whose zones the monster goes to. Naming another player needs `byEffect`. Default: the acting player. */
  readonly seat?: Seat;
  /** The zone that the monster goes to. Default: the first free zone. */
  readonly slot?: Slot;
  /**
   * Set this if a card effect allows the summon. The summon may then happen in any phase of either team's turn, with
   * any number of Tributes, and neither needs nor uses up the turn's one Normal Summon.
   */
  readonly byEffect?: boolean;
};

export const normalSummon: Definition<NormalSummonAction> = {
  fields: ({ byPlayer, card, details, flag, ids, whose, slot }) => ({
    ...byPlayer,
    card,
    details,
    set: flag,
    tributes: ids,
    seat: whose,
    slot: v.optional(slot),
    byEffect: flag,
  }),
  reportable: inEitherTurn,
  judge(view, action) {
    const { player, seat = player, tributes, slot, byEffect } = action;
    if (!byEffect) {
      needOwnTurn(view, player);
      needMainPhase(view);
      if (view.normalSummoned) refuse('has-normal-summoned');
    }

    const card = findCard(view, player, action.card, action.details);
    const { kind = 'monster' } = card.face;
    if (kind !== 'monster') refuse('not-main-deck-monster', { card: card.face });
    needNoRitual(view, card.face);
    if (byEffect && card.monster) {
      needTributes(view, action, card.face);
      return { ...card.naming, slot: slotInPlace(action, card) };
    }
    needInHand(card, player);
    needChosenCard(view, action.card, byEffect);
    needTributes(view, action, card.face);
    if (seat !== player && !byEffect) refuse('summon-elsewhere', { player });
    if (slot === 'extra') refuse('needs-main-zone');
    return { ...card.naming, slot: findSlot(view, 'monster', seat, slot, tributes) };
  },
  perform(table, action) {
    summon(table, action);
    if (!action.byEffect) table.duel.normalSummoned = true;
  },
  correct: summon,
};

/** A Ritual Monster is never Normal Summoned or Set. */
export const needNoRitual = /* @__PURE__ */ overridable((_: ActorView, card: CardFace): void => {
  if (card.subtype === 'ritual') refuse('ritual-monster', { card });
});

function summon(
  table: Table,
  { player, card, details, tributes = [], set, seat = player, slot }: NormalSummonAction,
): void {
  const piece = namedCard(table, player, card, details);
  for (const id of tributes) toGraveyard(table, pieceOf(table.duel, id), 'tribute');
  const position = set ? 'set' : 'attack';
  const by = seat === player ? undefined : player;
  put(table, piece, { zone: 'monster', seat, slot, position, by }, set ? 'set' : 'normal-summon');
}

/**
 * A monster that is Normal Summoned while already on the field keeps its zone and its controller, and stays face-up.
 */
function slotInPlace({ player, seat = player, slot, set, tributes = [] }: NormalSummonAction, card: Found): Slot {
  const stays = seat === player && (slot ?? card.slot) === card.slot && !set && !tributes.includes(card.id!);
  if (card.seat !== player || !card.faceUp || !stays) refuse('not-summoned-in-place');
  return card.slot!;
}

/** Levels 5 and 6 need one Tribute, and 7 up two. A monster of unknown Level may take up to two. */
function needTributes(view: ActorView, { player, tributes = [], byEffect }: NormalSummonAction, face: CardFace): void {
  const { level } = face;
  if (new Set(tributes).size < tributes.length) refuse('repeated-tribute');
  for (const id of tributes) {
    if (teamOf(findMonster(view, player, id).seat) !== teamOf(player) && !byEffect)
      refuse('opposing-tribute', { player });
  }
  const needed = level === undefined ? Math.min(tributes.length, 2) : Number(level >= 5) + Number(level >= 7);
  if (!byEffect && tributes.length !== needed) {
    refuse('tribute-count', { card: face, needed, given: tributes.length });
  }
}
