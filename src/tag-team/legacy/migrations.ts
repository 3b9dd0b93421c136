// Converts games, Positions and Fighters that an earlier release stored to the current format.
// A migration runs before validation, so it passes damaged values on for the schema to refuse.
import type { Migration, Stored } from '../../core/save.js';
import { isObject } from '../../core/schema.js';

function renameField(stored: Stored, from: string, to: string): Stored {
  const { [from]: value, ...others } = stored;
  return from in stored ? { ...others, [to]: value } : stored;
}

/** Format 2 added the rules version, and the number of Build steps, because a game can now begin at any round. */
const gameToFormat2: Migration = (stored) => ({
  rulesVersion: 1,
  builds: typeof stored.round === 'number' ? Math.max(0, stored.round - 1) : 0,
  ...stored,
});

/** Earlier formats did not record what counted in a move of a Health marker, so a stored move gets no `sources`. */
function withEmptySources(lastFight: unknown): unknown {
  if (!isObject(lastFight) || !Array.isArray(lastFight.events)) return lastFight;
  const events = lastFight.events.map((event: unknown) =>
    isObject(event) && event.type === 'marker-moved' ? { sources: [], ...event } : event,
  );
  return { ...lastFight, events };
}

/** Format 3 renamed two fields, and added `sources` to the event `marker-moved`. */
const gameToFormat3: Migration = (stored) => ({
  ...renameField(stored, 'corners', 'pieces'),
  decks: Array.isArray(stored.decks)
    ? stored.decks.map((decks: unknown) => (isObject(decks) ? renameField(decks, 'seenDeck', 'previousDeck') : decks))
    : stored.decks,
  lastFight: withEmptySources(stored.lastFight),
});

export const GAME_MIGRATIONS: readonly Migration[] = [gameToFormat2, gameToFormat3];

/** Format 2 added the rules version and the round's cards. */
const positionToFormat2: Migration = (stored) => ({ rulesVersion: 1, played: [[], []], ...stored });

/** Format 3 renamed one field, and added the Fight Decks that a Position has seen and the cards that left the game. */
const positionToFormat3: Migration = (stored) => ({
  removedTurns: [],
  seenDecks: [[], []],
  hasBuilt: false,
  removed: [[], []],
  ...renameField(stored, 'corners', 'pieces'),
});

export const POSITION_MIGRATIONS: readonly Migration[] = [positionToFormat2, positionToFormat3];

/** Formats 2 and 3 only added effects and optional fields, so an older Fighter just gets the new number. */
export const migrateFighter = (stored: unknown): unknown =>
  isObject(stored) && (stored.format === 1 || stored.format === 2) ? { ...stored, format: 3 } : stored;
