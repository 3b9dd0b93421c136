// Tokens that any Fighter can carry.
import type { Cause } from '../board/events.js';
import { carried, totalInPlay, writeCarried } from '../table/counts.js';
import type { Act } from '../table/prepared.js';
import type { InPlay, Table, TokenKind } from '../table/table.js';
import { inStep4, type Source } from '../table/turn.js';
import type { Effect } from './effect.js';
import { tokenIndexOf, type EffectRules, type Rule } from './rule.js';
import { onEach, type Target } from './targets.js';

/** The effects on a Fighter's tokens. */
export type TokenEffect =
  | {
      /** Puts one token from your supply on each target, while any are left. */
      readonly type: 'place-token';
      /** The id of one of your tokens. */
      readonly token: string;
      /** Who gets a token. */
      readonly target: Target;
    }
  | {
      /** Moves all your tokens of one kind that are in play, from wherever they are, to the target. */
      readonly type: 'move-token';
      /** The id of one of your tokens. */
      readonly token: string;
      /** Who gets the tokens. If the target is several Fighters, the first one gets them all. */
      readonly target: Target;
    }
  | {
      /** Your tokens of one kind on the target go back to your supply. */
      readonly type: 'return-tokens';
      /** The id of one of your tokens. */
      readonly token: string;
      /** The Fighters from whom the tokens are removed. */
      readonly target: Target;
    };

/**
 * Creates an effect that puts one token from your supply on each target, while any are left.
 *
 * @example
 * ```ts
 * import { describeEffects, placeToken } from 'tag-team-rules/tag-team';
 * describeEffects([placeToken('aflame', 'opponent')]); // => 'Put 1 Aflame token on the Opponent.'
 * ```
 */
export const placeToken = (token: string, target: Target): Effect => ({ type: 'place-token', token, target });

/**
 * Creates an effect that moves all your tokens of this kind that are in play to the target. If the target is several
 * Fighters, the first one gets them all.
 *
 * @example
 * ```ts
 * import { describeEffects, moveToken } from 'tag-team-rules/tag-team';
 * describeEffects([moveToken('ward', 'partner')]);
 * // => 'Give every Ward token in play to your Partner.'
 * ```
 */
export const moveToken = (token: string, target: Target): Effect => ({ type: 'move-token', token, target });

/**
 * Creates an effect that returns your tokens of this kind from the target to your supply.
 *
 * @example
 * ```ts
 * import { describeEffects, returnTokens } from 'tag-team-rules/tag-team';
 * describeEffects([returnTokens('ward', 'you')]);
 * // => 'Return every Ward token on yourself to your supply.'
 * ```
 */
export const returnTokens = (token: string, target: Target): Effect => ({ type: 'return-tokens', token, target });

type TokenChange = (table: Table, token: TokenKind, target: InPlay, cause: Cause, isFirst: boolean) => void;

const changing = (change: TokenChange): Rule<TokenEffect, Act> => ({
  fields: ({ id, target }) => ({ token: id, target }),
  prepare(effect, scope) {
    const tokenIndex = tokenIndexOf(effect, 'token', scope);
    const carryOut = ({ turn: { table }, you, cause }: Source, target: InPlay, isFirst: boolean): void => {
      for (const token of table.tokens) {
        if (token.owner === you.index && token.index === tokenIndex) change(table, token, target, cause, isFirst);
      }
    };
    return onEach(effect.target, scope, inStep4(carryOut));
  },
});

export const TOKEN_EFFECTS: EffectRules<TokenEffect> = {
  'place-token': /* @__PURE__ */ changing((table, token, target, cause) => {
    if (totalInPlay(table, token) < token.supply) addTokens(table, token, target, 1, cause);
  }),
  'move-token': /* @__PURE__ */ changing((table, token, target, cause, isFirst) => {
    if (!isFirst) return;
    const elsewhere = totalInPlay(table, token) - carried(table, token, target);
    for (const other of table.fighters) if (other !== target) takeBack(table, token, other, cause);
    addTokens(table, token, target, elsewhere, cause);
  }),
  'return-tokens': /* @__PURE__ */ changing(takeBack),
};

function takeBack(table: Table, token: TokenKind, carrier: InPlay, cause: Cause): void {
  addTokens(table, token, carrier, -carried(table, token, carrier), cause);
}

function addTokens(table: Table, token: TokenKind, carrier: InPlay, count: number, cause: Cause): void {
  if (count === 0) return;
  const from = carried(table, token, carrier);
  const to = from + count;
  writeCarried(table, token, carrier, to);
  table.log?.push({ type: 'counter-changed', fighter: carrier.id, counter: token.key, from, to, cause });
}

/**
 * Returns to its owner one of each kind of absorbing token that a Fighter carries for someone else. The result says
 * whether there was any.
 */
export function absorbAttack(table: Table, fighter: InPlay, amount: number): boolean {
  let absorbed = false;
  for (const token of table.tokens) {
    const owner = table.fighters[token.owner]!;
    if (!token.absorbsAttack || owner === fighter || carried(table, token, fighter) === 0) continue;
    absorbed = true;
    table.log?.push({ type: 'absorbed', fighter: fighter.id, amount, counter: token.key });
    addTokens(table, token, fighter, -1, owner.rules.boardCause);
    addTokens(table, token, owner, 1, owner.rules.boardCause);
  }
  return absorbed;
}
