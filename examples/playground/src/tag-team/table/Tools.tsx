import { useState } from 'react';
import type { MatchRecord } from 'tag-team-rules';
import { Dialog } from '../../shared/Dialog';
import { download } from '../../shared/files';

interface Props {
  record: MatchRecord;
  /** Whether to ask before leaving. */
  underWay: boolean;
  /** `null` when there is nothing to take back. */
  onUndo: (() => void) | null;
  onLeave: () => void;
}

/** Undo, export and leave. */
export function Tools({ record, underWay, onUndo, onLeave }: Props) {
  const [leaving, setLeaving] = useState(false);
  const exportButton = (
    <button className="button small" onClick={() => download('tag-team-record.json', JSON.stringify(record))}>
      Export record
    </button>
  );

  return (
    <div className="tt-tools row">
      <button className="button small" aria-disabled={!onUndo} onClick={() => onUndo?.()}>
        Undo
      </button>
      {exportButton}
      <button className="button small" onClick={underWay ? () => setLeaving(true) : onLeave}>
        New game
      </button>
      {leaving && (
        <Dialog title="Leave this game?" onClose={() => setLeaving(false)}>
          <p>It is not over. Export its record if you want to come back to it.</p>
          <div className="row">
            {exportButton}
            <button className="button small danger" onClick={onLeave}>
              Leave the game
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
