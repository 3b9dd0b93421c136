import { describeAction, describeEvent, legalActions, view, type Phase, type Team } from 'tag-team-rules/wdf';
import { diceForm } from '../forms/referee';
import { FormSheet } from '../sheets/FormSheet';
import { PHASES } from '../words';
import { useDuel, verdictOf } from './context';

/** Where the duel stands, and the buttons that move it on. */
export function TurnBar() {
  const { table } = useDuel();
  const { result, turnTeam, stage } = table;
  return (
    <section className={`wdf-turn no-print wdf-side-${result ? result.winner : turnTeam}`} aria-label="Turn">
      {result ? (
        <p className="wdf-result">{describeEvent({ type: 'game-ended', result }, table)}</p>
      ) : turnTeam ? (
        <Phases team={turnTeam} />
      ) : stage === 'roll' ? (
        <Roll />
      ) : (
        <Choices />
      )}
    </section>
  );
}

function Phases({ team }: { team: Team }) {
  const { state, table, send, attempt } = useDuel();
  const player = table.teams[team].active;
  const inWindow = table.phase === 'tag-window';
  return (
    <>
      <p className="wdf-now">
        <strong>Turn {table.turn}</strong>{' '}
        <span>
          {inWindow ? 'Tag window' : table.stage === 'opening' ? 'Opening' : 'Playing'}: {table.players[player].name}
        </span>
      </p>
      <div className="wdf-phases">
        {(Object.keys(PHASES) as Phase[]).map((phase) => {
          const action = { type: 'enter-phase', player, phase } as const;
          return (
            <button
              key={phase}
              className="button"
              aria-current={phase === table.phase ? 'step' : undefined}
              disabled={verdictOf(state, action).verdict !== 'legal'}
              onClick={() => send(action)}
            >
              {PHASES[phase]}
            </button>
          );
        })}
      </div>
      <button className="button primary" onClick={() => attempt('End the turn', { type: 'end-turn', player })}>
        End turn
      </button>
    </>
  );
}

function Roll() {
  const { table, send, open } = useDuel();
  return (
    <>
      <p className="wdf-now">
        <strong>The roll</strong> <span>The winner picks who goes first</span>
      </p>
      <div className="wdf-phases">
        <button className="button" onClick={() => open(<FormSheet form={diceForm(table)} />)}>
          Enter the table’s dice
        </button>
        <button className="button primary" onClick={() => send({ type: 'roll' })}>
          Roll for them
        </button>
      </div>
    </>
  );
}

function Choices() {
  const { state, table, send } = useDuel();
  const { roll, waitingFor, players } = table;
  const choices = waitingFor
    .slice(0, 1)
    .flatMap((seat) => legalActions(view(state, seat)))
    .filter((action) => action.type === 'choose-start');
  return (
    <>
      <p className="wdf-now">
        <strong>
          Rolled {roll?.dice.A} : {roll?.dice.B}
        </strong>{' '}
        <span>Choice: {waitingFor.map((seat) => players[seat].name).join(' and ')}</span>
      </p>
      <div className="wdf-phases wdf-choices">
        {choices.map((choice) => (
          <button key={`${choice.starter}${choice.first}`} className="button" onClick={() => send(choice)}>
            {describeAction(choice, table)}
          </button>
        ))}
      </div>
    </>
  );
}
