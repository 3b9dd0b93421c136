// The questions that a Position asks. The Fighter is never the subject, since a name may be singular or plural.
import type { Complete } from '../../../core/language.js';
import type { TagTeamLanguage } from '../language/language.js';

export const questions: Complete<TagTeamLanguage>['questions'] = {
  form: ({ fighter }, words) => `Which form enters play for ${words.fighter(fighter)}?`,
  draw: ({ fighter, bag }, words) =>
    `Which token from the ${words.bag(fighter, bag)} bag is revealed for ${words.fighter(fighter)}?`,
};
