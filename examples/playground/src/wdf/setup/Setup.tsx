import { useState, type ReactNode } from 'react';
import { RulesError, type Refusal } from 'tag-team-rules';
import type { WdfSetup } from 'tag-team-rules/wdf';
import { RecordPicker } from '../../shared/RecordPicker';
import type { SavedTexts } from '../../shared/useSavedTexts';
import { Control } from '../forms/Control';
import { firstQuestion, type Field } from '../forms/form';
import { seatsOf, TEAMS } from '../seats';
import { DeckFiles } from './DeckFiles';
import { ClearForm } from './ClearForm';
import { toSetup } from './draft';
import { describeSetupError } from './errors';
import { SETTINGS } from './settings';
import { useDeckFiles } from './useDeckFiles';
import './setup.css';

interface Props {
  form: SavedTexts;
  notice: ReactNode;
  onStart: (setup: WdfSetup) => void;
  onOpen: (record: string) => Refusal | undefined;
}

export function Setup({ form, notice, onStart, onOpen }: Props) {
  const draft = form.texts;
  const [secrets, setSecrets] = useState(false);
  const [problem, setProblem] = useState('');
  const files = useDeckFiles(draft);

  const control = (field: Field) => (
    <Control
      key={field.name}
      field={field}
      value={draft[field.name]}
      onChange={(value) => form.set({ [field.name]: value })}
    />
  );

  function start() {
    const obstacle = firstQuestion(SETTINGS, draft) ?? files.obstacle;
    if (obstacle) return setProblem(obstacle);
    try {
      onStart(toSetup(draft, files.decks, files.options));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      setProblem(describeSetupError(error));
    }
  }

  return (
    <div className="stack wdf-setup" onChange={() => setProblem('')}>
      <div className="wdf-top">
        <h1>WDF referee’s console</h1>
        <div className="row">
          <button className="button" aria-pressed={secrets} onClick={() => setSecrets(!secrets)}>
            Show Action Cards
          </button>
          <ClearForm onClear={form.clear} />
        </div>
      </div>
      {notice}
      {form.failed && (
        <p className="problem" role="alert">
          This browser’s storage is full or blocked, so a reload will lose this form.
        </p>
      )}
      <p className="wdf-hint">
        Set up a WDF Tag Match. Anything left blank gets a default, and the form is kept for a rematch.
      </p>
      <div className="wdf-pair">
        {TEAMS.map((team) => (
          <section key={team} className={`panel stack wdf-corner wdf-side-${team}`} aria-label={`Team ${team}`}>
            {control({ name: team, label: `Team ${team} name`, kind: 'text', hint: `Team ${team}` })}
            {seatsOf(team).map((seat) => (
              <div key={seat} className="wdf-entrant">
                {control({ name: seat, label: `${seat} name`, kind: 'text', hint: `Player ${seat}` })}
                {[1, 2].map((n) =>
                  control({
                    name: `${seat}.card${n}`,
                    label: `${seat} Action Card ${n}`,
                    kind: secrets ? 'text' : 'secret',
                  }),
                )}
              </div>
            ))}
          </section>
        ))}
      </div>
      <details className="panel">
        <summary>Settings</summary>
        <div className="wdf-fields">{SETTINGS.map(control)}</div>
      </details>
      <details className="panel">
        <summary>
          Decks, banlist and card data (optional) <span className="wdf-hint">{files.summary}</span>
        </summary>
        <DeckFiles form={form} files={files} />
      </details>
      {files.teamProblems.map((message) => (
        <p key={message} className="problem" role="status">
          {message}
        </p>
      ))}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <button className="button primary wdf-bell" onClick={start}>
        Start the duel
      </button>
      <RecordPicker label="Or open a downloaded record" onOpen={onOpen} />
    </div>
  );
}
