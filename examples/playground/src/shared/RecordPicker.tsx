import { useId, useState } from 'react';
import type { Refusal } from 'tag-team-rules';
import { readTextFile } from './files';

interface Props {
  readonly label: string;
  /** Takes the file's text, and may refuse it. */
  readonly onOpen: (record: string) => Refusal | undefined;
}

function describeProblem(fileName: string, refusal: Refusal | undefined): string {
  if (!refusal) return '';
  const advice = 'Choose a JSON file that was downloaded from this page.';
  // The library's message would quote the JSON parser, which does not help a player or a referee.
  if (refusal.code === 'invalid-json') return `“${fileName}” is not a record, or it is cut short. ${advice}`;
  return `“${fileName}” cannot be opened as a record of this game. ${advice} ${refusal.message}`;
}

/** A file field for a downloaded record, which says why one cannot be opened. */
export function RecordPicker({ label, onOpen }: Props) {
  const id = useId();
  const [problem, setProblem] = useState('');

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const found = await readTextFile(file).then(
      (text) => describeProblem(file.name, onOpen(text)),
      () => `“${file.name}” could not be read.`,
    );
    // Lets the same file be chosen again.
    input.value = '';
    setProblem(found);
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
