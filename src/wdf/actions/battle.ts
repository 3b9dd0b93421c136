import * as v from 'valibot';
import { findMonster } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { inOwnBattlePhase, isRefereeView, needBattlePhase } from '../checks/timing.js';
import { loseLp, settleLife } from '../duel/life.js';
import { setPosition } from '../field/position.js';
import { pieceOf, replace, toGraveyard } from '../field/zones.js';
import { statOf, type CardFace, type Piece } from '../model/card.js';
import type { Duel } from '../model/duel.js';
import { optionalFields } from '../model/schema.js';
import { rivalOf, teamOf, type Seat } from '../model/seats.js';
import { monstersOf } from '../model/view.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Reports a battle, whose outcome the engine works out from the monsters on the field. Send the action after all
 * responses to the attack.
 *
 * @interface
 */
export type BattleAction = BaseAction<'battle'> & {
  /** Who attacks. */
  readonly player: Seat;
  /** The id of the attacking monster, which the player must control. */
  readonly attacker: string;
  /**
   * The id of the attacked monster, which the opposing tagged-in player must control. Leave it out for a direct attack.
   */
  readonly defender?: string;
  /** The attacker's ATK for this battle. */
  readonly atk?: number;
  /** The defender's ATK for this battle. */
  readonly defenderAtk?: number;
  /** The defender's DEF for this battle. */
  readonly defenderDef?: number;
  /** If `true`, defeating a Defense Position monster deals the difference between ATK and DEF as damage. */
  readonly piercing?: boolean;
  /** Overrides whether each monster is destroyed. */
  readonly destroy?: {
    /** Whether the attacking monster is destroyed. */
    readonly attacker?: boolean;
    /** Whether the defending monster is destroyed. */
    readonly defender?: boolean;
  };
  /** Overrides the damage that each monster's controller takes. */
  readonly damage?: {
    /** The damage that the attacking player takes. */
    readonly attacker?: number;
    /** The damage that the defending player takes. */
    readonly defender?: number;
  };
  /**
   * Set this if a card effect allows the attack. The monster may then attack again in the same turn, attack from
   * face-up Defense Position, or attack directly although the opponent has monsters.
   */
  readonly byEffect?: boolean;
};

export const battle: Definition<BattleAction> = {
  fields({ byPlayer, id, amount, flag }) {
    const value = v.optional(amount);
    return {
      ...byPlayer,
      attacker: id,
      defender: v.optional(id),
      atk: value,
      defenderAtk: value,
      defenderDef: value,
      piercing: flag,
      destroy: v.optional(optionalFields({ attacker: flag, defender: flag })),
      damage: v.optional(optionalFields({ attacker: value, defender: value })),
      byEffect: flag,
    };
  },
  reportable: inOwnBattlePhase,
  judge(view, action) {
    const { player, byEffect } = action;
    if (!isRefereeView(view)) needBattlePhase(view, player);
    const { seat, face, monster: attacker } = findMonster(view, player, action.attacker);
    if (seat !== player) refuse('not-own-attacker', { player, seat });
    if (attacker.position === 'set' || (attacker.position === 'defense' && !byEffect))
      refuse('attacker-position', { card: face });
    const resumes = attacker.pausedAgainst === action.defender;
    if (attacker.attacked && !resumes && !byEffect) refuse('has-attacked', { card: face });

    const target = view.teams[rivalOf(teamOf(player))].active;
    if (action.defender === undefined) {
      if (monstersOf(view, target).length > 0 && !byEffect) refuse('no-direct-attack', { target });
    } else {
      const { seat, face: defender, monster } = findMonster(view, player, action.defender);
      if (seat !== target) refuse('benched-defender', { target });
      if (monster.position === 'attack') needValue(action.defenderAtk ?? monster.atk, defender, 'atk');
      if (monster.position === 'defense') needValue(action.defenderDef ?? monster.def, defender, 'def');
    }
    needValue(action.atk ?? attacker.atk, face, 'atk');
  },
  perform(table, action) {
    const { duel } = table;
    const { player } = action;
    const target = duel.teams[rivalOf(teamOf(player))].active;
    let defender = action.defender === undefined ? undefined : pieceOf(duel, action.defender);
    if (defender && !defender.faceUp) defender = setPosition(table, defender, 'defense', 'battle');

    const defending = defender?.monster!.defending ?? false;
    const value = defender
      ? ((defending ? action.defenderDef : action.defenderAtk) ?? statOf(defender, defending ? 'def' : 'atk'))
      : 0;
    if (value === null) {
      // Only a face-down defender gets this far. Refusing would tell the attacker something about it for free.
      table.log?.push({ type: 'battle-paused', card: defender!.id, face: defender!.face });
      spendAttack(duel, action.attacker, defender!.id);
      return;
    }

    const attacker = spendAttack(duel, action.attacker, null);
    const atk = action.atk ?? statOf(attacker, 'atk')!;
    const worked = defending ? againstDefense(atk, value, action.piercing) : againstAttack(atk, value);
    table.log?.push({
      type: 'battled',
      player,
      target,
      attacker: { card: attacker.id, face: attacker.face, value: atk },
      defender: defender ? { card: defender.id, face: defender.face, value } : null,
    });

    const cause = { reason: 'battle', by: player } as const;
    loseLp(table, player, action.damage?.attacker ?? worked.damage.attacker, cause);
    loseLp(table, target, action.damage?.defender ?? worked.damage.defender, cause);
    if (action.destroy?.attacker ?? worked.destroyed.attacker) toGraveyard(table, attacker, 'destroyed');
    if (defender && (action.destroy?.defender ?? worked.destroyed.defender)) toGraveyard(table, defender, 'destroyed');
    settleLife(table);
  },
};

function spendAttack(duel: Duel, id: string, pausedAgainst: string | null): Piece {
  const piece = pieceOf(duel, id);
  return replace(duel, { ...piece, monster: { ...piece.monster!, attackedOn: duel.turn, pausedAgainst } });
}

function needValue(value: number | null, card: CardFace, stat: 'atk' | 'def'): void {
  if (value === null) refuse('unknown-stat', { card, stat });
}

interface Sides<Value> {
  readonly attacker: Value;
  readonly defender: Value;
}

interface Calculation {
  readonly damage: Sides<number>;
  readonly destroyed: Sides<boolean>;
}

/** A battle against an Attack Position monster. A direct attack is the same, against an ATK of 0. */
function againstAttack(atk: number, other: number): Calculation {
  return {
    damage: { attacker: Math.max(0, other - atk), defender: Math.max(0, atk - other) },
    destroyed: { attacker: other >= atk && other > 0, defender: atk >= other && atk > 0 },
  };
}

function againstDefense(atk: number, def: number, piercing = false): Calculation {
  return {
    damage: { attacker: Math.max(0, def - atk), defender: piercing ? Math.max(0, atk - def) : 0 },
    destroyed: { attacker: false, defender: atk > def },
  };
}
