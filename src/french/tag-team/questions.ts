// The questions that a Position asks.
import { de } from '../grammar.js';
import type { French } from './phrases.js';

export const questions: French['questions'] = {
  form: ({ fighter }, words) => `Quelle forme ${de(words.fighter(fighter))} entre en jeu\u00a0?`,
  draw: ({ fighter, bag }, words) =>
    `Quel jeton ${words.bag(fighter, bag)} ${de(words.fighter(fighter))} est révélé\u00a0?`,
};
