/* eslint-disable @typescript-eslint/unified-signatures -- with an optional Fighter, these would not fit `map` */
import { renameBy, type Rename } from '../../core/language.js';
import { oneLine } from '../../core/text.js';
import type { CardEffect } from '../effects/effect.js';
import type { Card, Fighter } from '../fighter/fighter.js';
import { rulesText as english } from './english/rules-text.js';
import type { TagTeamLanguage } from './language/language.js';
import { ownerOr } from './names.js';
import { rulesWords } from './rules-words.js';

/** A card's rules text, with the names that its Fighter gives to counters, tokens, bags and forms. */
export function describeCard(card: Card, fighter: Fighter): string;
/**
 * A card's rules text as one line of English, generated from its data: what it does, then its turned face and its
 * Instant Bonus if it has them. It leaves out the card's name. The wording may change in any release.
 *
 * @example
 * ```ts
 * import { golem } from 'tag-team-rules/fighters';
 * import { describeCard } from 'tag-team-rules/tag-team';
 *
 * const card = golem.cards.find(({ name }) => name === 'Heal the Wounded')!;
 * describeCard(card); // => 'Your Partner Heals 1. Instant Bonus: Heal 3.'
 * ```
 */
export function describeCard(card: Card): string;
export function describeCard(card: Card, fighter?: Fighter): string {
  return cardText({}, renameBy(), card, fighter);
}

/** The text of a list of effects, with the names that its Fighter gives to counters, tokens, bags and forms. */
export function describeEffects(effects: readonly CardEffect[], fighter: Fighter): string;
/**
 * The text of any list of effects: an icon's, a bag token's, a board's setup, or one face of a card. "You" is the
 * Fighter whose effects they are. The wording may change in any release.
 *
 * @example
 * ```ts
 * import { describeEffects, gainPower, setHp } from 'tag-team-rules/tag-team';
 *
 * describeEffects([gainPower(1), setHp(4)]); // => 'Gain 1 Power. Set your HP to 4.'
 * ```
 */
export function describeEffects(effects: readonly CardEffect[]): string;
export function describeEffects(effects: readonly CardEffect[], fighter?: Fighter): string {
  return effectsText({}, renameBy(), effects, fighter);
}

export function cardText(language: TagTeamLanguage, rename: Rename, card: Card, fighter?: Fighter): string {
  const owner = ownerOr(fighter, { id: card.id.split('/')[0]! });
  return oneLine((language.card ?? english.card)(card, rulesWords(language, rename, owner)));
}

export function effectsText(
  language: TagTeamLanguage,
  rename: Rename,
  effects: readonly CardEffect[],
  fighter?: Fighter,
): string {
  return oneLine(rulesWords(language, rename, ownerOr(fighter, { id: '' })).rules(effects));
}
