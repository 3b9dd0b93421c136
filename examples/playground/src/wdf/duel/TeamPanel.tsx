import type { Team } from 'tag-team-rules/wdf';
import { Field } from '../field/Field';
import { seatsOf } from '../seats';
import { figure } from '../words';
import { useDuel, verdictOf } from './context';
import { Counter } from './Counter';

const TAGS = [
  ['tag', 'Tag'],
  ['hot-tag', 'Hot Tag'],
] as const;

export function TeamPanel({ team }: { team: Team }) {
  const { state, table, attempt } = useDuel();
  const { name, lp, active, hotTags, offenses, forcedIn, tagBarred, battleSkips } = table.teams[team];
  const pending = [
    forcedIn && `Forced tag waiting: ${table.players[forcedIn].name}`,
    tagBarred && 'No tag in the next window',
    battleSkips > 0 && `Battle Phases to skip: ${battleSkips}`,
  ].filter((note) => typeof note === 'string');

  return (
    <section className={`wdf-team wdf-corner no-print wdf-side-${team}`} aria-label={`Team ${team}`}>
      <div className="wdf-team-head">
        <h2>{name}</h2>
        <span className="wdf-hint">{figure(lp)} LP</span>
        <span className="wdf-pips" role="img" aria-label={`Offenses: ${offenses} of 4`}>
          Offenses
          {[1, 2, 3, 4].map((level) => (
            <i key={level} data-on={level <= offenses} />
          ))}
        </span>
      </div>
      <div className="wdf-two">
        {seatsOf(team).map((seat) => (
          <Counter key={seat} seat={seat} />
        ))}
        {TAGS.map(([type, label]) => {
          const action = { type, player: active };
          // Never disabled: the referee has to be able to record an Illegal Tag.
          const isLegal = verdictOf(state, action).verdict === 'legal';
          return (
            <button key={type} className={isLegal ? 'button primary' : 'button'} onClick={() => attempt(label, action)}>
              {label}
              {type === 'hot-tag' && ` (${hotTags} left)`}
            </button>
          );
        })}
      </div>
      {pending.map((note) => (
        <p key={note} className="wdf-warning">
          {note}
        </p>
      ))}
      <Field team={team} />
    </section>
  );
}
