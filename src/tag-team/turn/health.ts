import { trackOf, type Track } from '../board/kit.js';
import { idOf, type Ring } from '../board/ring.js';
import { playerOf, type Seat } from '../board/seats.js';
import type { Cause } from '../events.js';
import { bit, includes, opposingSideOf, sideOf, type Turn } from './context.js';
import { EMPTY, enqueue } from './queue.js';
import { absorbAttack } from './tokens.js';

/** Adds up everything declared against each Fighter, and moves their marker once by the difference. */
export function moveHealthMarkers(turn: Turn): void {
  if (turn.attacks.length === 0 && turn.healthChanges.length === 0) return;
  const { ring } = turn;
  const hits = landAttacks(turn);
  let changed = 0;
  for (const { seat } of turn.healthChanges) changed |= bit(seat);

  for (let seat = 0; seat < hits.length; seat++) {
    if (hits[seat] === 0 && !includes(changed, seat)) continue;
    const hit = hits[seat]!;
    let loss = hit > 0 && !absorbAttack(ring, seat, hit) ? hit : 0;
    let heal = 0;
    let sole = 0;
    for (const change of turn.healthChanges) {
      if (change.seat !== seat) continue;
      if (change.kind === 'damage') loss += change.amount;
      else if (change.kind === 'sole-damage') sole += change.amount;
      else heal += change.amount;
    }
    if (loss + heal + sole > 0) changeHealth(turn, seat, loss, heal, sole);
  }
  turn.attacks = EMPTY;
  turn.healthChanges = EMPTY;
}

/** By seat: the one Attack that the surviving Attacks add up to. */
function landAttacks(turn: Turn): number[] {
  const { ring } = turn;
  const hits = [0, 0, 0, 0];
  for (const { attacker, targets, amounts } of turn.attacks) {
    const { blocker, redirect } = opposingSideOf(turn, attacker);
    for (let i = 0; i < targets.length; i++) {
      const target = targets[i]!;
      const amount = amounts[i]!;
      if (!blocker) hits[target]! += amount;
      else if (redirect && playerOf(target) !== playerOf(attacker)) {
        const { seat, source } = redirect;
        hits[seat]! += amount;
        const fighter = idOf(ring, attacker);
        ring.log?.push({ type: 'redirected', fighter, target: idOf(ring, seat), amount, cause: source.cause });
      }
    }
  }
  return hits;
}

function changeHealth(turn: Turn, seat: Seat, loss: number, heal: number, soleDamage: number): void {
  const { ring } = turn;
  const corner = ring.corners[seat]!;
  const track = trackOf(ring.lineup.kits[seat]!, corner.form);
  if (!track || includes(turn.immune, seat)) {
    ignore(ring, seat, loss + soleDamage, heal);
  } else if (includes(turn.soleDamageOnly, seat)) {
    ignore(ring, seat, loss, heal);
    if (soleDamage > 0) moveMarker(turn, seat, track, -soleDamage);
  } else if (corner.hp <= 0) {
    ignore(ring, seat, 0, heal);
    if (loss > 0) moveMarker(turn, seat, track, -loss);
  } else {
    moveMarker(turn, seat, track, heal - loss);
  }
}

function ignore(ring: Ring, seat: Seat, loss: number, heal: number): void {
  if (loss + heal > 0) ring.log?.push({ type: 'health-ignored', fighter: idOf(ring, seat), loss, heal });
}

function moveMarker(turn: Turn, seat: Seat, track: Track, net: number): void {
  const { ring } = turn;
  const corner = ring.corners[seat]!;
  const from = corner.hp;
  const goal = Math.max(track.min, Math.min(from + net, track.max));
  let stopped = false;
  while (corner.hp !== goal && !stopped) {
    corner.hp += Math.sign(net);
    enterSpace(turn, seat, track, corner.hp);
    stopped = track.stops.includes(corner.hp);
  }
  ring.log?.push({ type: 'marker-moved', fighter: idOf(ring, seat), from, to: corner.hp, net, stopped });
}

export function enterSpace(turn: Turn, seat: Seat, { icons }: Track, space: number): void {
  for (const { at, effects } of icons) {
    // An icon counts against the turn's limit even if it does nothing, since it is still an event.
    if (!at.includes(space) || --sideOf(turn, seat).effectsLeft < 0) continue;
    turn.icons = enqueue(turn.icons, { seat, counter: null, space, effects });
  }
}

export function placeMarker(ring: Ring, seat: Seat, space: number, cause: Cause): void {
  const corner = ring.corners[seat]!;
  const track = trackOf(ring.lineup.kits[seat]!, corner.form);
  if (!track) return;
  corner.hp = Math.min(space, track.max);
  ring.log?.push({ type: 'marker-placed', fighter: idOf(ring, seat), to: corner.hp, cause });
}
