import type { BattleAction } from '../actions/card-plays.js';
import type { Table } from '../duel/duel.js';
import { loseLp, settleLife } from '../duel/life.js';
import { rivalOf, teamOf } from '../duel/seats.js';
import { statOf } from './card.js';
import { setPosition } from './monsters.js';
import { pieceOf, replace, toGraveyard } from './zones.js';

interface Sides<Value> {
  readonly attacker: Value;
  readonly defender: Value;
}

interface Calculation {
  readonly damage: Sides<number>;
  readonly destroyed: Sides<boolean>;
}

export function battle(table: Table, action: BattleAction): void {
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
    return;
  }

  const ready = pieceOf(duel, action.attacker);
  const attacker = replace(duel, { ...ready, monster: { ...ready.monster!, attackedOn: duel.turn } });
  const atk = action.atk ?? statOf(attacker, 'atk')!;
  const worked = defending ? againstDefense(atk, value, action.piercing) : againstAttack(atk, value);
  table.log?.push({
    type: 'battled',
    player,
    target,
    attacker: { card: attacker.id, face: attacker.face, value: atk },
    defender: defender ? { card: defender.id, face: defender.face, value } : null,
  });

  loseLp(table, player, action.damage?.attacker ?? worked.damage.attacker, 'battle');
  loseLp(table, target, action.damage?.defender ?? worked.damage.defender, 'battle');
  if (action.destroy?.attacker ?? worked.destroyed.attacker) toGraveyard(table, attacker, 'destroyed');
  if (defender && (action.destroy?.defender ?? worked.destroyed.defender)) toGraveyard(table, defender, 'destroyed');
  settleLife(table);
}

/** A direct attack is this against 0. */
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
