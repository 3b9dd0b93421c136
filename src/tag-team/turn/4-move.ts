// Step 4: Power, counters and tokens change first, and then each Health marker moves once.
import { changePower } from '../effects/power.js';
import { absorbAttack } from '../effects/tokens.js';
import type { Attack, HealthChange, Lasting } from '../table/declarations.js';
import { added, NONE } from '../table/lists.js';
import { trackOf, type PreparedTrack } from '../table/prepared.js';
import type { InPlay } from '../table/table.js';
import { lastsFor, passIcons, type Side, type Turn } from '../table/turn.js';
import { blockAgainst } from './3-declare.js';

/** Says whether there is anything to move, and a move left to do it in. */
export function beginMove(turn: Turn): boolean {
  const { attacks, health, power, pieces, icons } = turn.declared;
  const isIdle =
    health.length + power.length + pieces.length + icons.length === 0 && !attacks.some((attack) => isToLand(attack));
  return !isIdle && --turn.movesLeft >= 0;
}

const isToLand = ({ progress }: Attack): boolean => progress !== 'landed';

export function changePieces(turn: Turn): void {
  changePower(turn);
  const { pieces } = turn.declared;
  if (pieces.length === 0) return;
  turn.declared.pieces = NONE;
  // Only their owner's effects touch these pieces, so the order between the players cannot matter.
  for (const { change, source, first, second } of pieces) change(source, first, second);
}

export function moveHealthMarkers(turn: Turn): void {
  const { table, sides, declared } = turn;
  if (declared.attacks.length > 0) {
    landAttacks(turn, sides[0]);
    landAttacks(turn, sides[1]);
  }
  const changes = declared.health;
  if (changes.length === 0) return;
  declared.health = NONE;
  for (const fighter of table.fighters) if (concerns(changes, fighter)) netHealth(turn, fighter, changes);
}

function concerns(changes: readonly HealthChange[], fighter: InPlay): boolean {
  for (const { target } of changes) if (target === fighter) return true;
  return false;
}

function landAttacks(turn: Turn, side: Side): void {
  for (const attack of turn.declared.attacks) if (isToLand(attack) && attack.source.side === side) land(turn, attack);
}

/** A Blocked Attack hits nobody, unless it was aimed at the Blocker's team and they redirect it. */
function land(turn: Turn, attack: Attack): void {
  const { source, attacker, target, amount } = attack;
  const { declared } = turn;
  attack.progress = 'landed';
  if (!blockAgainst(turn, attack)) {
    declared.health = added(declared.health, { source, kind: 'attack', target, amount });
    return;
  }
  const redirect = target.player === attacker.player ? undefined : redirectBy(turn, target);
  if (!redirect) return;
  declared.health = added(declared.health, { source, kind: 'attack', target: redirect.target, amount });
  const { cause } = redirect.source;
  turn.log?.push({ type: 'redirected', fighter: attacker.id, target: redirect.target.id, amount, cause });
}

/** Of several, the last. */
function redirectBy({ declared }: Turn, { player }: InPlay): Lasting | undefined {
  let found: Lasting | undefined;
  for (const each of declared.lasting) {
    if (each.kind === 'redirect-attacks' && each.source.you.player === player) found = each;
  }
  return found;
}

/** The surviving Attacks add up to one. Add Direct Damage, subtract healing, and move the marker by the difference. */
function netHealth(turn: Turn, fighter: InPlay, changes: readonly HealthChange[]): void {
  let attack = 0;
  let damage = 0;
  let soleDamage = 0;
  let heal = 0;
  for (const { kind, target, amount } of changes) {
    if (target !== fighter) continue;
    if (kind === 'attack') attack += amount;
    else if (kind === 'damage') damage += amount;
    else if (kind === 'sole-damage') soleDamage += amount;
    else heal += amount;
  }
  const loss = attack > 0 && !absorbAttack(turn.table, fighter, attack) ? attack + damage : damage;
  if (loss + soleDamage + heal === 0) return;

  const track = trackOf(fighter.rules, fighter.form);
  if (!track || lastsFor(turn, 'ignore-health', fighter)) {
    ignore(turn, fighter, loss + soleDamage, heal);
  } else if (lastsFor(turn, 'sole-damage', fighter)) {
    ignore(turn, fighter, loss, heal);
    if (soleDamage > 0) moveMarker(turn, fighter, track, -soleDamage);
  } else if (fighter.hp <= 0) {
    // A marker that is already on KO ignores Heals, but can be pushed lower.
    ignore(turn, fighter, 0, heal);
    if (loss > 0) moveMarker(turn, fighter, track, -loss);
  } else {
    moveMarker(turn, fighter, track, heal - loss);
  }
}

function ignore({ log }: Turn, { id }: InPlay, loss: number, heal: number): void {
  if (loss + heal > 0) log?.push({ type: 'health-ignored', fighter: id, loss, heal });
}

/** It halts on entering a Stop, up or down, and cannot pass either end of the track. */
function moveMarker(turn: Turn, fighter: InPlay, { min, max, stops, icons }: PreparedTrack, net: number): void {
  const from = fighter.hp;
  const goal = Math.max(min, Math.min(from + net, max));
  let stopped = false;
  while (fighter.hp !== goal && !stopped) {
    fighter.hp += net > 0 ? 1 : -1;
    const passed = icons[fighter.hp - min]!;
    if (passed.length > 0) passIcons(turn, fighter, passed);
    stopped = stops.length > 0 && stops.includes(fighter.hp);
  }
  turn.log?.push({ type: 'marker-moved', fighter: fighter.id, from, to: fighter.hp, net, stopped });
}
