import type { ReactNode } from 'react';
import { apply, describeRefusal, view, type WdfAction } from 'tag-team-rules/wdf';
import { useDuel, verdictOf } from '../duel/context';
import { LifePoints } from '../duel/LifePoints';
import { logText } from '../duel/lines';
import { levelName, OFFENSES } from '../words';

/** A card play is not previewed: that would show the next draw, or a face-down defender. */
const PREVIEWED: readonly WdfAction['type'][] = ['life', 'attack', 'penalize', 'ruling', 'concede'];

interface Props {
  action: WdfAction | string;
  /** Sent first, and only if both are accepted. */
  prelude?: WdfAction;
  children: ReactNode;
}

/** A form that says what its action would do before it is sent. A string is a prompt for a missing answer. */
export function Confirm({ action, prelude, children }: Props) {
  const { state: now, table, send, open } = useDuel();
  const prepared = prelude && apply(now, prelude);
  const state = prepared?.ok ? prepared.state : now;
  const ready = typeof action === 'string' ? null : action;
  const verdict = ready && verdictOf(state, ready);
  const offense = verdict?.verdict === 'offense' ? verdict : null;
  // `apply` has no side effects, and unlike `check` it can see the earlier duel that a rewind returns to.
  const outcome = prepared?.ok === false ? prepared : ready && apply(state, ready);
  const events = ready && outcome?.ok && (offense || PREVIEWED.includes(ready.type)) ? outcome.events : [];
  // An elimination clears a player's cards, which must not be named before it happens.
  const preview = events.filter(({ type }) => type !== 'card-moved');
  const rewinds = ready && 'rewindTo' in ready && ready.rewindTo !== undefined;

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!ready || !outcome?.ok) return;
        if (prelude) send(prelude);
        send(ready);
      }}
    >
      {children}
      <div className="wdf-confirm">
        <div role="status" className={offense ? 'wdf-verdict wdf-offense' : 'wdf-verdict'}>
          {typeof action === 'string' && <p className="wdf-hint">{action}</p>}
          {outcome && !outcome.ok && <p className="problem">{describeRefusal(outcome.error, table)}</p>}
          {offense && (
            <p>
              <strong>
                Illegal Tag. {OFFENSES[offense.offense]}. {levelName(offense.level)}.
              </strong>
            </p>
          )}
          {preview.length > 0 && <p>The log will say: {logText(preview, table)}</p>}
          {rewinds && outcome?.ok && <LifePoints after={view(outcome.state, 'spectator')} />}
        </div>
        <div className="wdf-two">
          <button type="button" className="button" onClick={() => open(null)}>
            Cancel
          </button>
          <button className={offense ? 'button danger' : 'button primary'} disabled={!outcome?.ok}>
            {offense ? 'Record the offense' : 'Confirm'}
          </button>
        </div>
      </div>
    </form>
  );
}
