import { useId, useState, type ReactNode } from 'react';
import { readTextFile } from '../../shared/files';
import type { Findings } from './useDeckFiles';

interface Props {
  label: string;
  hint: string;
  findings: Findings | undefined;
  onText: (text: string) => void;
  children?: ReactNode;
}

/** A text by file or by paste. A file's text is not shown: it may be huge, and a deck is its player's secret. */
export function FileField({ label, hint, findings, onText, children }: Props) {
  const id = useId();
  const [pasted, setPasted] = useState('');
  const [note, setNote] = useState('');

  function paste(text: string) {
    setPasted(text);
    setNote('');
    onText(text);
  }

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const text = await readTextFile(file);
      setPasted('');
      setNote(text.trim() ? file.name : `${file.name} is empty.`);
      onText(text);
    } catch {
      setNote(`${file.name} could not be opened.`);
    }
    // So that the same file, once mended, can be picked again.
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
          value={pasted}
          onChange={({ target }) => paste(target.value)}
        />
      </div>
      <div className="row">
        <label className="button">
          Open a file
          <input type="file" className="visually-hidden" onChange={({ target }) => void open(target)} />
        </label>
        {(pasted || note) && (
          <button className="button" onClick={() => paste('')}>
            Clear
          </button>
        )}
        <span className="wdf-hint">{note}</span>
      </div>
      {children}
      <div role="status">
        {findings?.summary && <strong>{findings.summary}</strong>}
        {findings?.problems?.map(({ message }, i) => (
          <p key={i} className="problem">
            {message}
          </p>
        ))}
        {findings?.warnings?.map(({ message }) => (
          <p key={message} className="wdf-warning">
            Warning: {message}
          </p>
        ))}
      </div>
    </div>
  );
}
