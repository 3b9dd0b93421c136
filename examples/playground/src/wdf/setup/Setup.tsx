import { useState, type ReactNode } from 'react';
import { RulesError, type Refusal } from 'tag-team-rules';
import type { WdfSetup } from 'tag-team-rules/wdf';
import { RecordPicker } from '../../shared/RecordPicker';
import { Control } from '../forms/Control';
import type { Field } from '../forms/form';
import { seatsOf, TEAMS } from '../seats';
import { DeckFiles } from './DeckFiles';
import { toSetup, type Draft } from './draft';
import { SETTINGS } from './settings';
import { useDeckFiles } from './useDeckFiles';

interface Props {
  notice: ReactNode;
  onStart: (setup: WdfSetup) => void;
  onOpen: (record: string) => Refusal | undefined;
}

export function Setup({ notice, onStart, onOpen }: Props) {
  const [draft, setDraft] = useState<Draft>({});
  const [secrets, setSecrets] = useState(false);
  const [problem, setProblem] = useState('');
  const files = useDeckFiles();

  const control = (field: Field) => (
    <Control
      key={field.name}
      field={field}
      value={draft[field.name]}
      onChange={(value) => setDraft({ ...draft, [field.name]: value })}
    />
  );

  function start() {
    if (files.obstacle) return setProblem(files.obstacle);
    try {
      onStart(toSetup(draft, files.decks, files.options));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <div className="stack" onChange={() => setProblem('')}>
      <div className="wdf-top">
        <h1>WDF referee’s console</h1>
        <button className="button" aria-pressed={secrets} onClick={() => setSecrets(!secrets)}>
          Show Action Cards
        </button>
      </div>
      {notice}
      <p className="wdf-hint">Set up a WDF Tag Match. Anything left blank gets a default.</p>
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
        <summary>Decks, banlist and card data (optional)</summary>
        <DeckFiles files={files} />
      </details>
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
