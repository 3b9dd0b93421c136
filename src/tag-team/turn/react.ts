// Step 3, second half: bonuses and conditions feed each other until nothing new happens.
import { idOf } from '../board/ring.js';
import { partnerOf } from '../board/seats.js';
import type { Trigger } from '../fighter/terms.js';
import { includes, type Deferred, type Side, type Turn } from './context.js';
import { declare, declareHeal } from './declare.js';
import { EMPTY, enqueue } from './queue.js';

/** Finds what is due to one side. */
type Judge = (turn: Turn, side: Side, rival: Side) => void;

export function react(turn: Turn): void {
  const first = turn.sides[0];
  const second = turn.sides[1];
  for (;;) {
    takeSuccessfulBlocks(turn, first, second);
    takeSuccessfulBlocks(turn, second, first);
    const hasPaid = fire(turn);

    const hasReactions = first.reactions.length + second.reactions.length > 0;
    if (hasReactions) takeReactions(turn, 'attacked');
    if (second.blocker) takeAttacks(turn, first, second);
    if (first.blocker) takeAttacks(turn, second, first);
    if (fire(turn) || hasPaid) continue;

    if (hasReactions) takeReactions(turn, 'no-opponent-attacks');
    if (fire(turn)) continue;

    // No Block can come now, so the Attacks that are left succeed.
    takeAttacks(turn, first, second);
    takeAttacks(turn, second, first);
    if (fire(turn)) continue;

    if (first.theft) stealHeals(turn, first, second);
    if (second.theft) stealHeals(turn, second, first);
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
  for (const { source, script } of due) declare(turn, source, script);
}

export function noteAttackers({ sides }: Turn): void {
  sides[0].attackers = sides[0].attacking;
  sides[1].attackers = sides[1].attacking;
}

function makeDue(turn: Turn, deferred: Deferred): void {
  turn.due = enqueue(turn.due, deferred);
}

const takeSuccessfulBlocks: Judge = (turn, side, rival) => {
  // `aimedAt` remembers the first pass, against which a doubled Block is judged again.
  if (side.unpaidBlocks.length === 0 || (rival.aimedAt === 0 && rival.attacks.length === 0)) return;
  for (const block of side.unpaidBlocks) makeDue(turn, block);
  side.unpaidBlocks = EMPTY;
};

function takeReactions(turn: Turn, trigger: Trigger): void {
  turn.sides.forEach((side, player) => {
    const { aimedAt } = turn.sides[1 - player]!;
    if (side.reactions.length === 0 || (trigger === 'attacked' ? !includes(aimedAt, side.active) : aimedAt !== 0))
      return;
    for (const reaction of side.reactions) if (reaction.trigger === trigger) makeDue(turn, reaction);
    side.reactions = side.reactions.filter((reaction) => reaction.trigger !== trigger);
  });
}

const takeAttacks: Judge = (turn, side, { blocker }) => {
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
};

/** Hands a thief the other side's Heals. The first theft earns the bonus. */
const stealHeals: Judge = (turn, side, { active }) => {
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
  declareHeal(turn, source, source.seat, total, true);
  makeDue(turn, theft);
  side.theft = { source, script: EMPTY };
};
