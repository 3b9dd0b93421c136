// Step 3, second half: bonuses and conditions feed each other until nothing new happens.
import type { Player } from '../board/board.js';
import { idOf } from '../board/ring.js';
import { PLAYERS, rivalOf } from '../board/seats.js';
import type { Trigger } from '../fighter/terms.js';
import {
  bit,
  includes,
  isOn,
  opposingSideOf,
  sideOf,
  type Deferred,
  type Reaction,
  type Side,
  type Turn,
} from './context.js';
import { declare, declareHealthChange } from './declare.js';
import { EMPTY, enqueue } from './queue.js';

export function react(turn: Turn): void {
  const { sides } = turn;
  // Blocks and conditions are on few cards, and nothing that is declared here can add one.
  const isContested = isReactive(sides[0]) || isReactive(sides[1]);
  if (!isContested && turn.attacks.length === 0 && !sides[0].theft && !sides[1].theft) return;
  do {
    if (isContested) settleBlocksAndConditions(turn);
    takeAttacks(turn, false);
  } while (fire(turn) || stealHeals(turn));
  noteAttackers(turn);
}

const isReactive = ({ blocker, reactions }: Side): boolean => blocker !== null || reactions.length > 0;

function settleBlocksAndConditions(turn: Turn): void {
  for (;;) {
    takeSuccessfulBlocks(turn);
    const hasPaid = fire(turn);
    takeReactions(turn, 'attacked');
    takeAttacks(turn, true);
    if (fire(turn) || hasPaid) continue;
    takeReactions(turn, 'no-opponent-attacks');
    if (!fire(turn)) return;
  }
}

/** What is due, and who has Attacked, is settled for both sides before any of it is declared: the cards are simultaneous. */
function fire(turn: Turn): boolean {
  const { due } = turn;
  if (due.length === 0) return false;
  turn.due = EMPTY;
  noteAttackers(turn);
  for (const { source, effects } of due) declare(turn, source, effects);
  return true;
}

function noteAttackers(turn: Turn): void {
  for (const { attacker } of turn.attacks) sideOf(turn, attacker).attackers |= bit(attacker);
}

function makeDue(turn: Turn, deferred: Deferred): void {
  turn.due = enqueue(turn.due, deferred);
}

function takeSuccessfulBlocks(turn: Turn): void {
  for (const player of PLAYERS) {
    const side = turn.sides[player];
    if (side.unpaidBlocks.length === 0) continue;
    const rival = rivalOf(player);
    // `aimedAt` remembers the first pass, against which a doubled Block is judged again.
    if (turn.sides[rival].aimedAt !== 0 || isAttacking(turn, rival)) {
      for (const block of side.unpaidBlocks) makeDue(turn, block);
      side.unpaidBlocks = EMPTY;
    }
  }
}

function isAttacking(turn: Turn, player: Player): boolean {
  for (const { attacker } of turn.attacks) if (isOn(player, attacker)) return true;
  return false;
}

function takeReactions(turn: Turn, trigger: Trigger): void {
  for (const side of turn.sides) {
    if (side.reactions.length === 0) continue;
    const { aimedAt } = opposingSideOf(turn, side.active);
    if (trigger === 'attacked' ? !includes(aimedAt, side.active) : aimedAt !== 0) continue;
    for (const reaction of side.reactions) if (reaction.trigger === trigger) makeDue(turn, reaction);
    side.reactions = waitingOnOthers(side.reactions, trigger);
  }
}

const waitingOnOthers = (reactions: readonly Reaction[], trigger: Trigger): Reaction[] =>
  reactions.filter((reaction) => reaction.trigger !== trigger);

function takeAttacks(turn: Turn, blocked: boolean): void {
  const { ring } = turn;
  for (const attack of turn.attacks) {
    const { source, effect, attacker, targets } = attack;
    const { blocker } = opposingSideOf(turn, attacker);
    if (attack.judged || (blocker !== null) !== blocked) continue;
    attack.judged = true;
    const effects = blocker ? effect.failure : effect.success;
    if (effects) makeDue(turn, { source, effects });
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
}

/** Hands each thief the other side's Heals, and says if that earned a bonus. */
function stealHeals(turn: Turn): boolean {
  const { ring } = turn;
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
    if (!side.theftPaid) makeDue(turn, side.theft);
    side.theftPaid = true;
  }
  return fire(turn);
}
