import { describeBoard, describeEvent } from 'tag-team-rules/tag-team';
import type { Fighter, TagTeamEvent } from 'tag-team-rules/tag-team';

const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** The name of a form, counter or token of these Fighters. A token's key may start with its owner, who is left out. */
export function pieceName(fighters: readonly Fighter[], key: string): string {
  const own = key.slice(key.indexOf('/') + 1);
  const pieces = fighters.flatMap((fighter) => describeBoard(fighter)).filter(({ id }) => !id.includes('/board/'));
  return pieces.find(({ id }) => id.endsWith(`/${own}`))?.name ?? capitalized(own);
}

const PLAYERS = ['you', 'the computer'] as const;

/** The library's line for an event, with "you" and "the computer" for the players. */
export function logLine(event: TagTeamEvent, definitions: readonly Fighter[]): string {
  // The library's line for this result would repeat the cause, which the `defeated` event has just given.
  if (event.type === 'game-ended' && event.result.reason === 'defeat-condition') {
    const { winner } = event.result;
    return winner === null ? 'The game ended in a draw.' : capitalized(`${PLAYERS[winner]} won.`);
  }
  return capitalized(describeEvent(event, { definitions }, { players: PLAYERS }));
}

/** How these events ended the game, cause first. It is empty if they did not. */
export const endingOf = (events: readonly TagTeamEvent[], definitions: readonly Fighter[]): string =>
  events
    .filter(({ type }) => ['knocked-out', 'defeated', 'game-ended'].includes(type))
    .map((event) => logLine(event, definitions))
    .join(' ');
