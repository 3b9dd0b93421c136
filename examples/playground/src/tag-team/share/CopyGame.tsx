import { useRef, useState } from 'react';
import type { Match } from 'tag-team-rules';
import { formatRecord } from 'tag-team-rules/notation';
import type { TagTeam } from 'tag-team-rules/tag-team';
import { Dialog } from '../../shared/Dialog';

interface Props {
  record: Match<TagTeam>['record'];
  onClose: () => void;
}

/** Shows a finished game as text, to be copied into a chat message. */
export function CopyGame({ record, onClose }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState('');
  const written = formatRecord(record);

  async function copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      setStatus('Copied.');
    } catch {
      field.current?.select();
      setStatus('This browser blocks the clipboard. Copy the selected text yourself.');
    }
  }

  return (
    <Dialog title="Share this game" onClose={onClose}>
      {written.ok ? (
        <>
          <label className="field">
            The game as text
            <textarea ref={field} className="tt-notation" rows={12} readOnly value={written.text} />
          </label>
          <div className="row">
            <button className="button primary" onClick={() => void copy(written.text)}>
              Copy
            </button>
            <span role="status">{status}</span>
          </div>
        </>
      ) : (
        <p className="problem" role="alert">
          This game cannot be written as text, so export its record instead. {written.error.message}
        </p>
      )}
    </Dialog>
  );
}
