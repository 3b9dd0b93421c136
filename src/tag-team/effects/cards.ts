// Effects on the cards themselves.
import { declareLasting } from '../table/turn.js';
import type { CardEffect, Effect } from './effect.js';
import type { EffectRules } from './rule.js';

/** The effects on cards, other than a Cancel. */
export type DeckEffect =
  | {
      /**
       * Your player's next card resolves twice, whichever Fighter owns that card, and even if it is revealed in the
       * next round.
       */
      readonly type: 'double-next-card';
    }
  | {
      /** This card turns over for the rest of the game, and then plays its `turned` effects. */
      readonly type: 'turn-card';
    }
  | {
      /** Both of this turn's cards leave the game when the turn ends. */
      readonly type: 'remove-cards';
    };

/**
 * Creates an effect that Cancels the Opponent's card, so that the card does nothing at all. If both cards Cancel, both
 * are Cancelled.
 *
 * @example
 * ```ts
 * import { cancel, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([cancel()]); // => "Cancel the Opponent's card."
 * ```
 */
export const cancel = (): CardEffect => ({ type: 'cancel' });

/**
 * Creates an effect that makes your player's next card resolve twice, whichever Fighter owns that card, and even if it
 * is revealed in the next round.
 *
 * @example
 * ```ts
 * import { describeEffects, doubleNextCard } from 'tag-team-rules/tag-team';
 * describeEffects([doubleNextCard()]); // => "Your player's next card resolves twice."
 * ```
 */
export const doubleNextCard = (): Effect => ({ type: 'double-next-card' });

/**
 * Creates an effect that turns this card over for the rest of the game. From then on, the card plays its `turned`
 * effects.
 *
 * @example
 * ```ts
 * import { describeEffects, turnCard } from 'tag-team-rules/tag-team';
 * describeEffects([turnCard()]); // => 'Turn this card over for good.'
 * ```
 */
export const turnCard = (): Effect => ({ type: 'turn-card' });

/**
 * Creates an effect that removes both of this turn's cards from the game when the turn ends.
 *
 * @example
 * ```ts
 * import { describeEffects, removeCards } from 'tag-team-rules/tag-team';
 * describeEffects([removeCards()]); // => "Remove this turn's two cards from the game."
 * ```
 */
export const removeCards = (): Effect => ({ type: 'remove-cards' });

export const CARD_EFFECTS: EffectRules<DeckEffect | { readonly type: 'cancel' }> = {
  cancel: {
    onlyOnCards: true,
    fields: () => ({}),
    // Step 2 has already applied the Cancel, before anything was declared.
    prepare: () => () => undefined,
  },
  'double-next-card': {
    fields: () => ({}),
    prepare:
      () =>
      ({ turn, you: { player }, cause }) => {
        turn.table.doubled[player] = true;
        turn.log?.push({ type: 'doubling-readied', player, cause });
      },
  },
  'turn-card': {
    fields: () => ({}),
    prepare(effect, scope) {
      if (!scope.canTurn) scope.report(effect, 'belongs in the effects of a card that has a turned face');
      return ({ turn, you, card, cause }) => {
        if (!card || you.turned.includes(card.id)) return;
        you.turned = [...you.turned, card.id];
        turn.log?.push({ type: 'card-turned', card: card.id, cause });
      };
    },
  },
  'remove-cards': {
    fields: () => ({}),
    prepare: () => (source) => {
      declareLasting(source, 'remove-cards');
    },
  },
};
