// Reads Fighter files.
import { readFileSync, statSync } from 'node:fs';
import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { baseSet } from 'tag-team-rules/fighters';
import { parseFighter } from 'tag-team-rules/tag-team';
import { causeOf, UsageError } from './errors.js';

/** More than any text that `parseFighter` accepts. */
const MAX_BYTES = 2_000_000;

/**
 * The library's Fighters and those in `files`, in order of id. Throws the faults of all the files at once, and calls
 * `warn` with each line of their warnings.
 */
export function readRoster(files, warn = () => {}) {
  const fighters = [...baseSet, ...arthursLegacy];
  const sources = new Map([
    ...baseSet.map(({ id }) => [id, 'the base set']),
    ...arthursLegacy.map(({ id }) => [id, "Arthur's Legacy"]),
  ]);
  const faults = [];
  for (const file of files) {
    try {
      const { fighter, warnings } = readFighter(file);
      if (warnings.length > 0) warn(`Warning: ${file} has effects that can do nothing:`);
      for (const warning of warnings) warn(lineOf(warning));
      const source = sources.get(fighter.id);
      if (source) throw new UsageError(`${file}: the id "${fighter.id}" is already in ${source}. Choose another.`);
      sources.set(fighter.id, file);
      fighters.push(fighter);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      faults.push(...error.lines);
    }
  }
  if (faults.length > 0) throw new UsageError(...faults);
  return fighters.sort((a, b) => (a.id < b.id ? -1 : 1));
}

function readFighter(file) {
  const parsed = parseFighter(readText(file));
  if (parsed.ok) return parsed;
  throw new UsageError(`${file} is not a valid Fighter:`, ...parsed.problems.map(lineOf));
}

const lineOf = ({ path, message }) => `  ${path || 'The file'} ${message}`;

function readText(file) {
  try {
    if (statSync(file).size > MAX_BYTES) throw new Error('it is too large to be a Fighter');
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${causeOf(error)}.`);
  }
}
