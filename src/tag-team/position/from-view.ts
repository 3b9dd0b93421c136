import { byPlayer } from '../board/players.js';
import { openView } from '../contract/open-view.js';
import { cardsShown, tableInView } from '../contract/table-in-view.js';
import type { TagTeamView } from '../contract/view.js';
import { attempt, refuse } from './answers.js';
import type { Outcome } from './position.js';
import { sitDown, standUp, type Sitting } from './sitting.js';

/**
 * The public table of a game under way, with its turned cards, doubling and spent tokens, for trying cards on. It fails
 * as `invalid-state` during a draft, and as `game-over` once there is a result. If a board's choice is open, the next
 * call asks for it. A damaged view fails as `invalid-view`, and one that follows later rules as `unsupported-version`.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createGame, positionOf, view } from 'tag-team-rules/tag-team';
 *
 * const seen = view(createGame({ teams: [[joan, golem], [bodvar, shango]], seed: 'example' }), 'spectator');
 * const table = positionOf(seen);
 * table.ok && table.fighters; // => seen.fighters
 * ```
 */
export function positionOf(view: TagTeamView): Outcome {
  return attempt(() => {
    const seen = openView(view);
    const sitting = sitDownAt(seen);
    if (seen.stage === 'choose') {
      sitting.played = byPlayer((player) => cardsShown(sitting.table, player, seen.players[player].played));
    }
    return standUp(sitting, null);
  });
}

/** The view must have been checked. */
export function sitDownAt(view: TagTeamView, answers?: readonly string[]): Sitting {
  const { stage, rulesVersion, definitions } = view;
  if (stage === 'draft') refuse('invalid-state', 'There is no table until the draft is over.');
  if (stage === 'over') refuse('game-over', 'The game is over; use an earlier view.');
  return sitDown({ rulesVersion, fighters: definitions, played: [[], []] }, tableInView(view), answers);
}
