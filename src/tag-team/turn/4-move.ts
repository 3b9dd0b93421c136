// Step 4: Power, counters and tokens change first, and then each Health marker moves once.
import { absorbLoss } from '../effects/counters.js';
import { placeMarker } from '../effects/health.js';
import { absorbByArmor } from '../effects/passives.js';
import { changePower } from '../effects/power.js';
import { absorbAttack } from '../effects/tokens.js';
import type { Attack, HealthChange, Lasting } from '../table/declarations.js';
import { added, NONE } from '../table/lists.js';
import { trackOf, type PreparedTrack } from '../table/prepared.js';
import type { InPlay } from '../table/table.js';
import { boardSource, hasLasting, maxHpOf, passIcons, type Turn } from '../table/turn.js';
import { blockAgainst } from './3-declare.js';
import { sourcesOf } from './sources.js';

/**
 * Counts one move (one run of step 4) against the turn's limit. Returns false if there is nothing to carry out, or if
 * the limit is exceeded.
 */
export function beginMove(turn: Turn): boolean {
  const { attacks, health, power, pieces, icons } = turn.declared;
  const isIdle = health.length + power.length + pieces.length + icons.length === 0 && !attacks.some(isToLand);
  turn.isInStep3 = false;
  if (isIdle) return false;
  turn.movesLeft--;
  return turn.movesLeft >= 0;
}

const isToLand = ({ progress }: Attack): boolean => progress !== 'landed';

export function changePieces(turn: Turn): void {
  changePower(turn);
  const { table, declared } = turn;
  const { pieces } = declared;
  if (pieces.length === 0) return;
  declared.pieces = NONE;
  const maxima = table.fighters.some(hasMaxHp) ? maximaOf(turn) : NONE;
  // Only their owner's effects touch these pieces, so the order between the players cannot matter.
  for (const { carryOut } of pieces) carryOut();
  for (const { fighter, from } of maxima) {
    const to = maxHpOf(table, fighter, turn);
    if (to !== from) turn.log?.push({ type: 'max-hp-changed', fighter: fighter.id, from, to });
  }
}

const maximaOf = (turn: Turn): { fighter: InPlay; from: number }[] =>
  turn.table.fighters.filter(hasMaxHp).map((fighter) => ({ fighter, from: maxHpOf(turn.table, fighter, turn) }));

const hasMaxHp = ({ rules }: InPlay): boolean => rules.maxHp !== null;

export function moveHealthMarkers(turn: Turn): void {
  const { table, declared } = turn;
  landAttacks(turn, isReady);
  if (declared.attacks.some(isToLand)) moveLateAttackers(turn);
  const changes = declared.health;
  declared.health = NONE;
  for (const fighter of table.fighters) moveHealthMarker(turn, fighter, changes);
}

const isReady = (attack: Attack): boolean => isToLand(attack) && !attack.revalue;

/**
 * For an Attack with `afterMoving`, the attacker's marker moves first. The Attack's amount is then computed, and counts
 * in the other markers' move.
 */
function moveLateAttackers(turn: Turn): void {
  const { table, declared, log } = turn;
  const waiting = declared.attacks.filter(isToLand);
  const first = table.fighters.filter((fighter) => waiting.some(({ attacker }) => attacker === fighter));
  for (const fighter of first) moveHealthMarker(turn, fighter, declared.health);
  declared.health = declared.health.filter(({ target }) => !first.includes(target));
  for (const attack of waiting) {
    const { attacker, target } = attack;
    const amount = attack.revalue!();
    if (amount !== attack.amount)
      log?.push({ type: 'attack-revalued', fighter: attacker.id, target: target.id, amount });
    attack.amount = amount;
  }
  landAttacks(turn, isToLand);
}

function landAttacks(turn: Turn, isDue: (attack: Attack) => boolean): void {
  for (const side of turn.sides) {
    for (const attack of turn.declared.attacks) if (attack.source.side === side && isDue(attack)) land(turn, attack);
  }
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

/** The redirect that this Fighter's team declared. If there are several, the last one applies. */
function redirectBy({ declared }: Turn, { player }: InPlay): Lasting | undefined {
  let found: Lasting | undefined;
  for (const each of declared.lasting) {
    if (each.kind === 'redirect-attacks' && each.source.you.player === player) found = each;
  }
  return found;
}

/**
 * After the move, a marker above its Fighter's maximum is lowered to it. That does not count as a loss, so nothing
 * prevents it.
 */
function moveHealthMarker(turn: Turn, fighter: InPlay, changes: readonly HealthChange[]): void {
  if (changes.length > 0) netHealth(turn, fighter, changes);
  if (hasMaxHp(fighter) && fighter.hp > maxHpOf(turn.table, fighter, turn))
    placeMarker(boardSource(turn, fighter), fighter, fighter.hp);
}

/**
 * Unblocked Attacks on the same Fighter add up, less any armor. Add the Direct Damage, subtract the Health Points
 * healed, and apply the difference.
 */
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
  const pastArmor = attack > 0 ? absorbByArmor(turn, fighter, attack) : 0;
  const hit = pastArmor > 0 && !absorbAttack(turn.table, fighter, pastArmor) ? pastArmor : 0;
  const loss = hit + damage;
  if (loss + soleDamage + heal === 0) return;

  const track = trackOf(fighter.rules, fighter.form);
  const ignoresAll = !track || hasLasting(turn, 'ignore-health', fighter);
  const isSole = hasLasting(turn, 'sole-damage', fighter);
  const taken = ignoresAll || hasLasting(turn, 'ignore-losses', fighter) ? 0 : isSole ? soleDamage : loss;
  // A marker that is already on KO ignores Heals, but can be pushed lower.
  const healed = ignoresAll || isSole || fighter.hp <= 0 ? 0 : heal;
  if (taken + healed < loss + soleDamage + heal) {
    turn.log?.push({
      type: 'health-ignored',
      fighter: fighter.id,
      loss: loss + soleDamage - taken,
      heal: heal - healed,
    });
  }
  if (!track || taken + healed === 0) return;

  const net = taken > healed ? 0 - absorbLoss(turn.table, fighter, taken - healed) : healed - taken;
  if (net === 0 && taken !== healed) return;
  const from = fighter.hp;
  const stopped = moveMarker(turn, fighter, track, net);
  turn.hpLost[fighter.index]! += Math.max(0, from - fighter.hp);
  if (!turn.log) return;

  const counted = {
    attack: taken > 0 && !isSole ? hit : 0,
    damage: taken > 0 && !isSole ? damage : 0,
    'sole-damage': isSole ? taken : 0,
    heal: healed,
  };
  const sources = sourcesOf(fighter, changes, counted);
  turn.log.push({ type: 'marker-moved', fighter: fighter.id, from, to: fighter.hp, net, stopped, sources });
}

/**
 * A Stop space stops the marker at once, going up or down, and the rest of the move is lost. The marker cannot pass
 * either end of the Health track. Returns whether it entered a Stop.
 */
function moveMarker(turn: Turn, fighter: InPlay, { min, stops, icons }: PreparedTrack, net: number): boolean {
  const from = fighter.hp;
  const goal = Math.max(min, Math.min(from + net, Math.max(from, maxHpOf(turn.table, fighter, turn))));
  let stopped = false;
  while (fighter.hp !== goal && !stopped) {
    fighter.hp += net > 0 ? 1 : -1;
    passIcons(turn, fighter, icons[fighter.hp - min]!);
    stopped = stops.includes(fighter.hp);
  }
  return stopped;
}
