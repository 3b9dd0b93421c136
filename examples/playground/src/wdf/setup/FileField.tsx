import { useId, useState, type ReactNode } from 'react';
import { readTextFile } from '../../shared/files';
import { useConfirm } from '../../shared/useConfirm';
import type { Findings } from './findings';
import { FindingsNote } from './FindingsNote';

interface Props {
  label: string;
  hint: string;
  findings: Findings | undefined;
  text: string;
  /** The file that the text came from; empty if it was pasted. */
  fileName: string;
  onText: (text: string, fileName: string) => void;
  children?: ReactNode;
}

/** A text by file or by paste. A file's text is not shown: it may be huge, and a deck is its player's secret. */
export function FileField({ label, hint, findings, text, fileName, onText, children }: Props) {
  const id = useId();
  const [failure, setFailure] = useState('');
  const { dialog, ask } = useConfirm();
  const note = failure || (fileName && !text.trim() ? `${fileName} is empty.` : fileName);

  function take(newText: string, newFileName = '') {
    setFailure('');
    onText(newText, newFileName);
  }

  /** Typed text may exist nowhere else, whereas a file can be opened again. */
  function replace(newText: string, newFileName = '') {
    if (fileName || !text.trim()) return take(newText, newFileName);
    ask({
      title: 'Discard your text?',
      detail: `What you typed or pasted under “${label}” will be lost.`,
      cancel: 'Keep my text',
      confirm: 'Discard it',
      onConfirm: () => take(newText, newFileName),
    });
  }

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      replace(await readTextFile(file), file.name);
    } catch {
      setFailure(`${file.name} could not be opened.`);
    }
    // So that the same file, once fixed, can be picked again.
    input.value = '';
  }

  return (
    <div className="wdf-file" role="group" aria-labelledby={id}>
      <div className="field">
        <label id={id} htmlFor={`${id}-text`}>
          {label}
        </label>
        <textarea
          id={`${id}-text`}
          rows={2}
          spellCheck={false}
          placeholder={`Paste: ${hint}`}
          value={fileName ? '' : text}
          onChange={({ target }) => take(target.value)}
        />
      </div>
      <div className="row">
        <label className="button">
          Open a file
          <input type="file" className="visually-hidden" onChange={({ target }) => void open(target)} />
        </label>
        {(text || note) && (
          <button className="button" onClick={() => replace('')}>
            Clear
          </button>
        )}
        <span className="wdf-hint">{note}</span>
      </div>
      {children}
      <FindingsNote findings={findings} />
      {dialog}
    </div>
  );
}
