import { useState } from 'react';
import { parseFighter, type Fighter, type FighterId } from 'tag-team-rules/tag-team';
import { isBuiltIn } from '../roster';

// A key for each Fighter, so that neither another tab's nor an unreadable one is ever written over.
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

  const add = (fighter: Fighter) => put(fighter.id, fighter);
  const isNew = ({ id }: Fighter) => !isBuiltIn(id) && !fighters.some((other) => other.id === id);
  return {
    fighters,
    unsaved,
    /** Adds a Fighter, or replaces the one with its id. */
    add,
    /** Adds those that are not in the roster yet. */
    adopt: (found: readonly Fighter[]) => found.filter(isNew).forEach(add),
    remove: (id: FighterId) => put(id, null),
  };
}
