import type { Card } from './fighter.js';

/**
 * A card as one row of a table, for {@link defineFighter}.
 *
 * @example
 * ```ts
 * import { attack, card } from 'tag-team-rules/tag-team';
 *
 * card('epee', 'Épée', 2, [attack()]); // => { id: 'epee', name: 'Épée', copies: 2, effects: [{ type: 'attack' }] }
 * ```
 */
export function card(
  id: string,
  name: string,
  copies: number,
  effects: Card['effects'],
  extras?: Omit<Card, 'id' | 'name' | 'copies' | 'effects'>,
): Card {
  return { id, name, copies, effects, ...extras };
}
