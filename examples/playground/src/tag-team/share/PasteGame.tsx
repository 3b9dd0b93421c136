import { useState } from 'react';
import type { Refusal } from 'tag-team-rules';
import { parseRecord } from 'tag-team-rules/notation';
import type { Fighter } from 'tag-team-rules/tag-team';
import { Dialog } from '../../shared/Dialog';
import { useConfirm } from '../../shared/useConfirm';

interface Props {
  /** The user's homebrew Fighters. The text names its Fighters and does not hold them. */
  fighters: readonly Fighter[];
  /** Whether to ask before replacing the current game. */
  underWay: boolean;
  /** Takes the record as JSON, and may refuse it. */
  onOpen: (record: string) => Refusal | undefined;
  onClose: () => void;
}

/** Opens a game that was shared as text. */
export function PasteGame({ fighters, underWay, onOpen, onClose }: Props) {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const { dialog, ask } = useConfirm();

  function read() {
    const parsed = parseRecord(text, { fighters });
    if (!parsed.ok) return setProblem(parsed.error.message);
    const open = () => {
      const refusal = onOpen(JSON.stringify(parsed.record));
      if (refusal) setProblem(refusal.message);
      else onClose();
    };
    if (!underWay) return open();
    ask({
      title: 'Replace this game?',
      detail: 'The game that you are playing is not over. Export its record first if you want to come back to it.',
      cancel: 'Keep my game',
      confirm: 'Replace it',
      onConfirm: open,
    });
  }

  return (
    <>
      <Dialog title="Open a shared game" onClose={onClose}>
        <label className="field">
          Paste the game’s text
          <textarea
            className="tt-notation"
            rows={10}
            spellCheck={false}
            value={text}
            onChange={({ target }) => {
              setText(target.value);
              setProblem('');
            }}
          />
        </label>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <div className="row">
          <button className="button primary" onClick={read}>
            Open the game
          </button>
        </div>
      </Dialog>
      {dialog}
    </>
  );
}
