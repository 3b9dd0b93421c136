import { useState } from 'react';
import { parseFighter, type Fighter, type FighterId } from 'tag-team-rules/tag-team';
import { isBuiltIn } from '../roster';

// A key for each Fighter, so that saving one leaves the others alone, even those that another tab has added.
const PREFIX = 'playground/homebrew/';

function readAll(): Fighter[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const parsed = keys.sort().map((key) => parseFighter(localStorage.getItem(key)));
    return parsed.flatMap((each) => (each.ok && !isBuiltIn(each.fighter.id) ? [each.fighter] : []));
  } catch {
    return [];
  }
}

function storedText(id: FighterId): string | null {
  try {
    return localStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

/** What {@link useHomebrew} returns. */
export type HomebrewShelf = ReturnType<typeof useHomebrew>;

/** The user's own Fighters, which outlast a reload. If storage fails, they last until then and `unsaved` is set. */
export function useHomebrew() {
  const [fighters, setFighters] = useState(readAll);
  const [unsaved, setUnsaved] = useState(false);

  function put(id: FighterId, fighter: Fighter | null) {
    setFighters((all) => [...all.filter((other) => other.id !== id), ...(fighter ? [fighter] : [])]);
    try {
      if (fighter) localStorage.setItem(PREFIX + id, JSON.stringify(fighter));
      else localStorage.removeItem(PREFIX + id);
    } catch {
      setUnsaved(true);
    }
  }

  /** The name of the Fighter who has this id. Storage comes first, since another tab may have written to it. */
  function ownerOf(id: FighterId): string | undefined {
    const text = storedText(id);
    if (text === null) return fighters.find((other) => other.id === id)?.name;
    const parsed = parseFighter(text);
    return parsed.ok ? parsed.fighter.name : 'a saved Fighter that cannot be read';
  }

  const add = (fighter: Fighter) => put(fighter.id, fighter);
  const isTaken = (id: FighterId) => isBuiltIn(id) || ownerOf(id) !== undefined;
  return {
    fighters,
    unsaved,
    ownerOf,
    isTaken,
    /** Adds a Fighter, or replaces the one with its id. */
    add,
    /** Adds those that are not in the roster yet. */
    adopt: (found: readonly Fighter[]) => found.filter(({ id }) => !isTaken(id)).forEach(add),
    remove: (id: FighterId) => put(id, null),
  };
}
