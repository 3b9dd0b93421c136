// Step 3: collect what both cards do. All Actions on a card are mandatory and simultaneous, so nothing moves yet.
import { declareHealth } from '../effects/health.js';
import { willFail } from '../effects/power.js';
import type { Attack, Block, Due, HealthChange, Reaction, Theft } from '../table/declarations.js';
import { added, NONE, without, type List } from '../table/lists.js';
import type { Script } from '../table/prepared.js';
import { isTurned, type InPlay } from '../table/table.js';
import { declare, declareTogether, opponentOf, rivalSideOf, type Turn } from '../table/turn.js';
import type { Revealed } from './1-reveal.js';

export function declareCards(turn: Turn, cards: readonly Revealed[]): void {
  turn.moment++;
  turn.isInStep3 = true;
  for (const source of cards) {
    const { you, card } = source;
    declare(source, isTurned(you, card) ? card.back! : card.front);
  }
}

/**
 * Declares the bonuses and conditional effects that depend on what is already declared. Each can trigger another, so
 * the checks start over whenever one declares something. Each check finds both players' effects before it declares any,
 * and returns whether it found any.
 */
export function followUp(turn: Turn): void {
  if (!hasPendingOutcome(turn)) return;
  let isNew = true;
  while (isNew) {
    isNew =
      ifTransfersFail(turn) ||
      answerOtherCard(turn) ||
      ifNeitherOpponentAttacks(turn) ||
      payUnblockedAttacks(turn) ||
      ifBlocksFail(turn) ||
      stealHeals(turn);
  }
  // From here on, no condition on the cards is judged again.
  turn.declared.reactions = NONE;
}

/** An optimization: in most turns, no effect depends on the outcome of another. */
const hasPendingOutcome = ({ declared: { blocks, reactions, passives, fallbacks, thefts, attacks } }: Turn): boolean =>
  blocks.length + reactions.length + passives.length + fallbacks.length + thefts.length > 0 || attacks.some(hasBonus);

const hasBonus = ({ success }: Attack): boolean => success.length > 0;

function ifTransfersFail(turn: Turn): boolean {
  const { fallbacks } = turn.declared;
  if (fallbacks.length === 0) return false;
  turn.declared.fallbacks = NONE;
  const due = fallbacks.filter(({ transfer }) => willFail(transfer));
  for (const { source, transfer } of due)
    turn.log?.push({ type: 'transfer-failed', fighter: transfer.target.id, cause: source.cause });
  return declareTogether(turn, due);
}

function answerOtherCard(turn: Turn): boolean {
  if (turn.declared.attacks.length + turn.declared.reactions.length === 0) return false;
  const hasPaid = paySuccessfulBlocks(turn);
  return react(turn) || hasPaid;
}

/**
 * A Block negates all opposing Attacks this turn, but never Direct Damage. If several Blocks negate an Attack, this
 * returns the last.
 */
export function blockAgainst({ declared }: Turn, attack: Attack): Block | undefined {
  let found: Block | undefined;
  for (const block of declared.blocks) if (negates(block, attack)) found = block;
  return found;
}

const negates = ({ source }: Block, { attacker, unblockable }: Attack): boolean =>
  !unblockable && attacker.player !== source.you.player;

/**
 * A Block gives its Bonus Action once it negates at least one Attack. A doubled Block also counts the other card's
 * Attacks that have already landed.
 */
function paySuccessfulBlocks(turn: Turn): boolean {
  let due: List<Due> = NONE;
  for (const block of turn.declared.blocks) {
    if (block.hasSucceeded || !negatesAny(turn, block)) continue;
    block.hasSucceeded = true;
    due = added(due, { source: block.source, script: block.success });
  }
  return declareTogether(turn, due);
}

const negatesAny = ({ declared }: Turn, block: Block): boolean =>
  declared.attacks.some(
    (attack) => negates(block, attack) && (attack.progress !== 'landed' || attack.setsOffConditions),
  );

/** Declares what waits for an Attack, a Block or a Heal by the other card, and the failures of Blocked Attacks. */
function react(turn: Turn): boolean {
  const { declared } = turn;
  let due: List<Due> = takeReactions(turn, isTriggered);
  if (declared.passives.length > 0 && declared.passives.some(isAttacked)) {
    const fired = declared.passives.filter(isAttacked);
    declared.passives = without(declared.passives, fired);
    due = [...due, ...fired];
  }
  return declareTogether(turn, judgeAttacks(turn, ifBlocked, due));
}

function isTriggered(reaction: Reaction): boolean {
  const { turn, you, side } = reaction.source;
  if (reaction.trigger === 'opponent-blocks') return turn.declared.blocks.some(({ source }) => source.side !== side);
  if (reaction.trigger === 'opponent-heals') return rivalSideOf(turn, you).hasHealed;
  return reaction.trigger === 'attacked' && isAttacked(reaction);
}

