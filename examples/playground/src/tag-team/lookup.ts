import type { Card, CardId, Fighter, FighterId } from 'tag-team-rules/tag-team';

/** A Fighter of this game. */
export const findFighter = (definitions: readonly Fighter[], id: FighterId): Fighter =>
  definitions.find((fighter) => fighter.id === id)!;

/** A card of this game, with its Fighter. */
export function findCard(definitions: readonly Fighter[], id: CardId): { fighter: Fighter; card: Card } {
  const fighter = definitions.find(({ cards }) => cards.some((card) => card.id === id))!;
  return { fighter, card: fighter.cards.find((card) => card.id === id)! };
}
