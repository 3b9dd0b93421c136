import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Match } from 'tag-team-rules';
import { describeRefusal, type Wdf, type WdfAction } from 'tag-team-rules/wdf';
import type { SavedMatch } from '../../shared/useSavedMatch';
import { confirmation } from '../forms/form';
import { penaltyForm, rulingForm } from '../forms/referee';
import { TEAMS } from '../seats';
import { FormSheet } from '../sheets/FormSheet';
import { NewDuelSheet } from '../sheets/NewDuelSheet';
import { PlayerSheet } from '../sheets/PlayerSheet';
import { DuelContext, verdictOf, type Duel } from './context';
import { linesOf } from './lines';
import { Log } from './Log';
import { namedView } from './names';
import { PrintHeading } from './PrintHeading';
import { TeamPanel } from './TeamPanel';
import { TurnBar } from './TurnBar';
import { useUndo } from './useUndo';

interface Props {
  match: Match<Wdf>;
  saved: Pick<SavedMatch<Wdf>, 'send' | 'undo' | 'clear'>;
  notice: ReactNode;
}

export function Console({ match, saved, notice }: Props) {
  const { state, record } = match;
  // This is not saved, so the secrets are always hidden after a reload.
  const [secrets, setSecrets] = useState(false);
  const [sheet, open] = useState<ReactElement | null>(null);
  const [refusal, setRefusal] = useState('');
  const table = useMemo(() => namedView(state, secrets ? 'referee' : 'spectator'), [state, secrets]);
  const lines = useMemo(() => linesOf(match), [match]);
  const { takenBack, undo, redo } = useUndo(record, lines, saved);

  // A duel is started or opened from the foot of the setup.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);

  function send(action: WdfAction) {
    const played = saved.send(action, { meta: Date.now() });
    setRefusal(played.ok ? '' : describeRefusal(played.error, table));
    // A search goes on in that player's sheet, which lists the Deck.
    open(played.ok && action.type === 'search' ? <PlayerSheet seat={action.seat ?? action.player} /> : null);
  }

  function attempt(title: string, action: WdfAction) {
    if (verdictOf(state, action).verdict === 'legal') send(action);
    else open(<FormSheet form={confirmation(title, action)} />);
  }

  const duel: Duel = { state, table, send, attempt, open };
  return (
    <DuelContext.Provider value={duel}>
      <div className="wdf-top">
        <h1>WDF referee’s console</h1>
        <div className="wdf-tools no-print">
          <button className="button" disabled={lines.length === 0} onClick={undo}>
            Undo
          </button>
          <button className="button" onClick={() => open(<FormSheet form={penaltyForm(table)} />)}>
            Penalize
          </button>
          <button className="button" onClick={() => open(<FormSheet form={rulingForm(table)} />)}>
            Ruling
          </button>
          <button className="button" aria-pressed={secrets} onClick={() => setSecrets(!secrets)}>
            Show secrets
          </button>
          <button className="button" onClick={() => window.print()}>
            Print log
          </button>
          <button className="button" onClick={() => open(<NewDuelSheet record={record} onClear={saved.clear} />)}>
            New duel
          </button>
        </div>
      </div>
      {notice}
      {refusal && (
        <p className="problem no-print" role="alert">
          {refusal}
        </p>
      )}
      <TurnBar />
      <div role="status" className="wdf-undone no-print">
        {takenBack && (
          <>
            <p>
              <strong>Took back line {takenBack.number}:</strong> {takenBack.text}
            </p>
            <button className="button" onClick={redo}>
              Redo
            </button>
          </>
        )}
      </div>
      <PrintHeading lines={lines} />
      <div className="wdf-table">
        {TEAMS.map((team) => (
          <TeamPanel key={team} team={team} />
        ))}
        <Log lines={lines} />
      </div>
      {sheet}
    </DuelContext.Provider>
  );
}
