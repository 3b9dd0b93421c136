import { useState } from 'react';
import type { Match } from 'tag-team-rules';
import type { TagTeam } from 'tag-team-rules/tag-team';
import { Dialog } from '../../shared/Dialog';
import { download } from '../../shared/files';
import { CopyGame } from '../share/CopyGame';

interface Props {
  record: Match<TagTeam>['record'];
  /** Whether the game has been watched to its end. Only then can it be shared, since the text holds the seed. */
  finished: boolean;
  /** Whether to ask before leaving. */
  underWay: boolean;
  /** `null` when there is nothing to take back. */
  onUndo: (() => void) | null;
  onPaste: () => void;
  onLeave: () => void;
}

/** Undo, export, share and leave. */
export function Tools({ record, finished, underWay, onUndo, onPaste, onLeave }: Props) {
  const [leaving, setLeaving] = useState(false);
  const [sharing, setSharing] = useState(false);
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
      {finished && (
        <button className="button small" onClick={() => setSharing(true)}>
          Share
        </button>
      )}
      <button className="button small" onClick={underWay ? () => setLeaving(true) : onLeave}>
        New game
      </button>
      {sharing && finished && <CopyGame record={record} onClose={() => setSharing(false)} />}
      {leaving && (
        <Dialog title="Leave this game?" onClose={() => setLeaving(false)}>
          <p>It is not over. Export its record if you want to come back to it.</p>
          <div className="row">
            {exportButton}
            <button
              className="button small"
              onClick={() => {
                setLeaving(false);
                onPaste();
              }}
            >
              Paste a game
            </button>
            <button className="button small danger" onClick={onLeave}>
              Leave the game
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
