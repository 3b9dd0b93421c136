import { quote } from '../../core/text.js';
import { byPlayer } from '../board/players.js';
import { cardsShown, tableInView } from '../contract/table-in-view.js';
import type { TagTeamView } from '../contract/view.js';
import { recognizeFighter } from '../fighter/parse.js';
import { attempt, refuse } from './answers.js';
import type { Outcome } from './position.js';
import { sitDown, standUp, type Sitting } from './sitting.js';

/**
 * The public table of a game under way, with its turned cards, doubling and spent tokens, for trying cards on. It fails
 * as `invalid-state` during a draft, and as `game-over` once there is a result. If a board's choice is open, the next
 * call asks for it.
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
    const sitting = sitDownAt(view);
    if (view.stage === 'choose') {
      sitting.played = byPlayer((player) => cardsShown(sitting.table, player, view.players[player].played));
    }
    return standUp(sitting, null);
  });
}

export function sitDownAt(view: TagTeamView, answers?: readonly string[]): Sitting {
  const { game, stage, players } = (view as Partial<TagTeamView> | null | undefined) ?? {};
  if (game !== 'tag-team' || !players) refuse('invalid-state', `This is not a view of Tag Team, but ${quote(view)}.`);
  if (stage === 'draft') refuse('invalid-state', 'There is no table until the draft is over.');
  if (stage === 'over') refuse('game-over', 'The game is over; use an earlier view.');
  const fighters = view.definitions.map(recognizeFighter);
  return sitDown({ rulesVersion: view.rulesVersion, fighters, played: [[], []] }, tableInView(view), answers);
}
