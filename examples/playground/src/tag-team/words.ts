import { describeEvent } from 'tag-team-rules/tag-team';
import type { Card, CardId, Fighter, TagTeamEvent } from 'tag-team-rules/tag-team';

/** An id as a label: `divine-voice` is "Divine Voice". A token's key may start with its owner, who is left out. */
export const titleOf = (id: string): string =>
  id
    .slice(id.indexOf('/') + 1)
    .split('-')
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(' ');

/** A card of this game, with its Fighter. */
export function findCard(definitions: readonly Fighter[], id: CardId): { fighter: Fighter; card: Card } {
  const fighter = definitions.find(({ cards }) => cards.some((card) => card.id === id))!;
  return { fighter, card: fighter.cards.find((card) => card.id === id)! };
}

/** The library's line for an event, with "you" and "the computer" for the players. */
export function logLine(event: TagTeamEvent, definitions: readonly Fighter[]): string {
  const line = describeEvent(event, { definitions }, { players: ['you', 'the computer'] });
  return line.charAt(0).toUpperCase() + line.slice(1);
}
