/* eslint-disable @typescript-eslint/unified-signatures -- with an optional Fighter, this would not fit `map` */
import type { Rename } from '../../core/language.js';
import { oneLine } from '../../core/text.js';
import type { Fighter, Token } from '../fighter/fighter.js';
import { tokenRules } from './english/token.js';
import type { TagTeamLanguage } from './language/language.js';
import { ownerOr, titleOf } from './names.js';
import { rulesWords } from './rules-words.js';

/** A kind of token's own rules. Its Fighter's id is what finds it in the `names` of {@link createText}. */
export function describeToken(token: Token, fighter: Fighter): string;
/**
 * A kind of token's own rules as one line of English. The wording may change in any release.
 *
 * @example
 * ```ts
 * import { describeToken } from 'tag-team-rules/tag-team';
 *
 * describeToken({ id: 'curse', supply: 3, defeat: { at: 3 } });
 * // => '3 Curse tokens. A Fighter who ends a turn with 3 is defeated.'
 * ```
 */
export function describeToken(token: Token): string;
export function describeToken(token: Token): string {
  // Not by way of `tokenText`, which would bring the wording of every effect into an app's bundle.
  return oneLine(tokenRules(token, { token: (id) => token.name ?? titleOf(id) }));
}

export function tokenText(language: TagTeamLanguage, rename: Rename, token: Token, fighter?: Fighter): string {
  const owner = { ...ownerOr(fighter, { id: '' }), tokens: [token] };
  return oneLine((language.token ?? tokenRules)(token, rulesWords(language, rename, owner)));
}
