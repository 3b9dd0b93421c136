import { useState } from 'react';
import type { Seat } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { namedView } from '../duel/names';

/** A player as a sheet may show them, and the button that adds their secrets until the sheet closes. */
export function usePeek(seat: Seat) {
  const { state, table } = useDuel();
  const [peeking, setPeeking] = useState(false);
  return {
    player: (peeking ? namedView(state, seat) : table).players[seat],
    peekButton: table.viewer === 'spectator' && (
      <button className="button" aria-pressed={peeking} onClick={() => setPeeking(!peeking)}>
        Show their secrets
      </button>
    ),
  };
}
