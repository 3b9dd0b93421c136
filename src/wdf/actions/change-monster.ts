// Changes to a monster that stays on the field.
import * as v from 'valibot';
import { findMonster, needPossiblePosition } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { findMonsterSlot } from '../checks/slots.js';
import { inEitherTurn, needMainPhase, needOwnTurn } from '../checks/timing.js';
import { namedCard } from '../field/named-card.js';
import { setPosition } from '../field/position.js';
import { pieceOf, put, replace } from '../field/zones.js';
import type { BattlePosition, CardFace, Slot } from '../model/card.js';
import type { Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Changes a monster's battle position, or Flip Summons the monster. Without an effect, this is allowed once a turn for
 * each monster, in the player's Main Phase.
 *
 * @interface
 */
export type ChangePositionAction = BaseAction<'change-position'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The monster's id. */
  readonly card: string;
  /** Values that the engine does not know yet for the card. They must not contradict the values that are known. */
  readonly details?: CardFace;
  /** The new position. */
  readonly position: BattlePosition;
  /**
   * Set this if a card effect changes the position. The action may then change any monster at any time, and may turn
   * the monster face-down. A Trap Monster that is turned face-down is Set as a Trap.
   */
  readonly byEffect?: boolean;
};

export const changePosition: Definition<ChangePositionAction> = {
  fields: ({ byPlayer, id, details, position, flag }) => ({ ...byPlayer, card: id, details, position, byEffect: flag }),
  reportable: inEitherTurn,
  judge(view, { player, card, details, position, byEffect }) {
    const found = findMonster(view, player, card, details);
    const { monster } = found;
    if (monster.position === position) refuse('same-position', { card: found.face, position });
    needPossiblePosition(found, position);
    const decided = { details: found.naming.details };
    if (byEffect) return decided;

    needOwnTurn(view, player);
    needMainPhase(view);
    if (found.seat !== player) refuse('not-own-monster', { player });
    if (position === 'set' || (monster.position === 'set' && position !== 'attack')) refuse('position-needs-effect');
    if (monster.moved || monster.attacked) refuse('has-moved', { card: found.face });
    return decided;
  },
  perform(table, { player, card, details, position, byEffect }) {
    const piece = namedCard(table, player, card, details);
    const movedOn = byEffect ? piece.monster!.movedOn : table.duel.turn;
    const reason = byEffect ? 'effect' : piece.faceUp ? 'player' : 'flip-summon';
    setPosition(table, { ...piece, monster: { ...piece.monster!, movedOn } }, position, reason);
  },
};

/** Gives control of a monster to another player because of an effect. @interface */
export type ChangeControlAction = BaseAction<'change-control'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The monster's id. */
  readonly card: string;
  /** The new controller. Default: the acting player. */
  readonly seat?: Seat;
  /** The zone that the monster goes to. Default: the first free zone. */
  readonly slot?: Slot;
};

export const changeControl: Definition<ChangeControlAction> = {
  fields: ({ byPlayer, id, whose, slot }) => ({ ...byPlayer, card: id, seat: whose, slot: v.optional(slot) }),
  reportable: inEitherTurn,
  judge(view, { player, card, seat = player, slot }) {
    if (findMonster(view, player, card).seat === seat) refuse('same-controller', { seat });
    return { slot: findMonsterSlot(view, seat, slot) };
  },
  perform(table, { player, card, seat = player, slot }) {
    put(table, pieceOf(table.duel, card), { zone: 'monster', seat, slot }, 'control');
  },
};

/**
 * Changes a face-up monster's ATK, DEF or Level because of an effect. A new value lasts until it is changed again, or
 * until the monster is turned face-down or leaves the field.
 *
 * @interface
 */
export type ChangeStatsAction = BaseAction<'change-stats'> & {
  /** The player who makes the play. */
  readonly player: Seat;
  /** The monster's id. */
  readonly card: string;
  /** The monster's new ATK; `null` restores the printed value. */
  readonly atk?: number | null;
  /** The monster's new DEF; `null` restores the printed value. */
  readonly def?: number | null;
  /** The monster's new Level or Rank; `null` restores the printed value. */
  readonly level?: number | null;
};

export const changeStats: Definition<ChangeStatsAction> = {
  fields: ({ byPlayer, id, amount, level }) => ({
    ...byPlayer,
    card: id,
    atk: v.nullish(amount),
    def: v.nullish(amount),
    level: v.nullish(level),
  }),
  reportable: inEitherTurn,
  judge(view, { player, card }) {
    const { faceUp } = findMonster(view, player, card);
    if (!faceUp) refuse('face-down-stats');
  },
  perform({ duel, log }, action) {
    const piece = pieceOf(duel, action.card);
    const { atk = piece.monster!.atk, def = piece.monster!.def, level = piece.monster!.level } = action;
    replace(duel, { ...piece, monster: { ...piece.monster!, atk, def, level } });
    log?.push({
      type: 'stats-changed',
      card: piece.id,
      face: piece.face,
      atk,
      def,
      ...(action.level !== undefined && { level }),
    });
  },
};
