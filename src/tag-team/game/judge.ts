// The one place that says whether an action is legal, for `apply` and `check` alike.
import { judgeStep, readAction } from '../../core/contract.js';
import { fail, type Failure, type Refusal } from '../../core/result.js';
import { listOf, oneOf, quote } from '../../core/text.js';
import type { Player } from '../board/board.js';
import { isSubset, without } from '../table/lists.js';
import {
  actionByType,
  type Answer,
  type BuildAction,
  type DraftAction,
  type TagTeamAction,
  type TagTeamErrorCode,
} from './actions.js';
import type { Game, Stage } from './game.js';
import { promptFor, type Prompt } from './prompt.js';

type Refused = Failure<TagTeamErrorCode>;

/** `details` may hold only what the player sent and what their own prompt shows. */
const refuse = (code: TagTeamErrorCode, message: string, details: Refusal['details']): Refused =>
  fail(code, message, undefined, details);

/** Everything that `judge` needs to know. Both a state and a player's own view can supply it. */
export interface Question {
  readonly stage: Stage;
  readonly step: number;
  promptFor(player: Player): Prompt | null;
  hasAnswered(player: Player): boolean;
}

export function questionOf(game: Game): Question {
  return {
    stage: game.stage,
    step: game.step,
    promptFor: (player) => promptFor(game, player),
    hasAnswered: (player) => game.answers[player] !== null,
  };
}

/** Checks whether an action is legal. If `sender` is `undefined`, the caller is the host, who may send any action. */
export function judge(
  question: Question,
  input: unknown,
  sender: unknown,
  needsStep: boolean,
): { ok: true; action: TagTeamAction } | Refused {
  const read = readAction(actionByType(), input);
  if (!read.ok) return read;
  const { action } = read;
  const { player, step, type } = action;

  if (sender !== undefined && type === 'end') {
    const message = `Only the host may end a game, by calling without \`as\`; this came from ${quote(sender)}.`;
    return refuse('not-allowed', message, { reason: 'host-only' });
  }
  if (sender !== undefined && type !== 'end' && sender !== player) {
    const message = `Only player ${player} may act for player ${player}; this came from ${quote(sender)}.`;
    return refuse('not-allowed', message, { player });
  }
  const untimely = type === 'concede' ? undefined : judgeStep(step, question.step, needsStep);
  if (untimely) return untimely;
  if (question.stage === 'over') return fail('game-over', 'The game is over, and takes no more actions.');
  return (type === 'concede' || type === 'end' ? undefined : judgeAnswer(question, action)) ?? { ok: true, action };
}

function judgeAnswer(question: Question, action: Answer): Refused | undefined {
  const { player, type } = action;
  const { stage } = question;
  if (type !== stage) {
    return refuse('wrong-stage', `The game is waiting for "${stage}", not "${type}".`, { stage, sent: type });
  }
  if (question.hasAnswered(player)) {
    const message = `Player ${player} has already answered, and must wait for the other player.`;
    return refuse('already-answered', message, { player });
  }
  const prompt = question.promptFor(player);
  if (!prompt) return refuse('not-asked', `This choice is the other player's; player ${player} must wait.`, { player });

  if (prompt.type === 'build') return judgeBuild(prompt, action as BuildAction);
  const picked = action.type === 'choose' ? action.option : (action as DraftAction).fighter;
  if (!prompt.options.includes(picked)) {
    const options = [...prompt.options];
    const cause =
      prompt.type === 'choose'
        ? { reason: 'form-not-offered', fighter: prompt.fighter }
        : { reason: 'fighter-not-offered' };
    const message = `${quote(picked)} is not on offer to player ${player}; use ${oneOf(options)}.`;
    return refuse('invalid-option', message, { ...cause, picked, options });
  }
  return prompt.type === 'draft' ? judgeDiscard(prompt, action as DraftAction) : undefined;
}

function judgeDiscard(prompt: Prompt & { type: 'draft' }, { fighter, discard }: DraftAction): Refused | undefined {
  if (!prompt.discard) {
    if (discard === undefined) return undefined;
    const message = 'Only the first pick of a competitive draft has a discard; leave it out.';
    return refuse('invalid-discard', message, { reason: 'no-discard-due' });
  }
  const rest = without(prompt.options, [fighter]);
  if (discard !== undefined && rest.includes(discard)) return undefined;
  const message = `With this pick, discard ${oneOf(rest)}, not ${quote(discard)}.`;
  return refuse('invalid-discard', message, { reason: 'discard-due', discard: discard ?? null, options: rest });
}

function judgeBuild({ drawn, deckSize }: Prompt & { type: 'build' }, action: BuildAction): Refused | undefined {
  const { card, position, bottom } = action;
  if (!drawn.includes(card)) {
    const message = `${quote(card)} was not drawn; insert ${oneOf(drawn)}.`;
    return refuse('invalid-card', message, { reason: 'not-drawn', card, drawn: [...drawn] });
  }
  if (position < 0 || position > deckSize) {
    const message = `The position must be from 0 (the top) to ${deckSize} (the bottom), not ${position}.`;
    return refuse('invalid-position', message, { position, deckSize });
  }
  if (bottom && !isSubset(drawn, [card, ...bottom])) {
    const cards = without(drawn, [card]);
    const message = `The cards to put underneath are ${listOf(cards.map(quote), 'and')}, in either order.`;
    return refuse('invalid-bottom', message, { reason: 'other-bottom', cards });
  }
  return undefined;
}
