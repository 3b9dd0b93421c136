import type { Card } from '../tag-team/index.js';

/** A card as one row of a table. Its id is its name in lower case, with hyphens for spaces and no punctuation. */
export function card(
  name: string,
  copies: number,
  effects: Card['effects'],
  extras?: Pick<Card, 'starting' | 'turned' | 'bonus'>,
): Card {
  const id = name
    .toLowerCase()
    .replace(/[^a-z ]/g, '')
    .replaceAll(' ', '-');
  return { id, name, copies, effects, ...extras };
}
