import { trackOf, type Space, type Track } from '../board/kit.js';
import { idOf, type Ring } from '../board/ring.js';
import { playerOf, type Seat } from '../board/seats.js';
import { bit, firstOf, includes, sideOf, spend, tallyOf, type Change, type Side, type Turn } from './context.js';
import { EMPTY, enqueue } from './queue.js';
import { absorbAttack } from './tokens.js';

/** Adds up everything declared against each Fighter, and moves their marker once by the difference. */
export function moveHealthMarkers(turn: Turn): void {
  const { first, second } = turn;
  if (first.attacks.length > 0) landAttacks(turn, first);
  if (second.attacks.length > 0) landAttacks(turn, second);
  while (turn.tallied !== 0) {
    const seat = firstOf(turn.tallied);
    turn.tallied ^= bit(seat);
    const tally = turn.tallies[seat]!;
    const { hit, damage, soleDamage } = tally;
    const loss = hit > 0 && !absorbAttack(turn.ring, seat, hit) ? hit + damage : damage;
    const heal = tally.heal + tally.stolenHeal;
    tally.hit = tally.damage = tally.soleDamage = tally.heal = tally.stolenHeal = 0;
    if (loss + heal + soleDamage > 0) changeHealth(turn, seat, loss, heal, soleDamage);
  }
}

/** The Attacks that get through to a Fighter add up to one. */
function landAttacks(turn: Turn, side: Side): void {
  const { blocker, redirect } = side.rival;
  const { ring } = turn;
  for (let i = 0; i < side.attacks.length; i++) {
    const { attacker, target, amount } = side.attacks[i]!;
    if (!blocker) tallyOf(turn, target).hit += amount;
    else if (redirect && playerOf(target) !== playerOf(attacker)) {
      const { seat, source } = redirect;
      tallyOf(turn, seat).hit += amount;
      ring.log?.push({
        type: 'redirected',
        fighter: idOf(ring, attacker),
        target: idOf(ring, seat),
        amount,
        cause: source.cause,
      });
    }
  }
  side.attacks = EMPTY;
  side.judged = 0;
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

function moveMarker(turn: Turn, seat: Seat, { min, max, spaces }: Track, net: number): void {
  const { ring } = turn;
  const corner = ring.corners[seat]!;
  const from = corner.hp;
  const goal = Math.max(min, Math.min(from + net, max));
  let to = spaces ? from : goal;
  let stopped = false;
  while (to !== goal && !stopped) {
    to += net > 0 ? 1 : -1;
    const space = spaces![to - min]!;
    if (space.icons.length > 0) enterSpace(turn, seat, space);
    stopped = space.isStop;
  }
  corner.hp = to;
  ring.log?.push({ type: 'marker-moved', fighter: idOf(ring, seat), from, to, net, stopped });
}

export function enterSpace(turn: Turn, seat: Seat, { icons }: Space): void {
  // An icon counts against the turn's limit even if it does nothing, since it is still an event.
  for (const icon of icons)
    if (spend(turn, sideOf(turn, seat), 'effect')) turn.icons = enqueue(turn.icons, { seat, icon });
}

export function placeMarker({ ring }: Turn, { source, seat, amount }: Change): void {
  const corner = ring.corners[seat]!;
  const track = trackOf(ring.lineup.kits[seat]!, corner.form);
  if (!track) return;
  corner.hp = Math.min(amount, track.max);
  ring.log?.push({ type: 'marker-placed', fighter: idOf(ring, seat), to: corner.hp, cause: source.cause });
}

export function knockOut({ ring }: Turn, { seat }: Change): void {
  ring.corners[seat]!.knockedOut = true;
}
