import { apply, describeRefusal, view } from 'tag-team-rules/wdf';
import type { Form } from '../forms/form';
import { penaltyForm, rulingForm } from '../forms/referee';
import { FormSheet } from '../sheets/FormSheet';
import { Sheet } from '../sheets/Sheet';
import { useDuel } from './context';
import { LifePoints } from './LifePoints';
import type { Line } from './lines';

/** "Rewind to this line" can mean either side of it, so both are shown with the Life Points that they lead to. */
export function RewindSheet({ line }: { line: Line }) {
  const quoted = `line ${line.number}: “${line.text}”`;
  return (
    <Sheet title={`Rewind to line ${line.number}`} note="Later lines are undone. Penalties stay unless pardoned.">
      <blockquote className="wdf-picked">{line.text}</blockquote>
      <div className="wdf-two">
        <Choice title="Keep this line" note={`Keeps ${quoted}`} rewindTo={line.number} />
        <Choice title="Undo this line" note={`Undoes ${quoted}`} rewindTo={line.number - 1} />
      </div>
    </Sheet>
  );
}

function Choice({ title, note, rewindTo }: { title: string; note: string; rewindTo: number }) {
  const { state, table, open } = useDuel();
  const outcome = apply(state, { type: 'ruling', reason: title, rewindTo });
  const ask = (form: Form) => open(<FormSheet form={{ ...form, note: [note, form.note].join(' ') }} />);
  return (
    <div className="panel stack" role="group" aria-label={title}>
      <h3>{title}</h3>
      {outcome.ok ? (
        <>
          <LifePoints after={view(outcome.state, 'spectator')} />
          <button className="button primary" onClick={() => ask(rulingForm(table, rewindTo))}>
            Rewind
          </button>
          <button className="button" onClick={() => ask(penaltyForm(table, rewindTo))}>
            Rewind and penalize
          </button>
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
