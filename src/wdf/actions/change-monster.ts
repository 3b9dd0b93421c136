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

/** Changes a monster's battle position, or Flip Summons it: once a turn, in the player's Main Phase. @interface */
export type ChangePositionAction = BaseAction<'change-position'> & {
  /** Who plays. */
  readonly player: Seat;
  /** The monster's id. */
  readonly card: string;
  /** Fills in what the engine does not know of the card. It cannot contradict what is known. */
  readonly details?: CardFace;
  /** The new position. */
  readonly position: BattlePosition;
  /** An effect does it: to any monster, at any time, and face-down too. A Trap Monster is then Set as a Trap. */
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

/** An effect gives control of a monster to another player. @interface */
export type ChangeControlAction = BaseAction<'change-control'> & {
  /** Who plays. */
  readonly player: Seat;
  /** The monster's id. */
  readonly card: string;
  /** Who takes it. Default: the player. */
  readonly seat?: Seat;
  /** Which zone. Default: the first free one. */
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

/** An effect changes a face-up monster's ATK, DEF or Level, until it is changed again, turned face-down or leaves the field. @interface */
export type ChangeStatsAction = BaseAction<'change-stats'> & {
  /** Who plays. */
  readonly player: Seat;
  /** The monster's id. */
  readonly card: string;
  /** Its new ATK; `null` restores the printed one. */
  readonly atk?: number | null;
  /** Its new DEF; `null` restores the printed one. */
  readonly def?: number | null;
  /** Its new Level or Rank; `null` restores the printed one. */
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
