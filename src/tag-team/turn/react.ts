// Step 3, second half: bonuses and conditions feed each other until nothing new happens.
import { idOf } from '../board/ring.js';
import { partnerOf } from '../board/seats.js';
import type { Trigger } from '../fighter/terms.js';
import { includes, tallyOf, type Deferred, type Side, type Turn } from './context.js';
import { declare, noteHealth } from './declare.js';
import { EMPTY, enqueue } from './queue.js';

export function react(turn: Turn): void {
  const { first, second } = turn;
  for (;;) {
    takeSuccessfulBlocks(turn, first);
    takeSuccessfulBlocks(turn, second);
    const hasPaid = fire(turn);

    const hasReactions = first.reactions.length + second.reactions.length > 0;
    if (hasReactions) takeReactions(turn, 'attacked');
    if (second.blocker) takeAttacks(turn, first);
    if (first.blocker) takeAttacks(turn, second);
    if (fire(turn) || hasPaid) continue;

    if (hasReactions) takeReactions(turn, 'no-opponent-attacks');
    if (fire(turn)) continue;

    // No Block can come now, so the Attacks that are left succeed.
    takeAttacks(turn, first);
    takeAttacks(turn, second);
    if (fire(turn)) continue;

    if (first.theft) stealHeals(turn, first);
    if (second.theft) stealHeals(turn, second);
    if (!fire(turn)) break;
  }
  // From here on no condition on the cards is judged again.
  first.reactions = second.reactions = EMPTY;
}

/** What is due, and who has Attacked, is settled for both sides before any of it is declared: the cards are simultaneous. */
function fire(turn: Turn): boolean {
  if (turn.due.length === 0) return false;
  declareDue(turn);
  return true;
}

function declareDue(turn: Turn): void {
  const { due } = turn;
  turn.due = EMPTY;
  noteAttackers(turn);
  for (let i = 0; i < due.length; i++) declare(turn, due[i]!.source, due[i]!.script);
}

export function noteAttackers({ first, second }: Turn): void {
  first.attackers = first.attacking;
  second.attackers = second.attacking;
}

function makeDue(turn: Turn, deferred: Deferred): void {
  turn.due = enqueue(turn.due, deferred);
}

function takeSuccessfulBlocks(turn: Turn, side: Side): void {
  const { rival } = side;
  // `aimedAt` remembers the first pass, against which a doubled Block is judged again.
  if (side.unpaidBlocks.length === 0 || (rival.aimedAt === 0 && rival.attacks.length === 0)) return;
  for (let i = 0; i < side.unpaidBlocks.length; i++) makeDue(turn, side.unpaidBlocks[i]!);
  side.unpaidBlocks = EMPTY;
}

function takeReactions(turn: Turn, trigger: Trigger): void {
  for (const side of [turn.first, turn.second]) {
    const { aimedAt } = side.rival;
    if (side.reactions.length === 0 || (trigger === 'attacked' ? !includes(aimedAt, side.active) : aimedAt !== 0))
      continue;
    for (const reaction of side.reactions) if (reaction.trigger === trigger) makeDue(turn, reaction);
    side.reactions = side.reactions.filter((reaction) => reaction.trigger !== trigger);
  }
}

function takeAttacks(turn: Turn, side: Side): void {
  const { blocker } = side.rival;
  const { ring } = turn;
  while (side.judged < side.attacks.length) {
    const { source, attacker, target, success, failure } = side.attacks[side.judged++]!;
    const script = blocker ? failure : success;
    if (script.length > 0) makeDue(turn, { source, script });
    if (blocker)
      ring.log?.push({
        type: 'blocked',
        fighter: idOf(ring, attacker),
        target: idOf(ring, target),
        cause: blocker.cause,
      });
  }
}

/** Hands a thief the other side's Heals. The first theft earns the bonus. */
function stealHeals(turn: Turn, side: Side): void {
  const { active } = side.rival;
  const { ring } = turn;
  const theft = side.theft!;
  const { source } = theft;
  let total = 0;
  for (const seat of [active, partnerOf(active)]) {
    const tally = turn.tallies[seat]!;
    if (tally.heal === 0) continue;
    ring.log?.push({ type: 'heal-stolen', fighter: idOf(ring, seat), amount: tally.heal, cause: source.cause });
    total += tally.heal;
    tally.heal = 0;
  }
  if (total === 0) return;
  tallyOf(turn, source.seat).stolenHeal += total;
  noteHealth(turn, 'healed', source, source.seat, total);
  makeDue(turn, theft);
  side.theft = { source, script: EMPTY };
}
