import type { RulesError } from 'tag-team-rules';
import { seatsOf, TEAMS } from '../seats';
import { SETTINGS } from './settings';

/** The form's label for each path of a setup. */
const LABELS = new Map<string, string>([
  ...SETTINGS.map(({ name, label }) => [`rules.${name}`, label] as const),
  ...TEAMS.flatMap((team) => [
    [`teams.${team}.name`, `Team ${team} name`] as const,
    ...seatsOf(team).flatMap((seat, index) => {
      const player = `teams.${team}.players[${index}]`;
      return [
        [`${player}.name`, `${seat} name`],
        [`${player}.actionCards`, `${seat} Action Cards`],
        [`${player}.actionCards[0]`, `${seat} Action Card 1`],
        [`${player}.actionCards[1]`, `${seat} Action Card 2`],
      ] as const;
    }),
  ]),
]);

/** Why a setup was refused, naming the form's field in place of the setup's path. */
export function describeSetupError({ message, path = '' }: RulesError): string {
  const label = LABELS.get(path);
  const fault = message.slice(message.indexOf(path) + path.length);
  return label ? `“${label}”${fault.replace(', not NaN', '')}` : message;
}
