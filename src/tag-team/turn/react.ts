// Step 3, second half: bonuses and conditions feed each other until nothing new happens.
import { idOf } from '../board/ring.js';
import { PLAYERS, rivalOf } from '../board/seats.js';
import type { Trigger } from '../fighter/terms.js';
import { bit, includes, isOn, opposingSideOf, sideOf, type Deferred, type Turn } from './context.js';
import { declare, declareHealthChange } from './declare.js';

export function react(turn: Turn): void {
  do {
    do {
      let happened: boolean;
      do {
        happened = fire(turn, takeSuccessfulBlocks(turn));
        if (fire(turn, [...takeIfAttacked(turn), ...takeAttacks(turn, 'blocked')])) happened = true;
      } while (happened);
    } while (fire(turn, takeIfNoOpponentAttacks(turn)));
  } while (fire(turn, takeAttacks(turn, 'unblocked')) || fire(turn, stealHeals(turn)));
}

/** What is due, and who has Attacked, is settled for both sides before any of it is declared: the cards are simultaneous. */
function fire(turn: Turn, due: readonly Deferred[]): boolean {
  for (const { attacker } of turn.attacks) sideOf(turn, attacker).attackers |= bit(attacker);
  for (const { source, effects } of due) declare(turn, source, effects);
  return due.length > 0;
}

function takeSuccessfulBlocks(turn: Turn): Deferred[] {
  const due: Deferred[] = [];
  for (const player of PLAYERS) {
    const side = turn.sides[player];
    if (side.unpaidBlocks.length === 0) continue;
    const rival = rivalOf(player);
    // `aimedAt` remembers the first pass, against which a doubled Block is judged again.
    if (turn.sides[rival].aimedAt !== 0 || turn.attacks.some(({ attacker }) => isOn(rival, attacker))) {
      due.push(...side.unpaidBlocks.splice(0));
    }
  }
  return due;
}

function takeIfAttacked(turn: Turn): Deferred[] {
  return takeReactions(turn, 'attacked', (aimedAt, seat) => includes(aimedAt, seat));
}

function takeIfNoOpponentAttacks(turn: Turn): Deferred[] {
  return takeReactions(turn, 'no-opponent-attacks', (aimedAt) => aimedAt === 0);
}

function takeReactions(turn: Turn, trigger: Trigger, isMet: (aimedAt: number, seat: number) => boolean): Deferred[] {
  const due: Deferred[] = [];
  for (const side of turn.sides) {
    if (side.reactions.length === 0 || !isMet(opposingSideOf(turn, side.active).aimedAt, side.active)) continue;
    due.push(...side.reactions.filter((reaction) => reaction.trigger === trigger));
    side.reactions = side.reactions.filter((reaction) => reaction.trigger !== trigger);
  }
  return due;
}

function takeAttacks(turn: Turn, outcome: 'blocked' | 'unblocked'): Deferred[] {
  const { ring } = turn;
  const due: Deferred[] = [];
  for (const attack of turn.attacks) {
    const { source, effect, attacker, targets } = attack;
    const { blocker } = opposingSideOf(turn, attacker);
    if (attack.judged || (blocker ? 'blocked' : 'unblocked') !== outcome) continue;
    attack.judged = true;
    const effects = blocker ? effect.failure : effect.success;
    if (effects) due.push({ source, effects });
    if (!blocker) continue;
    for (const seat of targets) {
      ring.log?.push({
        type: 'blocked',
        fighter: idOf(ring, attacker),
        target: idOf(ring, seat),
        cause: blocker.cause,
      });
    }
  }
  return due;
}

/** Hands each thief the other side's Heals, and returns the bonuses that this earns. */
function stealHeals(turn: Turn): Deferred[] {
  const { ring } = turn;
  const due: Deferred[] = [];
  for (const player of PLAYERS) {
    const side = turn.sides[player];
    if (!side.theft) continue;
    const { source } = side.theft;
    let total = 0;
    for (const change of turn.healthChanges) {
      const { kind, seat, amount } = change;
      if (kind !== 'heal' || isOn(player, seat) || amount === 0) continue;
      ring.log?.push({ type: 'heal-stolen', fighter: idOf(ring, seat), amount, cause: source.cause });
      total += amount;
      change.amount = 0;
    }
    if (total === 0) continue;
    declareHealthChange(turn, source, { kind: 'stolen-heal', seat: source.seat, amount: total });
    if (!side.theftPaid) due.push(side.theft);
    side.theftPaid = true;
  }
  return due;
}
