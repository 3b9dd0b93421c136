import { publicLog, type LogEntry, type Match } from 'tag-team-rules';
import { createText, engine, type Wdf, type WdfAction, type WdfEvent, type WdfView } from 'tag-team-rules/wdf';
import { namedView } from './names';

/** Consecutive sentences that either all still count or are all struck out. */
export interface Passage {
  readonly text: string;
  readonly struck: 'rewound' | 'pardoned' | null;
}

/** What came of one action. */
export interface Line {
  /** This counts from 1, so a rewind to this step keeps the line, and a rewind to the step before undoes it. */
  readonly number: number;
  readonly time: Date | null;
  readonly kind: 'offense' | 'ruling' | undefined;
  readonly passages: readonly Passage[];
  readonly text: string;
}

// The referee sees numbered lines, not step numbers.
const { describeEvent } = createText({
  events: {
    rewound: ({ to }) =>
      to === 0
        ? 'The referee rewound the duel to its start, undoing from line 1'
        : `The referee rewound the duel, keeping line ${to} and undoing from line ${to + 1}`,
  },
});

/** Describes events as the log shows them. */
export const logText = (events: readonly WdfEvent[], table: WdfView) =>
  events.map((event) => describeEvent(event, table)).join(' ');

/**
 * Phases that were only passed through are left out as clutter. A Hot Tag passes through none, and may end the battle.
 */
const isWorthTelling = (event: WdfEvent, action: WdfAction) =>
  event.type !== 'phase-entered' ||
  action.type === 'hot-tag' ||
  (action.type === 'enter-phase' && action.phase === event.phase);

function passagesOf(entries: readonly LogEntry<WdfEvent>[], table: WdfView): Passage[] {
  const runs: { standing: boolean; events: WdfEvent[] }[] = [];
  for (const { event, standing } of entries) {
    const run = runs.at(-1);
    if (run?.standing === standing) run.events.push(event);
    else runs.push({ standing, events: [event] });
  }
  return runs.map(({ standing, events }) => ({
    text: logText(events, table),
    struck: standing ? null : events.some(({ type }) => type === 'offense') ? 'pardoned' : 'rewound',
  }));
}

/** The public log, with a line for each action. */
export function linesOf(match: Match<Wdf>): Line[] {
  const table = namedView(match.state, 'spectator');
  const log = publicLog(engine, match);
  return match.record.entries.map(({ action, meta }, index) => {
    const entries = log.filter(({ step, event }) => step === index && isWorthTelling(event, action));
    const passages = entries.length > 0 ? passagesOf(entries, table) : [{ text: 'Nothing changed.', struck: null }];
    return {
      number: index + 1,
      time: typeof meta === 'number' ? new Date(meta) : null,
      kind: entries.map(({ event }) => event.type).find((type) => type === 'offense' || type === 'ruling'),
      passages,
      text: passages.map(({ text }) => text).join(' '),
    };
  });
}
