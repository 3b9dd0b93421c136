// The command line.
import { parseArgs } from 'node:util';
import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { baseSet, bodvar, chingShih, joan, wongFeiHung } from 'tag-team-rules/fighters';
import { en } from './languages/en.js';
import { fr } from './languages/fr.js';
import { provisionalNotes, wrap } from './terminal.js';

const DEFAULT_SEED = 'first-game';
const FIRST_GAME = [
  [joan, chingShih],
  [bodvar, wongFeiHung],
];
const ROSTER = [...baseSet, ...arthursLegacy];
const KNOWN = ROSTER.map(({ id }) => id).join(', ');
const LANGUAGES = { en, fr };
const EXAMPLE = '--teams joan,golem vs milady,shango';

export const USAGE = `Narrates a game of Tag Team: the search bot against the greedy bot.
Then narrates a short WDF Tag Match, which is always the same.

Usage: npm start -- [--seed <text>] [--teams <four Fighters>] [--language fr]

  --seed      Any text. The same seed and teams give the same game.
              Default: ${DEFAULT_SEED}
  --teams     Player 0's two Fighters, then Player 1's, as in
              ${EXAMPLE}
              Default: joan,ching-shih vs bodvar,wong-fei-hung
  --language  en for English, or fr for French (model-translated, unofficial).
              Default: en
  --help      Shows this text.

${wrap(KNOWN, 'Fighters: ')}

${provisionalNotes(ROSTER, en).join('\n')}`;

/** A mistake on the command line, which needs a message and no stack trace. */
export class UsageError extends Error {}

export function readOptions(args) {
  const { values, positionals } = parse(args);
  // Teams written with spaces and no quotes arrive as several arguments.
  if (positionals.length > 0 && !values.teams && !values.help) {
    throw new UsageError(`Unexpected "${positionals[0]}". Options go after "--", as in: npm start -- --seed 7`);
  }
  const { help = false, seed = DEFAULT_SEED, language = 'en' } = values;
  const teams = values.teams && !help ? readTeams([...values.teams, ...positionals].join(' ')) : FIRST_GAME;
  return { help, seed, teams, wording: help ? en : readLanguage(language) };
}

function parse(args) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        seed: { type: 'string' },
        teams: { type: 'string', multiple: true },
        language: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    });
  } catch (error) {
    // Only Node's first sentence: the rest is advice on positional arguments, which do not help here.
    throw new UsageError(`${error.message.split(/\.\s/)[0]}.`, { cause: error });
  }
}

/** A region, as in fr-CA, makes no difference. */
function readLanguage(text) {
  const [code] = text.toLowerCase().split(/[-_]/);
  if (Object.hasOwn(LANGUAGES, code)) return LANGUAGES[code];
  throw new UsageError(`Unknown language "${text}". The languages are: ${Object.keys(LANGUAGES).join(', ')}.`);
}

function readTeams(text) {
  const sides = text.split(/\b(?:vs?|versus)\b\.?/i).map(readFighters);
  const fighters = sides.flat();
  if (fighters.length !== 4 || (sides.length > 1 && sides.some((side) => side.length !== 2))) {
    throw new UsageError(`--teams takes two teams of two Fighters, as in: ${EXAMPLE}`);
  }
  const repeated = fighters.find((fighter, i) => fighters.indexOf(fighter) < i);
  if (repeated) throw new UsageError(`${repeated.name} can be in a game only once.`);
  return [fighters.slice(0, 2), fighters.slice(2)];
}

/** Takes ids or names. A name can be several words, so words are gathered until they spell one. */
function readFighters(text) {
  const words = text.split(/[\s,+&/:;|]+/).filter((word) => plain(word) !== '');
  const fighters = [];
  let gathered = '';
  let start = 0;
  words.forEach((word, i) => {
    gathered += plain(word);
    const fighter = ROSTER.find(({ id, name }) => gathered === plain(id) || gathered === plain(name));
    if (!fighter) return;
    fighters.push(fighter);
    gathered = '';
    start = i + 1;
  });
  if (gathered) throw new UsageError(`Unknown Fighter "${words[start]}". The Fighters are: ${KNOWN}.`);
  return fighters;
}

/** Without case, accents or punctuation. */
const plain = (text) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
