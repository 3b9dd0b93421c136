import * as v from 'valibot';
import { play, replay, type Match } from '../core/match.js';
import type { MatchRecord } from '../core/record.js';
import { fail, type Failure } from '../core/result.js';
import { list, object, validate } from '../core/schema.js';
import { quote } from '../core/text.js';
import { engine, parseFighter, type Fighter, type Pair, type TagTeam } from '../tag-team/index.js';
import { fingerprintOf, versionsOf, writeFighter } from './fighters.js';
import { lastCheck, MAX_TEXT, readLines, refuseChanged, refuseLine, type Line } from './lines.js';
import { readMove, resultLine, splitMoves } from './moves.js';
import { playersSchema, readOptions } from './options.js';
import { readValue } from './values.js';

/** The options of {@link parseRecord}. */
export interface ParseRecordOptions {
  /**
   * Up to 1,000 Fighters to use in addition to the library's own. If several have the same id, the one that played the
   * game is used.
   */
  readonly fighters?: readonly Fighter[];
}

/**
 * The result of {@link parseRecord}. For a fault in the text, `error.details.line` is the line's number, counted from
 * 1.
 */
export type ParsedRecord =
  | { readonly ok: true; readonly record: MatchRecord<TagTeam>; readonly players?: Pair<string> }
  | Failure<'invalid-notation' | 'unknown-fighter' | 'unsupported-version' | 'too-large' | 'invalid-options'>;

type Refused = Exclude<ParsedRecord, { ok: true }>;

const MAX_FIGHTERS = 1000;
const VALUE_LABELS = ['Players', 'Mode', 'Seed', 'Fixed', 'Start'];

/**
 * Reads a game that {@link formatRecord} wrote, and returns a record for `replay`. The text may be a whole chat message
 * that contains the game.
 *
 * `parseRecord` never throws. It fails as `invalid-notation` if the game was cut short or edited, as `unknown-fighter`
 * if it lacks the exact definition of a Fighter who played, or as `unsupported-version`, `too-large` or
 * `invalid-options`.
 *
 * @example
 * ```ts
 * import { parseRecord } from 'tag-team-rules/notation';
 *
 * const read = parseRecord('Good game!');
 * !read.ok && read.error.code; // => 'invalid-notation'
 * ```
 */
export function parseRecord(text: string, options?: ParseRecordOptions): ParsedRecord {
  const own = readOwnFighters(options);
  if (!own.ok) return own;
  if (typeof text !== 'string') return fail('invalid-notation', `The game must be text, not ${quote(text)}.`);
  if (text.length > MAX_TEXT) return fail('too-large', `The text is longer than the limit of ${MAX_TEXT} characters.`);
  const read = readLines(text);
  if (!read.ok) return read;

  // A game has at least its first line and its result.
  const [title, lineUp, ...rest] = read.lines as [Line, Line, ...Line[]];
  const last = rest.pop();
  if (!last) return refuseChanged(lineUp.number);
  const found = findFighters(lineUp, own.fighters);
  if (!found.ok) return found;
  if (read.check !== lastCheck(read.hash, found.fighters.map(fingerprintOf))) return refuseChanged(last.number);

  const values: Record<string, unknown> = {};
  for (const label of VALUE_LABELS) {
    if (!rest[0]?.text.startsWith(`${label} `)) continue;
    const line = rest.shift()!;
    const value = readValue(splitLabel(line)[1]);
    if (value === undefined || (label === 'Players' && !validate(playersSchema(), value).ok))
      return refuseGrammar(line);
    values[label.toLowerCase()] = value;
  }
  const { players, ...settings } = values;
  const started = startGame(title, lineUp, found.fighters, settings);
  const played = started.ok ? playLines(started.match, rest) : started;
  if (!played.ok) return played;
  if (resultLine(played.match.state) !== last.text) {
    return refuseLine('invalid-notation', last.number, 'the moves do not lead to this result.');
  }
  return { ok: true, record: played.match.record, ...(players !== undefined && { players: players as Pair<string> }) };
}

function splitLabel({ text }: Line): [label: string, rest: string] {
  const [label = '', ...words] = text.split(' ');
  return [label, words.join(' ')];
}

const refuseGrammar = ({ number, text }: Line): Refused =>
  refuseLine('invalid-notation', number, `${quote(text)} does not follow the notation.`);

function readOwnFighters(options: unknown): { ok: true; fighters: Fighter[] } | Refused {
  const read = readOptions(object({ fighters: v.optional(list(v.unknown(), 0, MAX_FIGHTERS)) }), options);
  if (!read.ok) return read;
  const fighters: Fighter[] = [];
  for (const [index, entry] of (read.value.fighters ?? []).entries()) {
    const parsed = parseFighter(entry);
    const path = `fighters[${index}]`;
    if (!parsed.ok) return fail('invalid-options', `The option ${path} is refused. ${parsed.error.message}`, path);
    fighters.push(parsed.fighter);
  }
  return { ok: true, fighters };
}

function findFighters(line: Line, own: readonly Fighter[]): { ok: true; fighters: Fighter[] } | Refused {
  if (!/^(Teams \S+ \S+ vs \S+ \S+|Roster( \S+){4,64})$/.test(line.text)) return refuseGrammar(line);
  const fighters: Fighter[] = [];
  for (const word of splitLabel(line)[1].split(' ')) {
    if (word === 'vs') continue;
    const [id = ''] = word.split('=');
    const versions = versionsOf(id, own);
    const fighter = versions.find((version) => writeFighter(version) === word);
    if (!fighter) {
      const cause = versions.length > 0 ? 'differs from the one that played' : "is not one of the library's";
      const message = `the Fighter ${quote(id)} ${cause}. Pass the one that played in "fighters".`;
      return refuseLine('unknown-fighter', line.number, message, { fighter: id });
    }
    fighters.push(fighter);
  }
  return { ok: true, fighters };
}

function startGame(
  title: Line,
  lineUp: Line,
  fighters: readonly Fighter[],
  settings: Record<string, unknown>,
): { ok: true; match: Match<TagTeam> } | Refused {
  const rulesVersion = Number(/ rules (\d+)$/.exec(title.text)?.[1]);
  if (!rulesVersion) return refuseGrammar(title);
  if (rulesVersion > engine.rulesVersion) {
    const message = `this release knows rules up to version ${engine.rulesVersion}; upgrade tag-team-rules.`;
    return refuseLine('unsupported-version', title.number, message);
  }
  const { mode, ...others } = settings;
  const setup = lineUp.text.startsWith('Roster')
    ? { draft: { roster: fighters, ...(mode !== undefined && { mode }) }, ...others, rulesVersion }
    : { teams: [fighters.slice(0, 2), fighters.slice(2)], ...settings, rulesVersion };
  // Unlike `startMatch`, `replay` refuses a setup that has no seed.
  const started = replay(engine, { game: engine.game, rulesVersion, setup, entries: [] });
  return started.ok ? started : refuseLine('invalid-notation', lineUp.number, started.error.message);
}

function playLines(start: Match<TagTeam>, lines: readonly Line[]): { ok: true; match: Match<TagTeam> } | Refused {
  let match = start;
  for (const line of lines) {
    const [label, moves] = splitLabel(line);
    for (const move of splitMoves(label, moves)) {
      const action = readMove(match.state, label, move);
      if (!action) return refuseGrammar(line);
      const played = play(engine, match, action);
      if (!played.ok) return refuseLine('invalid-notation', line.number, played.error.message);
      match = played.match;
    }
  }
  return { ok: true, match };
}
