// Step 3: collect what both cards do. Nothing moves yet.
import { declareHealth } from '../effects/health.js';
import type { Attack, Block, Due, HealthChange, Reaction, Theft } from '../table/declarations.js';
import { added, NONE, without, type List } from '../table/lists.js';
import type { Script } from '../table/prepared.js';
import { isTurned, type InPlay } from '../table/table.js';
import { declare, declareTogether, opponentOf, type Turn } from '../table/turn.js';
import type { Revealed } from './1-reveal.js';

export function declareCards(turn: Turn, cards: readonly Revealed[]): void {
  turn.moment++;
  for (const source of cards) {
    const { you, card } = source;
    declare(source, isTurned(you, card) ? card.back! : card.front);
  }
}

/**
 * Bonuses and conditions feed each other, so this starts over whenever one of them declares something new. Each
 * sub-step settles what is due for both players before it declares any of it, and says whether there was any.
 */
export function followUp(turn: Turn): void {
  if (!hangsOnOtherCard(turn)) return;
  while (answerAttacks(turn) || ifNeitherOpponentAttacks(turn) || payUnblockedAttacks(turn) || stealHeals(turn));
  // From here on, no condition on the cards is judged again.
  turn.declared.reactions = NONE;
}

/** In most turns nothing does. */
const hangsOnOtherCard = ({ declared: { blocks, reactions, thefts, attacks } }: Turn): boolean =>
  blocks.length + reactions.length + thefts.length > 0 || attacks.some(({ success }) => success.length > 0);

function answerAttacks(turn: Turn): boolean {
  if (turn.declared.attacks.length === 0) return false;
  const hasPaid = paySuccessfulBlocks(turn);
  return ifAttackedOrBlocked(turn) || hasPaid;
}

/** A Block negates every Attack that either opposing Fighter makes this turn. Of several, the last gets the credit. */
export function blockAgainst({ declared }: Turn, { attacker }: Attack): Block | undefined {
  let found: Block | undefined;
  for (const block of declared.blocks) if (block.source.you.player !== attacker.player) found = block;
  return found;
}

/** A Block has succeeded once it has negated an Attack. A doubled one is judged against the other card's, landed or not. */
function paySuccessfulBlocks(turn: Turn): boolean {
  let due: List<Due> = NONE;
  for (const block of turn.declared.blocks) {
    if (block.hasSucceeded || !negatesAny(turn, block)) continue;
    block.hasSucceeded = true;
    due = added(due, { source: block.source, script: block.success });
  }
  return declareTogether(turn, due);
}

function negatesAny({ declared }: Turn, { source }: Block): boolean {
  for (const { attacker, progress, setsOffConditions } of declared.attacks) {
    if (attacker.player !== source.you.player && (progress !== 'landed' || setsOffConditions)) return true;
  }
  return false;
}

function ifAttackedOrBlocked(turn: Turn): boolean {
  const attacked = takeReactions(turn, isAttacked);
  return declareTogether(turn, judgeAttacks(turn, ifBlocked, attacked));
}

/** "Attacked" means aimed at by the other card, even with an Attack that is then negated or absorbed. */
const isAttacked = ({ trigger, source: { turn, you } }: Reaction): boolean =>
  trigger === 'attacked' && attacksAgainst(turn, you).some(({ target }) => target === you);

function ifBlocked(turn: Turn, attack: Attack): Script | undefined {
  const block = blockAgainst(turn, attack);
  if (!block) return undefined;
  const { attacker, target, failure } = attack;
  turn.log?.push({ type: 'blocked', fighter: attacker.id, target: target.id, cause: block.source.cause });
  return failure;
}

function ifNeitherOpponentAttacks(turn: Turn): boolean {
  if (turn.declared.reactions.length === 0) return false;
  return declareTogether(turn, takeReactions(turn, isLeftAlone));
}

const isLeftAlone = ({ trigger, source }: Reaction): boolean =>
  trigger === 'no-opponent-attacks' && attacksAgainst(source.turn, source.you).length === 0;

/** No Block can come now, so the Attacks that are left succeed. */
function payUnblockedAttacks(turn: Turn): boolean {
  if (!turn.declared.attacks.some((attack) => isUnjudged(attack))) return false;
  return declareTogether(turn, judgeAttacks(turn, successOf, NONE));
}

const successOf = (_: Turn, { success }: Attack): Script => success;

/** Effects on the other side's Heals come last. A side's first theft takes them all, and pays its bonus once. */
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

function steal({ source }: Theft): boolean {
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
  if (total > 0) declareHealth(source, 'stolen-heal', source.you, total);
  return total > 0;
}

/** The Attacks that the conditions on a Fighter's card see. */
const attacksAgainst = ({ declared }: Turn, { player }: InPlay): Attack[] =>
  declared.attacks.filter(({ attacker, setsOffConditions }) => setsOffConditions && attacker.player !== player);

const isUnjudged = ({ progress }: Attack): boolean => progress === 'declared';

/** Offers `judge` each Attack that has no verdict yet, player 0's first. A verdict is the bonus, which joins `due`. */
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
