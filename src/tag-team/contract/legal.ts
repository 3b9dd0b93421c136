import type { BaseVerdict } from '../../core/engine.js';
import type { BuildAction, DraftAction, EndAction, TagTeamAction, TagTeamErrorCode } from '../game/actions.js';
import { judge, type Question } from '../game/judge.js';
import { readQuestion } from './read-view.js';
import type { TagTeamView } from './view.js';

/** The result of {@link check}. */
export type TagTeamVerdict = BaseVerdict<TagTeamErrorCode>;

/**
 * Lists every action that the viewer can take now, each with its `step`. The list is empty if the game is not waiting
 * for the viewer. It leaves out `concede` and the host's `end`, and lists each Build with only one of the two possible
 * orders of `bottom`.
 *
 * @throws A `RulesError` with the code `invalid-view` if the view is damaged or is not a view of this game, or
 * `unsupported-version` if the view follows a newer rules version.
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, legalActions, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'example' });
 * legalActions(view(state, 0))[0]; // => { type: 'lead', player: 0, fighter: 'joan', step: 0 }
 * legalActions(view(state, 'spectator')); // => []
 * ```
 */
export function legalActions(view: TagTeamView): Exclude<TagTeamAction, EndAction>[] {
  const { viewer: player, own, step } = readQuestion(view);
  const prompt = own?.prompt;
  if (!prompt || player === 'spectator') return [];
  switch (prompt.type) {
    case 'draft':
      return prompt.options.flatMap((fighter): DraftAction[] =>
        prompt.discard
          ? prompt.options
              .filter((id) => id !== fighter)
              .map((discard) => ({ type: 'draft', player, fighter, discard, step }))
          : [{ type: 'draft', player, fighter, step }],
      );
    case 'lead':
      return prompt.options.map((fighter) => ({ type: 'lead', player, fighter, step }));
    case 'choose':
      return prompt.options.map((option) => ({ type: 'choose', player, option, step }));
    case 'build': {
      const actions: BuildAction[] = [];
      prompt.drawn.forEach((card, i) => {
        if (prompt.drawn.indexOf(card) < i) return;
        for (let position = 0; position <= prompt.deckSize; position++) {
          actions.push({ type: 'build', player, card, position, step });
        }
      });
      return actions;
    }
  }
}

/**
 * Says whether `apply` would accept an action from the viewer, without applying the action. Unlike `apply` with `as`,
 * `check` lets `step` be left out. Otherwise the two always agree in Tag Team, as long as the view is current. A bad
 * action never causes an exception.
 *
 * @throws A `RulesError` with the code `invalid-view` if the view is damaged or is not a view of this game, or
 * `unsupported-version` if the view follows a newer rules version.
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { check, createGame, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'example' });
 * check(view(state, 0), { type: 'lead', player: 0, fighter: 'joan' }); // => { verdict: 'legal' }
 * check(view(state, 1), { type: 'lead', player: 0, fighter: 'joan' }).verdict; // => 'refused'
 * ```
 */
export function check(view: TagTeamView, action: TagTeamAction): TagTeamVerdict {
  const { stage, step, own, viewer } = readQuestion(view);
  // `judge` refuses another player's action before it asks for a prompt, so the viewer's prompt is the only one needed.
  const question: Question = {
    stage,
    step,
    promptFor: () => own?.prompt ?? null,
    hasAnswered: () => Boolean(own?.answer),
  };
  const judged = judge(question, action, viewer, false);
  return judged.ok ? { verdict: 'legal' } : { verdict: 'refused', error: judged.error };
}
