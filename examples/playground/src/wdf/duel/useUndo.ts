import { useState } from 'react';
import type { MatchRecord, RecordEntry } from 'tag-team-rules';
import type { Wdf } from 'tag-team-rules/wdf';
import type { SavedMatch } from '../../shared/useSavedMatch';
import type { Line } from './lines';

interface Undone {
  readonly entry: RecordEntry<Wdf>;
  readonly line: Line;
}

/** Undo that can be redone, until play goes on. `takenBack` is the line that a redo would restore. */
export function useUndo(
  record: MatchRecord<Wdf>,
  lines: readonly Line[],
  saved: Pick<SavedMatch<Wdf>, 'send' | 'undo'>,
) {
  const [undone, setUndone] = useState<readonly Undone[]>([]);
  const [next, ...rest] = undone;
  // Play has gone on, here or in another tab.
  if (next && next.line.number !== lines.length + 1) setUndone([]);

  return {
    takenBack: next?.line,
    undo() {
      const [entry, line] = [record.entries.at(-1), lines.at(-1)];
      if (!entry || !line) return;
      setUndone([{ entry, line }, ...undone]);
      saved.undo();
    },
    redo() {
      if (!next) return;
      setUndone(rest);
      saved.send(next.entry.action, { meta: next.entry.meta });
    },
  };
}
