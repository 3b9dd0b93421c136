// Which events of a duel's log still hold. Only later events can overturn one, so the log is read from its end.
import type { LogEntry } from '../../core/engine.js';
import type { WdfEvent } from '../model/events.js';
import { byTeam } from '../model/seats.js';

type Entry = LogEntry<WdfEvent>;

/**
 * Sets `standing` on every entry of a log, so that the standing events, read in order, lead to the duel's current
 * state.
 */
export function markStanding(log: readonly Entry[]): Entry[] {
  const undone = undoneSteps(log);
  // A rewind leaves the referee's book as it is, so offenses and the rulings that set their counts outlive it.
  const countsSetAt = new Set(log.filter(({ event }) => event.type === 'offenses-set').map(({ step }) => step));
  const lowestLaterCount = byTeam(() => Infinity);
  const pardonedSteps = new Set(
    log.flatMap(({ event }) => (event.type === 'offenses-set' ? (event.pardoned ?? []) : [])),
  );
  const liftedLater = byTeam(() => new Set<number>());
  let isResultOverruled = false;

  function stands({ step, event }: Entry): boolean {
    const happened = !undone.has(step);
    switch (event.type) {
      case 'offenses-set':
        lowestLaterCount[event.team] = Math.min(lowestLaterCount[event.team], event.count);
        return true;
      case 'ruling':
        return happened || countsSetAt.has(step);
      case 'offense':
        return !pardonedSteps.has(step);
      case 'penalty-lifted':
        if (happened) liftedLater[event.team].add(event.level);
        return happened;
      case 'penalty-repeated':
        return happened && event.level <= lowestLaterCount[event.team] && !liftedLater[event.team].has(event.level);
      case 'resumed':
        isResultOverruled ||= happened;
        return happened;
      case 'game-ended': {
        const isFinal = happened && !isResultOverruled;
        isResultOverruled ||= happened;
        return isFinal;
      }
      // This includes what a penalty did, because a pardon gives Life Points back with an event of its own.
      default:
        return happened;
    }
  }

  return [...log]
    .reverse()
    .map((entry) => ({ ...entry, standing: stands(entry) }))
    .reverse();
}

/** The steps that did not lead to the present. A rewind that was itself undone undoes nothing. */
function undoneSteps(log: readonly Entry[]): Set<number> {
  const rewinds = new Map(log.flatMap(({ step, event }) => (event.type === 'rewound' ? [[step, event.to]] : [])));
  const undone = new Set<number>();
  for (let step = log.at(-1)?.step ?? -1; step >= 0; step--) {
    const to = rewinds.get(step) ?? step;
    while (step > to) undone.add(--step);
  }
  return undone;
}
