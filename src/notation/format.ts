import * as v from 'valibot';
import type { ReadErrorCode } from '../core/engine.js';
import { replay } from '../core/match.js';
import type { MatchRecord } from '../core/record.js';
import { fail, type Failure } from '../core/result.js';
import { object } from '../core/schema.js';
import { engine, type Pair, type TagTeam } from '../tag-team/index.js';
import { fingerprintOf, writeFighter } from './fighters.js';
import { MAX_TEXT, titleLine, writeLines } from './lines.js';
import { labelOf, resultLine, writeMove } from './moves.js';
import { playersSchema, readOptions } from './options.js';
import { writeValue } from './values.js';

/** The options of {@link formatRecord}. */
export interface FormatRecordOptions {
  /** The two players' names: any text, up to 200 characters each. */
  readonly players?: Pair<string>;
}

/** The result of {@link formatRecord}. */
export type FormattedRecord =
  | { readonly ok: true; readonly text: string }
  | Failure<ReadErrorCode | 'invalid-record' | 'invalid-options' | 'game-not-over'>;

/**
 * Writes a finished game as text that {@link parseRecord} can read. The entries' `meta` is left out. `formatRecord`
 * never throws: it fails as `replay` does, as `invalid-options`, or as `game-not-over`. A game under way is refused
 * because the text holds the seed.
 *
 * @example
 * ```ts
 * import { play, startMatch } from 'tag-team-rules';
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { formatRecord } from 'tag-team-rules/notation';
 * import { engine } from 'tag-team-rules/tag-team';
 *
 * const match = startMatch(engine, { draft: { roster: baseSet } });
 * const played = play(engine, match, { type: 'concede', player: 0 });
 * const written = played.ok && formatRecord(played.match.record, { players: ['Ann', 'Bo'] });
 * written && written.ok && written.text.includes('Result P2 wins by concession'); // => true
 * ```
 */
export function formatRecord(record: MatchRecord<TagTeam>, options?: FormatRecordOptions): FormattedRecord {
  const read = readOptions(object({ players: v.optional(playersSchema()) }), options);
  if (!read.ok) return read;
  const replayed = replay(engine, record);
  if (!replayed.ok) return replayed;
  const result = resultLine(replayed.match.state);
  if (!result) {
    return fail('game-not-over', 'Only a finished game can be written, because its seed reveals every hidden card.');
  }

  const { setup } = replayed.match.record;
  const isDraft = 'draft' in setup;
  const fighters = isDraft ? setup.draft.roster : setup.teams.flat();
  const names = fighters.map(writeFighter);
  const values = {
    Players: read.value.players,
    Mode: isDraft ? setup.draft.mode : undefined,
    Seed: setup.seed,
    Fixed: setup.fixed,
    Start: isDraft ? undefined : setup.start,
  };
  const lines = [
    titleLine(setup.rulesVersion!),
    isDraft ? `Roster ${names.join(' ')}` : `Teams ${names.slice(0, 2).join(' ')} vs ${names.slice(2).join(' ')}`,
    ...Object.entries(values).flatMap(([label, value]) => (value === undefined ? [] : `${label} ${writeValue(value)}`)),
    ...moveLines(replayed.match.record),
    result,
  ];
  const text = writeLines(lines, fighters.map(fingerprintOf));
  if (text.length > MAX_TEXT) return fail('too-large', `The game is longer than the limit of ${MAX_TEXT} characters.`);
  return { ok: true, text };
}

/** The answers to one question share a line, in the order that they were sent. */
function moveLines({ setup, entries }: MatchRecord<TagTeam>): string[] {
  const lines: { label: string; step: number; moves: string[] }[] = [];
  let state = engine.createGame(setup);
  for (const { action } of entries) {
    const label = labelOf(state, action);
    const { step } = engine.view(state, 'spectator');
    const move = writeMove(state, action);
    const last = lines.at(-1);
    if (last?.label === label && last.step === step) last.moves.push(move);
    else lines.push({ label, step, moves: [move] });
    state = engine.reducer(state, action);
  }
  return lines.map(({ label, moves }) => `${label} ${moves.join(', ')}`);
}
