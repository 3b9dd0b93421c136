import type { BaseVerdict } from '../../core/engine.js';
import type { BuildAction, DraftAction, EndAction, TagTeamAction, TagTeamErrorCode } from '../game/actions.js';
import { judge, type Question } from '../game/judge.js';
import { readQuestion } from './read-view.js';
import type { TagTeamView } from './view.js';

/** What {@link check} says of an action. */
export type TagTeamVerdict = BaseVerdict<TagTeamErrorCode>;

/**
 * Every answer that the view's owner can give now, each with its `step`; none if the game is not waiting for them. It
 * leaves out `concede`, the host's `end`, and the other order of a Build's `bottom`.
 *
 * @throws A `RulesError` with the code `invalid-view` if the view is damaged or is not a view of this game, or
 * `unsupported-version` if it follows later rules.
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
 * What `apply` would say of an action sent by the view's owner, except that `step` may be left out. In Tag Team the two
 * never differ, as long as the view is current. It never throws because of the action.
 *
 * @throws A `RulesError` with the code `invalid-view` if the view is damaged or is not a view of this game, or
 * `unsupported-version` if it follows later rules.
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
