// Step 3: collect what both cards do. Nothing moves yet.
import { declareHealth } from '../effects/health.js';
import type { Attack, Block, Due, HealthChange, Reaction, Theft } from '../table/declarations.js';
import { NONE } from '../table/lists.js';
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
  blocks.length + reactions.length + thefts.length > 0 || attacks.some(hasBonus);

const hasBonus = ({ success }: Attack): boolean => success.length > 0;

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
  const { blocks, attacks } = turn.declared;
  const due: Due[] = [];
  for (const block of blocks) {
    const { source, success } = block;
    const isNegated = ({ attacker, progress, setsOffConditions }: Attack): boolean =>
      attacker.player !== source.you.player && (progress !== 'landed' || setsOffConditions);
    if (block.hasSucceeded || !attacks.some(isNegated)) continue;
    block.hasSucceeded = true;
    due.push({ source, script: success });
  }
  return declareTogether(turn, due);
}

/** "Attacked" means aimed at by the other card, even with an Attack that is then negated or absorbed. */
function ifAttackedOrBlocked(turn: Turn): boolean {
  const due: Due[] = takeReactions(
    turn,
    ({ trigger, source: { you } }) =>
      trigger === 'attacked' && attacksAgainst(turn, you).some(({ target }) => target === you),
  );
  judgeAttacks(turn, (attack) => {
    const { source, attacker, target, failure } = attack;
    const block = blockAgainst(turn, attack);
    if (!block) return false;
    turn.log?.push({ type: 'blocked', fighter: attacker.id, target: target.id, cause: block.source.cause });
    if (failure.length > 0) due.push({ source, script: failure });
    return true;
  });
  return declareTogether(turn, due);
}

function ifNeitherOpponentAttacks(turn: Turn): boolean {
  if (turn.declared.reactions.length === 0) return false;
  const isMet = ({ trigger, source }: Reaction): boolean =>
    trigger === 'no-opponent-attacks' && attacksAgainst(turn, source.you).length === 0;
  return declareTogether(turn, takeReactions(turn, isMet));
}

/** No Block can come now, so the Attacks that are left succeed. */
function payUnblockedAttacks(turn: Turn): boolean {
  if (!turn.declared.attacks.some(isUnjudged)) return false;
  const due: Due[] = [];
  judgeAttacks(turn, ({ source, success }) => {
    if (success.length > 0) due.push({ source, script: success });
    return true;
  });
  return declareTogether(turn, due);
}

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

/** Offers `judge` each Attack that has no verdict yet, player 0's first. It says whether it gave one. */
function judgeAttacks({ sides, declared }: Turn, judge: (attack: Attack) => boolean): void {
  for (const side of sides) {
    for (const attack of declared.attacks) {
      if (isUnjudged(attack) && attack.source.side === side && judge(attack)) attack.progress = 'judged';
    }
  }
}

function takeReactions({ declared }: Turn, isMet: (reaction: Reaction) => boolean): Reaction[] {
  const due = declared.reactions.filter(isMet);
  if (due.length > 0) declared.reactions = declared.reactions.filter((reaction) => !isMet(reaction));
  return due;
}
