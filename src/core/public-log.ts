import type { Engine, GameTypes, LogEntry } from './engine.js';
import { openRecord, playAgain, stepOf, type Match } from './match.js';

/**
 * Every event of a match, oldest first, with no action and no `meta`. It is safe to send to anyone, such as a client
 * that reconnects. It plays the record again, so keep the result and add later events to it.
 *
 * @throws A `RulesError` with the code `invalid-record` or `invalid-setup` if the match's record has been damaged.
 * @example
 * ```ts
 * import { publicLog, startMatch } from 'tag-team-rules';
 * import { bodvar, golem, joan, wildBunch } from 'tag-team-rules/fighters';
 * import { engine } from 'tag-team-rules/tag-team';
 *
 * const match = startMatch(engine, { teams: [[joan, wildBunch], [bodvar, golem]], seed: 'example' });
 * publicLog(engine, match).map(({ event }) => event.type); // => ['game-started', 'power-changed']
 * ```
 */
export function publicLog<Game extends GameTypes>(engine: Engine<Game>, match: Match<Game>): LogEntry<Game['event']>[] {
  const record = openRecord(engine, match.record);
  const log: LogEntry<Game['event']>[] = [];
  playAgain(engine, record, (before, events) => {
    const step = stepOf(engine, before);
    for (const event of events) log.push({ step, event, standing: true });
  });
  return engine.completeLog?.(log, record.setup) ?? log;
}
