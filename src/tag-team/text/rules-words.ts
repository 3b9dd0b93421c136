import { lineFor, type Rename } from '../../core/language.js';
import { rulesText as english } from './english/rules-text.js';
import type { TagTeamLanguage } from './language/language.js';
import type { RulesWords } from './language/words.js';
import { pieceName, type Owner } from './names.js';

/** The words of one Fighter's rules text. Each line is looked up by itself, so a language may leave out any. */
export function rulesWords(language: TagTeamLanguage, rename: Rename, owner: Owner, outerWhose?: string): RulesWords {
  const words: RulesWords = {
    counter: (id) => pieceName(rename, owner, id, 'counters', 'tokens'),
    token: (id) => pieceName(rename, owner, id, 'tokens'),
    bag: (id) => pieceName(rename, owner, id, 'bags'),
    form: (id) => pieceName(rename, owner, id, 'forms'),
    rules: (effects) => (language.rules ?? english.rules)(effects, words),
    phrase: (effects) => (language.phrase ?? english.phrase)(effects, words),
    effect: (effect, place) => lineFor(effect.type, language.effects, english.effects)(effect, words, place),
    amount(amount, whose = outerWhose) {
      const line = lineFor(typeof amount === 'number' ? 'number' : amount.type, language.amounts, english.amounts);
      return line(amount, rulesWords(language, rename, owner, whose), whose);
    },
    condition: (condition) => lineFor(condition.type, language.conditions, english.conditions)(condition, words),
    negation: (condition) => lineFor(condition.type, language.negations, english.negations)(condition, words),
    target: (target) =>
      lineFor(typeof target === 'string' ? target : 'holder', language.targets, english.targets)(target, words),
  };
  return words;
}
