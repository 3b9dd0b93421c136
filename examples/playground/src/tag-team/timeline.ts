import type { LogEntry } from 'tag-team-rules';
import { boardAfter } from 'tag-team-rules/tag-team';
import type { Board, TagTeamEvent, TagTeamView, TurnCards } from 'tag-team-rules/tag-team';

/** One step of the animation: a turn with its surrounding events, or something that happened outside a turn. */
export interface Beat {
  /** How many actions had been made by then. */
  readonly actions: number;
  readonly events: readonly TagTeamEvent[];
  readonly turn: TurnCards | null;
  /** The board afterwards. */
  readonly board: Board;
}

/** Cuts a game's public log into beats. The first is the board before any setup, with no events. */
export function beatsOf(log: readonly LogEntry<TagTeamEvent>[], view: TagTeamView): Beat[] {
  const beats: Beat[] = [];
  let [actions, board] = [0, view.fighters];
  for (const { event } of log) {
    board = boardAfter(board, event, view);
    if (event.type === 'answered') actions++;
    else if (event.type === 'game-started') beats.push({ actions, events: [], turn: null, board });
    else {
      const last = beats.at(-1)!;
      const turn = event.type === 'turn-started' ? event : null;
      const goesOn = beats.length > 1 && last.actions === actions && !(turn && last.turn);
      const open = goesOn ? beats.pop() : undefined;
      beats.push({ actions, events: [...(open?.events ?? []), event], turn: turn ?? open?.turn ?? null, board });
    }
  }
  return beats;
}
