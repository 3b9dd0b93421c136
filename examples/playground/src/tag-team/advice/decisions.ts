import type { MatchRecord } from 'tag-team-rules';
import type { RatedMove } from 'tag-team-rules/bots';
import { createGame, reducer, view } from 'tag-team-rules/tag-team';
import type { TagTeam, TagTeamAction, TagTeamView } from 'tag-team-rules/tag-team';
import { YOU } from '../seats';

/** A lead or a Build of yours, with what you saw when you made it. */
export interface Decision {
  readonly view: TagTeamView;
  readonly action: TagTeamAction;
  /** The round that it prepared. */
  readonly round: number;
}

/** A decision beside the best that could have been made. */
export interface RatedDecision extends Decision {
  readonly winChance: number;
  readonly best: RatedMove;
  /** How much of the win chance it gave away. */
  readonly cost: number;
}

/** Your decision for each round of a game. */
export function decisionsOf({ setup, entries }: MatchRecord<TagTeam>): Decision[] {
  const decisions: Decision[] = [];
  let state = createGame(setup);
  for (const { action } of entries) {
    if (action.player === YOU && (action.type === 'lead' || action.type === 'build')) {
      const seen = view(state, YOU);
      decisions.push({ view: seen, action, round: seen.round + 1 });
    }
    state = reducer(state, action);
  }
  return decisions;
}

/** The order of the two cards that go under is not weighed, so it does not tell moves apart. */
const keyOf = (action: TagTeamAction) =>
  action.type === 'build' ? `${action.card} ${action.position}` : 'fighter' in action && action.fighter;

/** Finds a decision in the ranking of its view. */
export function rate(decision: Decision, ranking: readonly RatedMove[]): RatedDecision {
  const best = ranking[0]!;
  const { winChance } = ranking.find(({ action }) => keyOf(action) === keyOf(decision.action))!;
  return { ...decision, winChance, best, cost: best.winChance - winChance };
}
