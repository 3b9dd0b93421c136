// A model of how the rules count offenses.
// A team's record is a list of `{ step, level, isOffense, isFixed }`. An escalation or a raised count has a fixed level.
export const countOf = (record) => record.at(-1)?.level ?? 0;
export const hasLevel = (record, level) => record.some((entry) => entry.isOffense && entry.level === level);

/** The record after a `penalize` or a `ruling` at this step. */
export function recordAfter(record, team, action, step) {
  if (action.team === team) {
    return [...record, { step, level: action.level ?? countOf(record) + 1, isOffense: true, isFixed: !!action.level }];
  }
  const rest = record
    .filter((entry) => entry.step !== action.pardon)
    .reduce((list, entry) => [...list, entry.isFixed ? entry : { ...entry, level: countOf(list) + 1 }], []);
  const count = action.offenses?.[team] ?? countOf(rest);
  const below = rest.filter(({ level }) => level <= count);
  return countOf(below) < count ? [...below, { step, level: count, isOffense: false, isFixed: true }] : below;
}
