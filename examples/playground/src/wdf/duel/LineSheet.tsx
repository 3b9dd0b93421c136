import { apply, describeRefusal, view } from 'tag-team-rules/wdf';
import type { Form } from '../forms/form';
import { penaltyForm, rulingForm } from '../forms/referee';
import { FormSheet } from '../sheets/FormSheet';
import { Sheet } from '../sheets/Sheet';
import { useDuel } from './context';
import { LifePoints } from './LifePoints';
import type { Line } from './lines';
import { Pardon } from './Pardon';

/**
 * What a log line opens. "Rewind to this line" can mean either side of it, so both are shown with the Life Points that
 * they lead to. An offense can also be pardoned with no rewind.
 */
export function LineSheet({ line }: { line: Line }) {
  const { refereeLog } = useDuel().table;
  const step = line.number - 1;
  const isOffense = refereeLog.some((note) => note.type === 'offense' && note.step === step && !note.pardoned);
  const quoted = `line ${line.number}: “${line.text}”`;
  return (
    <Sheet title={`Line ${line.number}`}>
      <blockquote className="wdf-picked">{line.text}</blockquote>
      {isOffense && <Pardon step={step} />}
      <p className="wdf-hint">
        A rewind undoes the later lines, but their penalties stay.
        {isOffense && ' Undoing this line also pardons its offense.'}
      </p>
      <div className="wdf-two">
        <Rewind title="Keep this line" note={`Keeps ${quoted}`} rewindTo={line.number} />
        <Rewind
          title="Undo this line"
          note={`Undoes ${quoted}`}
          rewindTo={step}
          pardon={isOffense ? step : undefined}
        />
      </div>
    </Sheet>
  );
}

interface RewindProps {
  title: string;
  note: string;
  rewindTo: number;
  /** The step of an offense to pardon, since the rewind would otherwise apply its penalty again. */
  pardon?: number;
}

function Rewind({ title, note, rewindTo, pardon }: RewindProps) {
  const { state, table, open } = useDuel();
  const outcome = apply(state, { type: 'ruling', reason: title, rewindTo, pardon });
  const ask = (form: Form) => open(<FormSheet form={{ ...form, note: [note, form.note].join(' ') }} />);
  return (
    <div className="panel stack" role="group" aria-label={title}>
      <h3>{title}</h3>
      {outcome.ok ? (
        <>
          <LifePoints after={view(outcome.state, 'spectator')} />
          <button className="button primary" onClick={() => ask(rulingForm(table, rewindTo, pardon))}>
            {pardon === undefined ? 'Rewind' : 'Rewind and pardon'}
          </button>
          {pardon === undefined && (
            <button className="button" onClick={() => ask(penaltyForm(table, rewindTo))}>
              Rewind and penalize
            </button>
          )}
        </>
      ) : (
        <p className="wdf-hint">
          {rewindTo === table.step
            ? 'It is the last line, so there is nothing to rewind.'
            : describeRefusal(outcome.error, table)}
        </p>
      )}
    </div>
  );
}
