// Rules text: what a card, a list of effects or a token does.
import { lineFor, renameBy, type Rename } from '../../core/language.js';
import { RulesError } from '../../core/result.js';
import { oneLine, quote } from '../../core/text.js';
import { plantsAndUnleashes } from '../effects/bags.js';
import type { CardEffect } from '../effects/effect.js';
import type { Card, Fighter, Token } from '../fighter/fighter.js';
import { rulesText as english, tokenRules } from './english/cards.js';
import type { TagTeamLanguage } from './language/language.js';
import type { RulesWords } from './language/words.js';
import { pieceName, titleOf, type Owner } from './names.js';

/**
 * Returns a card's rules text as one line of English, generated from the card's data: its effects, and then any turned
 * face and Instant Bonus. The text leaves out the card's name. The wording may change in any release.
 *
 * @param fighter - The Fighter who owns the card, for the names of counters, tokens, bags and forms.
 * @throws A `RulesError` with the code `invalid-fighter` if `fighter` is given and is not an object.
 * @example
 * ```ts
 * import { golem } from 'tag-team-rules/fighters';
 * import { describeCard } from 'tag-team-rules/tag-team';
 *
 * const card = golem.cards.find(({ name }) => name === 'Heal the Wounded')!;
 * describeCard(card); // => 'Your Partner Heals 1. Instant Bonus: Heal 3.'
 * ```
 */
export function describeCard(card: Card, fighter?: Fighter): string {
  return cardText({}, renameBy(), card, fighter);
}

/**
 * Describes any list of effects in English, such as those of an icon, a bag token, a board's setup or one face of a
 * card. In the text, "you" is the Fighter who owns the effects. The wording may change in any release.
 *
 * @param fighter - The Fighter who owns the effects, for the names of counters, tokens, bags and forms.
 * @throws A `RulesError` with the code `invalid-fighter` if `fighter` is given and is not an object.
 * @example
 * ```ts
 * import { describeEffects, gainPower, setHp } from 'tag-team-rules/tag-team';
 *
 * describeEffects([gainPower(1), setHp(4)]); // => 'Gain 1 Power. Set your HP to 4.'
 * ```
 */
export function describeEffects(effects: readonly CardEffect[], fighter?: Fighter): string {
  return effectsText({}, renameBy(), effects, fighter);
}

export function cardText(language: TagTeamLanguage, rename: Rename, card: Card, fighter?: Fighter): string {
  checkFighter(fighter);
  const owner = fighter ?? { id: card.id.split('/')[0]! };
  const text = (language.card ?? english.card)(card, rulesWords(language, rename, owner));
  return oneLine(text + plantingNote(language, card.effects, card.turned ?? []));
}

export function effectsText(
  language: TagTeamLanguage,
  rename: Rename,
  effects: readonly CardEffect[],
  fighter?: Fighter,
): string {
  checkFighter(fighter);
  return oneLine(rulesWords(language, rename, fighter ?? { id: '' }).rules(effects) + plantingNote(language, effects));
}

/** "Plant a token. Unleash a token." reads as if the same token were meant. */
const plantingNote = (language: TagTeamLanguage, ...faces: (readonly CardEffect[])[]): string =>
  faces.some(plantsAndUnleashes) ? ` ${language.plantsAndUnleashes ?? english.plantsAndUnleashes}` : '';

/**
 * Describes the rules of one kind of token in one line of English. The wording may change in any release.
 *
 * @param fighter - The Fighter who owns the token. {@link createText} needs the owner to look the token up in `names`.
 * @throws A `RulesError` with the code `invalid-fighter` if `fighter` is given and is not an object.
 * @example
 * ```ts
 * import { describeToken } from 'tag-team-rules/tag-team';
 *
 * describeToken({ id: 'curse', supply: 3, defeat: { at: 3 } });
 * // => '3 Curse tokens. A Fighter who ends a turn with 3 is defeated.'
 * ```
 */
export function describeToken(token: Token, fighter?: Fighter): string {
  checkFighter(fighter);
  // Calling `tokenText` here would bring the wording of every effect into an app's bundle.
  return oneLine(tokenRules(token, { token: (id) => token.name ?? titleOf(id) }));
}

export function tokenText(language: TagTeamLanguage, rename: Rename, token: Token, fighter?: Fighter): string {
  checkFighter(fighter);
  const owner = { id: '', ...fighter, tokens: [token] };
  return oneLine((language.token ?? tokenRules)(token, rulesWords(language, rename, owner)));
}

/** Builds the helpers for one Fighter's rules text. Each line falls back to English if the language leaves it out. */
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

/** Catches `cards.map(describeCard)`, which passes an index as the Fighter and would lose the names of its pieces. */
function checkFighter(fighter: unknown): void {
  if (fighter === undefined || (typeof fighter === 'object' && fighter !== null)) return;
  throw new RulesError({
    code: 'invalid-fighter',
    message: `The second argument must be a Fighter, not ${quote(fighter)}. With map, write cards.map((card) => describeCard(card, fighter)).`,
  });
}
