import type { Frame } from 'tag-team-rules';
import { createGame, reducer, view } from 'tag-team-rules/tag-team';
import type { Board, TagTeam, TagTeamEvent, TagTeamSetup, TurnCards } from 'tag-team-rules/tag-team';
import { YOU } from './seats';

/** One thing to watch: a turn with what led up to it, or something that happened outside a turn. */
export interface Beat {
  /** The index of the action that set it off; -1 for the opening. */
  readonly frame: number;
  readonly events: readonly TagTeamEvent[];
  /** The cards of the turn, if it is one. */
  readonly turn: TurnCards | null;
  /** The board afterwards. */
  readonly board: Board;
}

/** Cuts a whole game into beats. The first is the opening board, with no events. */
export function beatsOf(setup: TagTeamSetup, frames: readonly Frame<TagTeam>[]): Beat[] {
  let state = createGame(setup);
  const beats: Beat[] = [{ frame: -1, events: [], turn: null, board: view(state, YOU).fighters }];
  frames.forEach(({ action, events }, frame) => {
    state = reducer(state, action);
    const lastEnd = events.map(({ type }) => type).lastIndexOf('turn-ended');
    let pending: TagTeamEvent[] = [];
    let turn: TurnCards | null = null;
    for (const [index, event] of events.entries()) {
      if (event.type !== 'answered') pending.push(event);
      if (event.type !== 'turn-ended') continue;
      turn = event;
      // What follows the last turn, such as the result, is shown with it.
      if (index === lastEnd) continue;
      beats.push({ frame, events: pending, turn, board: event.fighters });
      pending = [];
    }
    if (pending.length > 0) beats.push({ frame, events: pending, turn, board: view(state, YOU).fighters });
  });
  return beats;
}
