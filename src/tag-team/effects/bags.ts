// Face-down tokens. Nobody knows which one is planted, so it stays in the bag until it is unleashed.
import { readCounter } from '../table/counts.js';
import { added, idsOf, without } from '../table/lists.js';
import type { Act, PreparedBag } from '../table/prepared.js';
import { refillBag } from '../table/table.js';
import { declare, derived, inStep4, type Source } from '../table/turn.js';
import { placeCounter } from './counters.js';
import type { CardEffect, Effect } from './effect.js';
import { lookUp, type EffectRules, type Rule } from './rule.js';

/** The effects on a Fighter's bags. */
export type BagEffect =
  | {
      /** Plants a token: takes one token from a bag, if any is left, and sets it aside face-down. */
      readonly type: 'plant';
      /** The id of one of your bags. */
      readonly bag: string;
    }
  | {
      /** Unleashes a token: reveals a planted token, if there is one, applies its effects and discards it. */
      readonly type: 'unleash';
      /** The id of the bag that the token was planted from. */
      readonly bag: string;
    };

/**
 * Creates an effect that plants a token: it takes one token from a bag, if any is left, and sets the token aside
 * face-down.
 *
 * @example
 * ```ts
 * import { describeEffects, plant } from 'tag-team-rules/tag-team';
 * describeEffects([plant('schemes')]); // => 'Plant a token from your Schemes bag.'
 * ```
 */
export const plant = (bag: string): Effect => ({ type: 'plant', bag });

/**
 * Creates an effect that unleashes a token: it reveals a planted token, if there is one, applies the token's effects
 * and discards the token.
 *
 * On a card, the token's effects happen at the same time as the card's other effects, so the card cannot unleash a
 * token that it is only now planting. To do that, put `unleash` in `afterwards`. On an icon or a passive, the token
 * resolves separately, and the Health markers move again for it.
 *
 * @example
 * ```ts
 * import { describeEffects, unleash } from 'tag-team-rules/tag-team';
 * describeEffects([unleash('schemes')]); // => 'Unleash a token planted from your Schemes bag.'
 * ```
 */
export const unleash = (bag: string): Effect => ({ type: 'unleash', bag });

const withBag = (act: (source: Source, bag: PreparedBag) => void): Rule<BagEffect, Act> => ({
  fields: ({ id }) => ({ bag: id }),
  prepare(effect, scope) {
    const index = lookUp(effect, 'bag', idsOf(scope.owner.bags), scope);
    return (source) => {
      act(source, source.you.rules.bags[index]!);
    };
  },
});

export const BAG_EFFECTS: EffectRules<BagEffect> = {
  plant: /* @__PURE__ */ withBag(/* @__PURE__ */ inStep4(plantToken)),
  unleash: /* @__PURE__ */ withBag((source, bag) => {
    const { declared } = source.turn;
    if (source.card) unleashToken(source, bag);
    else declared.unleashings = added(declared.unleashings, { source, bag });
  }),
};

function plantToken({ turn, you, cause }: Source, { id, counterIndex }: PreparedBag): void {
  const planted = readCounter(you, counterIndex);
  if (planted < you.bags[id]!.length) placeCounter(turn.table, you, counterIndex, planted + 1, cause);
}

/** Reveals a planted token, if there is one, and declares what it does. */
export function unleashToken(source: Source, bag: PreparedBag): void {
  const { turn, you, cause, reads } = source;
  const planted = readCounter(you, bag.counterIndex);
  if (planted === 0) return;
  const left = you.bags[bag.id]!;
  const drawn = turn.table.draw?.(you, bag) ?? left[0]!;
  refillBag(you, bag.id, without(left, [drawn]));
  placeCounter(turn.table, you, bag.counterIndex, planted - 1, cause);
  turn.log?.push({ type: 'unleashed', fighter: you.id, bag: bag.id, token: drawn, cause });
  const token = bag.tokens.find(({ id }) => id === drawn)!;
  declare(derived(source, token.cause, reads), token.script);
}

/** Whether a card's effects plant and unleash from one bag at the same time, when the new token is not there yet. */
export function plantsAndUnleashes(effects: readonly CardEffect[]): boolean {
  const isPlantedBeside = (bag: string, index: number): boolean =>
    simultaneousIn(effects.filter((_, other) => other !== index)).some(
      (effect) => effect.type === 'plant' && effect.bag === bag,
    );
  // The lists inside one effect are checked separately, because only one of them happens.
  return effects.some(
    (effect, index) =>
      listsIn(effect).some(plantsAndUnleashes) ||
      simultaneousIn([effect]).some((inner) => inner.type === 'unleash' && isPlantedBeside(inner.bag, index)),
  );
}

/** An effect's branches, bonuses and delayed effects. */
const listsIn = (effect: CardEffect): CardEffect[][] =>
  Object.values(effect).filter((field) => Array.isArray(field)) as CardEffect[][];

/** The effects, with the branches and bonuses that join the same move. */
const simultaneousIn = (effects: readonly CardEffect[]): CardEffect[] =>
  effects.flatMap((effect) =>
    effect.type === 'afterwards' || effect.type === 'last' ? [] : [effect, ...simultaneousIn(listsIn(effect).flat())],
  );
