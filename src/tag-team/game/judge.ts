// The one place that says whether an action is legal, for `apply` and `check` alike.
import { judgeStep, readAction } from '../../core/contract.js';
import { fail, type Failure } from '../../core/result.js';
import { listOf, oneOf, quote } from '../../core/text.js';
import type { Player } from '../board/board.js';
import { without } from '../table/lists.js';
import {
  actionSchema,
  readUsualBuild,
  type Answer,
  type BuildAction,
  type DraftAction,
  type TagTeamAction,
  type TagTeamErrorCode,
} from './actions.js';
import { promptFor, type Prompt } from './prompt.js';
import type { Game, Stage } from './game.js';

type Refused = Failure<TagTeamErrorCode>;

/** All that judging needs. A state and a player's own view can both supply it. */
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

/** `sender` is `undefined` for a trusted caller. */
export function judge(
  question: Question,
  input: unknown,
  sender: unknown,
  needsStep: boolean,
): { ok: true; action: TagTeamAction } | Refused {
  const usual = readUsualBuild(input);
  const read = usual ? ({ ok: true, action: usual } as const) : readAction(actionSchema(), input);
  if (!read.ok) return read;
  const { action } = read;
  const { player, step, type } = action;

  if (sender !== undefined && sender !== player) {
    return fail('not-allowed', `Only player ${player} may act for player ${player}; this came from ${quote(sender)}.`);
  }
  const untimely = type === 'concede' ? undefined : judgeStep(step, question.step, needsStep);
  if (untimely) return untimely;
  if (question.stage === 'over') return fail('game-over', 'The game is over, and takes no more actions.');
  return (type === 'concede' ? undefined : judgeAnswer(question, action)) ?? { ok: true, action };
}

function judgeAnswer(question: Question, action: Answer): Refused | undefined {
  const { player, type } = action;
  if (type !== question.stage)
    return fail('wrong-stage', `The game is waiting for "${question.stage}", not "${type}".`);
  if (question.hasAnswered(player)) {
    return fail('already-answered', `Player ${player} has already answered, and must wait for the other player.`);
  }
  const prompt = question.promptFor(player);
  if (!prompt) return fail('not-asked', `This choice is the other player's; player ${player} must wait.`);

  if (prompt.type === 'build') return judgeBuild(prompt, action as BuildAction);
  const picked = action.type === 'choose' ? action.option : (action as DraftAction).fighter;
  if (!prompt.options.includes(picked)) {
    return fail(
      'invalid-option',
      `${quote(picked)} is not on offer to player ${player}; use ${oneOf(prompt.options)}.`,
    );
  }
  return prompt.type === 'draft' ? judgeDiscard(prompt, action as DraftAction) : undefined;
}

function judgeDiscard(prompt: Prompt & { type: 'draft' }, { fighter, discard }: DraftAction): Refused | undefined {
  if (!prompt.discard) {
    if (discard === undefined) return undefined;
    return fail('invalid-discard', 'Only the first pick of a competitive draft has a discard; leave it out.');
  }
  const rest = without(prompt.options, [fighter]);
  if (discard !== undefined && rest.includes(discard)) return undefined;
  return fail('invalid-discard', `With this pick, discard ${oneOf(rest)}, not ${quote(discard)}.`);
}

function judgeBuild({ drawn, deckSize }: Prompt & { type: 'build' }, action: BuildAction): Refused | undefined {
  const { card, position, bottom } = action;
  if (!drawn.includes(card)) return fail('invalid-card', `${quote(card)} was not drawn; insert ${oneOf(drawn)}.`);
  if (position < 0 || position > deckSize) {
    return fail(
      'invalid-position',
      `The position must be from 0 (the top) to ${deckSize} (the bottom), not ${position}.`,
    );
  }
  if (bottom && without(drawn, [card, ...bottom]).length > 0) {
    const rest = listOf(without(drawn, [card]).map(quote), 'and');
    return fail('invalid-bottom', `The cards to put underneath are ${rest}, in either order.`);
  }
  return undefined;
}
