import type { Offense, Seat, Team, WdfView } from 'tag-team-rules/wdf';
import { SEATS, seatsOf, TEAMS } from '../seats';
import { levelName, OFFENSES } from '../words';
import { number, only, rare, seatOptions, select, text, type Field, type Form } from './form';

/** For a select of names or long phrases, which half a row would cut off. */
const wide = (field: Field): Field => ({ ...field, wide: true });

const REASON = wide(text('reason', 'Reason'));
const NO_REASON = 'Give a reason for the log.';

/** The keys that were given a value; `undefined` if none was. */
function given<Key extends string, Value>(keys: readonly Key[], read: (key: Key) => Value | undefined) {
  const entries = keys.map((key) => [key, read(key)] as const).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as Partial<Record<Key, Value>>) : undefined;
}

const isWithin = (value: number, least: number, most: number) =>
  Number.isInteger(value) && value >= least && value <= most;

/** The questions that depend on the team. Each team has its own, so an answer does not outlast a change of team. */
function offenderFields(view: WdfView, team: Team): Field[] {
  // The next level is not offered: naming it would be an escalation, which a pardon of an earlier offense never lowers.
  const levels = [2, 3, 4].filter((level) => level > view.teams[team].offenses + 1);
  const escalations = Object.fromEntries(levels.map((level) => [level, levelName(level)]));
  const offender = select(`player${team}`, 'Offender', { '': 'Not named', ...seatOptions(view, seatsOf(team)) });
  const escalate = { ...select(`level${team}`, 'Escalate', { '': 'No: the next level', ...escalations }), initial: '' };
  const fields = levels.length > 0 ? [offender, escalate] : [offender];
  return only((answers) => answers.text('team') === team, ...fields.map(wide));
}

export function penaltyForm(view: WdfView, rewindTo?: number): Form {
  const { teams } = view;
  return {
    title: rewindTo === undefined ? 'Penalize' : 'Rewind and penalize',
    fields: [
      wide(select('team', 'Team', { '': 'Choose a team', A: teams.A.name, B: teams.B.name })),
      REASON,
      wide(select('offense', 'Illegal Tag', { '': 'None of these', ...OFFENSES })),
      ...TEAMS.flatMap((team) => offenderFields(view, team)),
    ],
    build(answers) {
      const team = answers.text<Team>('team');
      if (!team) return 'Choose the team to penalize.';
      const reason = answers.text('reason');
      if (!reason) return NO_REASON;
      return {
        type: 'penalize',
        team,
        player: answers.text<Seat>(`player${team}`),
        reason,
        offense: answers.text<Offense>('offense'),
        level: answers.number(`level${team}`),
        rewindTo,
      };
    },
  };
}

export function rulingForm(view: WdfView, rewindTo?: number, pardon?: number): Form {
  const { teams, players } = view;
  const corrections = [
    ...SEATS.map((seat) => number(`lp${seat}`, `${players[seat].name}: LP`)),
    ...TEAMS.map((team) => number(`hotTags${team}`, `${teams[team].name}: Hot Tags`)),
    ...TEAMS.map((team) => number(`offenses${team}`, `${teams[team].name}: offenses`)),
    ...TEAMS.map((team) =>
      wide(
        select(`active${team}`, `${teams[team].name}: tagged in`, {
          '': 'No change',
          ...seatOptions(view, seatsOf(team)),
        }),
      ),
    ),
  ];
  const result = wide(
    select('result', 'Result', {
      '': 'No change',
      A: `Win for ${teams.A.name}`,
      B: `Win for ${teams.B.name}`,
      draw: 'Draw',
      ...(view.result && { resume: 'Resume play' }),
    }),
  );
  const results = { A: { winner: 'A' }, B: { winner: 'B' }, draw: { winner: null }, resume: null } as const;
  return {
    title: rewindTo === undefined ? 'Ruling' : 'Rewind',
    note: 'A blank field changes nothing. To pardon an offense, tap its line in the log.',
    fields: rewindTo === undefined ? [REASON, result, ...corrections] : [REASON, ...rare(...corrections, result)],
    build(answers) {
      const reason = answers.text('reason');
      if (!reason) return NO_REASON;
      if (!TEAMS.every((team) => isWithin(answers.number(`offenses${team}`) ?? 0, 0, 3))) {
        return 'An offense count is from 0 to 3. For a fourth offense, penalize the team.';
      }
      const outcome = answers.text<keyof typeof results>('result');
      return {
        type: 'ruling',
        reason,
        rewindTo,
        pardon,
        lp: given(SEATS, (seat) => answers.number(`lp${seat}`)),
        active: given(TEAMS, (team) => answers.text<Seat>(`active${team}`)),
        hotTags: given(TEAMS, (team) => answers.number(`hotTags${team}`)),
        offenses: given(TEAMS, (team) => answers.number(`offenses${team}`)),
        result: outcome && results[outcome],
      };
    },
  };
}

export function diceForm({ teams }: WdfView): Form {
  return {
    title: 'The table’s dice',
    fields: TEAMS.map((team) => number(team, `${teams[team].name} rolled`)),
    build(answers) {
      const [A, B] = TEAMS.map((team) => answers.number(team));
      if (A === undefined || B === undefined) return 'Enter both dice.';
      return isWithin(A, 1, 6) && isWithin(B, 1, 6) ? { type: 'roll', dice: { A, B } } : 'A die shows 1 to 6.';
    },
  };
}
