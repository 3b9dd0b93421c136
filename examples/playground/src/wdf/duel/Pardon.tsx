import { useState } from 'react';
import { apply, describeRefusal, view } from 'tag-team-rules/wdf';
import { useDuel } from './context';
import { LifePoints } from './LifePoints';
import { logText } from './lines';

const USUAL_REASON = 'Overturned on appeal';

/** Pardons the offense at `step` in one tap, after showing what that gives back. */
export function Pardon({ step }: { step: number }) {
  const { state, table, send } = useDuel();
  const [reason, setReason] = useState('');
  const action = { type: 'ruling', reason: reason.trim() || USUAL_REASON, pardon: step } as const;
  const outcome = apply(state, action);
  // A pardon can raise another offense to a level that eliminates a player, whose cards must not be named beforehand.
  const effects = outcome.ok ? outcome.events.filter(({ type }) => type !== 'ruling' && type !== 'card-moved') : [];
  return (
    <div className="panel stack" role="group" aria-label="Pardon this offense">
      <h3>Pardon this offense</h3>
      {outcome.ok ? (
        <>
          <p>Later play stands. The log will say: {logText(effects, table)}</p>
          <LifePoints after={view(outcome.state, 'spectator')} />
        </>
      ) : (
        <p className="problem">{describeRefusal(outcome.error, table)}</p>
      )}
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          send(action);
        }}
      >
        <button className="button primary" disabled={!outcome.ok}>
          Pardon
        </button>
        {/* The field is folded away, or it would take the focus and a tablet's keyboard would cover the preview. */}
        <details>
          <summary>Change the reason</summary>
          <label className="field">
            Reason for the pardon
            <input value={reason} placeholder={USUAL_REASON} onChange={(event) => setReason(event.target.value)} />
          </label>
        </details>
      </form>
    </div>
  );
}
