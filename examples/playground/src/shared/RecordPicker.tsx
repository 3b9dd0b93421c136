import { useId, useState } from 'react';
import type { Refusal } from 'tag-team-rules';
import { readTextFile } from './files';

interface Props {
  readonly label: string;
  /** Takes the file's text, and may refuse it. */
  readonly onOpen: (record: string) => Refusal | undefined;
}

/** A file field for a downloaded record, which says why one cannot be opened. */
export function RecordPicker({ label, onOpen }: Props) {
  const id = useId();
  const [problem, setProblem] = useState('');

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const refusal = await readTextFile(file).then(onOpen, () => ({ message: 'The file could not be read.' }));
    // Lets the same file be chosen again.
    input.value = '';
    setProblem(refusal?.message ?? '');
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} type="file" accept=".json" onChange={({ target }) => void open(target)} />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