/** "Attacked" means aimed at by the other card, even with an Attack that is then negated or absorbed. */
const isAttacked = ({ source: { turn, you } }: Due): boolean =>
  attacksAgainst(turn, you).some(({ target }) => target === you);

function ifBlocked(turn: Turn, attack: Attack): Script | undefined {
  const block = blockAgainst(turn, attack);
  if (!block) return undefined;
  const { attacker, target, isFirstPart, failure } = attack;
  turn.log?.push({ type: 'blocked', fighter: attacker.id, target: target.id, cause: block.source.cause });
  return isFirstPart ? failure : NONE;
}

function ifNeitherOpponentAttacks(turn: Turn): boolean {
  if (turn.declared.reactions.length === 0) return false;
  return declareTogether(turn, takeReactions(turn, isUnattacked));
}

const isUnattacked = ({ trigger, source }: Reaction): boolean =>
  trigger === 'no-opponent-attacks' && attacksAgainst(source.turn, source.you).length === 0;

/** No more Blocks can be declared, so the remaining Attacks succeed and give their bonuses. */
function payUnblockedAttacks(turn: Turn): boolean {
  if (!turn.declared.attacks.some(isUnjudged)) return false;
  return declareTogether(turn, judgeAttacks(turn, successOf, NONE));
}

const successOf = (_: Turn, { isFirstPart, success }: Attack): Script => (isFirstPart ? success : NONE);

/**
 * A Block fails if it has negated no Attack by now. It can still succeed against a later Attack, but that does not undo
 * its penalty.
 */
function ifBlocksFail(turn: Turn): boolean {
  const due: Due[] = [];
  for (const block of turn.declared.blocks) {
    const { source, failure, hasSucceeded } = block;
    if (hasSucceeded || failure.length === 0) continue;
    turn.log?.push({ type: 'block-failed', fighter: source.you.id, cause: source.cause });
    due.push({ source, script: failure });
    block.failure = NONE;
  }
  return declareTogether(turn, due);
}

/** Heals are stolen last, once all are declared. A side's first theft takes them all, and gives its bonus once. */
function stealHeals(turn: Turn): boolean {
  const { thefts } = turn.declared;
  if (thefts.length === 0) return false;
  const due: Due[] = [];
  for (const side of turn.sides) {
    const theft = thefts.find(({ source }) => source.side === side);
    if (!theft || !steal(theft)) continue;
    due.push({ source: theft.source, script: theft.success });
    theft.success = [];
  }
  return declareTogether(turn, due);
}

function steal({ source, receivers }: Theft): boolean {
  const { declared, log } = source.turn;
  const opponent = opponentOf(source);
  let total = 0;
  for (const victim of [opponent, opponent.partner]) {
    const isTheirs = ({ kind, target, amount }: HealthChange): boolean =>
      kind === 'heal' && target === victim && amount > 0;
    const amount = declared.health.filter(isTheirs).reduce((sum, heal) => sum + heal.amount, 0);
    declared.health = declared.health.filter((change) => !isTheirs(change));
    if (amount > 0) log?.push({ type: 'heal-stolen', fighter: victim.id, amount, cause: source.cause });
    total += amount;
  }
  if (total > 0) for (const receiver of receivers) declareHealth(source, 'stolen-heal', receiver, total);
  return total > 0;
}

/** Returns the opposing Attacks that can trigger the conditions on this Fighter's card. */
const attacksAgainst = ({ declared }: Turn, { player }: InPlay): Attack[] =>
  declared.attacks.filter(({ attacker, setsOffConditions }) => setsOffConditions && attacker.player !== player);

const isUnjudged = ({ progress }: Attack): boolean => progress === 'declared';

/**
 * Calls `judge` on each Attack that is not judged yet, player 0's first. If it returns effects, the Attack is judged
 * and they are added to `due`.
 */
function judgeAttacks(
  turn: Turn,
  judge: (turn: Turn, attack: Attack) => Script | undefined,
  due: List<Due>,
): List<Due> {
  for (const side of turn.sides) {
    for (const attack of turn.declared.attacks) {
      const script = isUnjudged(attack) && attack.source.side === side && judge(turn, attack);
      if (!script) continue;
      attack.progress = 'judged';
      if (script.length > 0) due = added(due, { source: attack.source, script });
    }
  }
  return due;
}

function takeReactions({ declared }: Turn, isMet: (reaction: Reaction) => boolean): List<Reaction> {
  if (!declared.reactions.some(isMet)) return NONE;
  const due = declared.reactions.filter(isMet);
  declared.reactions = without(declared.reactions, due);
  return due;
}
