// Step 7: a player whose Fighter is Knocked Out at the end of a turn loses.
// If two opposing Fighters are Knocked Out in the same turn (both players are KO'd), the game is a draw.
// Some Fighters have their own defeat conditions.
import type { Player, Result } from '../board/board.js';
import type { FlowEvent, TurnCards } from '../board/events.js';
import { carried, totalInPlay } from '../table/counts.js';
import type { Lasting } from '../table/declarations.js';
import { boardForEvent } from '../table/show.js';
import { isKo, type InPlay, type Table } from '../table/table.js';
import { isEndless, type Turn } from '../table/turn.js';

/** How badly a player has lost. The higher rank loses, and equal ranks draw. */
interface Defeat {
  readonly rank: number;
  readonly reason: 'ko' | 'defeat-condition';
}

const UNDEFEATED: Defeat = { rank: 0, reason: 'ko' };
const KO: Defeat = { rank: 1, reason: 'ko' };
const CONDITION: Defeat = { rank: 1, reason: 'defeat-condition' };
const OUTRANKING: Defeat = { rank: 2, reason: 'defeat-condition' };

export function endTurn(turn: Turn, shown: TurnCards | null): Result | null {
  if (shown && removesCards(turn)) turn.log?.push({ type: 'cards-removed', cards: shown.cards });
  const result = judgeResult(turn);
  if (shown) turn.log?.push(ended(turn.table, shown));
  return result;
}

function ended(table: Table, { round, turn, cards, starred, turned, doubled }: TurnCards): FlowEvent {
  return { type: 'turn-ended', round, turn, cards, starred, turned, doubled, fighters: boardForEvent(table) };
}

export const removesCards = ({ declared }: Turn): boolean =>
  declared.lasting.some(({ kind }) => kind === 'remove-cards');

export function judgeResult(turn: Turn): Result | null {
  if (!isEndless(turn)) return isAnyoneInDanger(turn.table) ? judgeDefeats(turn) : null;
  // No other event reports a Fighter whom an effect has Knocked Out, so an endless turn must log it here.
  for (const fighter of turn.table.fighters) if (fighter.knockedOut) logKo(turn, fighter);
  return { winner: null, reason: 'endless-turn' };
}

export function logResult({ log, reversedBy }: Table, result: Result): void {
  log?.push({ type: 'game-ended', result, ...(reversedBy && { cause: reversedBy }) });
}

function judgeDefeats(turn: Turn): Result | null {
  const first = defeatOf(turn, 0);
  const second = defeatOf(turn, 1);
  if (first === UNDEFEATED && second === UNDEFEATED) return null;

  // Equal ranks would be a draw, but in a draw both players lose, so that is also a loss that a card can turn into a win.
  const firstReverses = first.rank >= second.rank ? reversalFor(turn, 0) : undefined;
  const secondReverses = second.rank >= first.rank ? reversalFor(turn, 1) : undefined;
  const reversal = firstReverses ?? secondReverses;
  if (reversal && !(firstReverses && secondReverses)) {
    turn.table.reversedBy = reversal.source.cause;
    return { winner: reversal.target.player, reason: 'reversal' };
  }
  if (first.rank === second.rank) return { winner: null, reason: 'double-defeat' };
  return first.rank > second.rank ? { winner: 1, reason: first.reason } : { winner: 0, reason: second.reason };
}

/** Whether a Fighter is Knocked Out or meets a defeat condition. */
export const isDefeated = (table: Table, fighter: InPlay): boolean =>
  isKo(fighter) || table.tokens.some((token) => token.defeat && carried(table, token, fighter) >= token.defeat.at);

/** An optimization: after most turns nobody is Knocked Out, and too few tokens are in play to defeat anyone. */
function isAnyoneInDanger(table: Table): boolean {
  for (const token of table.tokens) {
    if (token.defeat && totalInPlay(table, token) >= token.defeat.at) return true;
  }
  return table.fighters.some((fighter) => isKo(fighter));
}

const reversalFor = ({ declared }: Turn, player: Player): Lasting | undefined =>
  declared.lasting.find(({ kind, target }) => kind === 'reverse-loss' && target.player === player);

/**
 * A player loses if one of their Fighters is Knocked Out or meets a defeat condition, such as carrying 5 Aflame!
 * tokens, which incinerates them.
 */
function defeatOf(turn: Turn, player: Player): Defeat {
  const first = turn.table.fighters[2 * player]!;
  return worse(fighterDefeat(turn, first), fighterDefeat(turn, first.partner));
}

function logKo({ log, declared }: Turn, fighter: InPlay): void {
  if (!log) return;
  const effect = declared.lasting.find(({ kind, target }) => kind === 'knock-out' && target === fighter);
  log.push({ type: 'knocked-out', fighter: fighter.id, ...(effect && { cause: effect.source.cause }) });
}

function fighterDefeat(turn: Turn, fighter: InPlay): Defeat {
  const { table } = turn;
  let defeat = isKo(fighter) ? KO : UNDEFEATED;
  if (defeat === KO) logKo(turn, fighter);
  for (const token of table.tokens) {
    const count = token.defeat ? carried(table, token, fighter) : 0;
    if (!token.defeat || count < token.defeat.at) continue;
    table.log?.push({ type: 'defeated', fighter: fighter.id, counter: token.key, count });
    defeat = worse(defeat, token.defeat.outranksKo ? OUTRANKING : CONDITION);
  }
  return defeat;
}

/** The higher-ranked defeat. If a KO and a defeat condition rank the same, the result names the KO. */
const worse = (a: Defeat, b: Defeat): Defeat => (b.rank > a.rank || (b === KO && a === CONDITION) ? b : a);
