import { replay, type Engine, type GameTypes, type Match } from 'tag-team-rules';

/** A game in progress. */
export interface Save<Game extends GameTypes> {
  readonly match: Match<Game>;
  /** The app's own JSON, such as the difficulty. It comes from storage, so check it before use. */
  readonly extra: unknown;
}

/** A stored text that could not be made into a game. */
export interface Unreadable {
  readonly text: string;
  readonly reason: string;
}

const asidePrefix = (key: string) => `${key}:unreadable:`;

/**
 * One game's place in localStorage, holding `{ record, extra }`. A text that cannot be read moves to a key of its own
 * before anything takes its place. Every method throws if storage is blocked or full.
 */
export function saveSlot<Game extends GameTypes>(engine: Engine<Game>, key: string) {
  const asideKeys = () =>
    Object.keys(localStorage)
      .filter((name) => name.startsWith(asidePrefix(key)))
      .sort();
  /** The last text known to be a valid save. Remembering it avoids a replay before each write. */
  let readable: string | null = null;

  function parse(text: string): Save<Game> | Unreadable {
    let stored: { record?: unknown; extra?: unknown } | null;
    try {
      stored = JSON.parse(text) as typeof stored;
    } catch {
      return { text, reason: 'It is cut short, or is not JSON.' };
    }
    const replayed = replay(engine, stored?.record);
    if (!replayed.ok) return { text, reason: replayed.error.message };
    return { match: replayed.match, extra: stored?.extra };
  }

  /** The key and content of the first text that cannot be read. */
  function findUnreadable(): (Unreadable & { key: string }) | null {
    const text = localStorage.getItem(key);
    const parsed = text === null || text === readable ? null : parse(text);
    if (parsed && 'reason' in parsed) return { ...parsed, key };
    const [aside] = asideKeys();
    if (aside === undefined) return null;
    const kept = localStorage.getItem(aside)!;
    const again = parse(kept);
    return { key: aside, text: kept, reason: 'reason' in again ? again.reason : 'It was set aside after an error.' };
  }

  return {
    findUnreadable,
    read(): Save<Game> | null {
      const text = localStorage.getItem(key);
      const parsed = text === null ? null : parse(text);
      if (!parsed || 'reason' in parsed) return null;
      readable = text;
      return parsed;
    },
    write(save: Save<Game> | null): void {
      const old = localStorage.getItem(key);
      if (old !== null && old !== readable && 'reason' in parse(old)) setAside(key);
      if (!save) return localStorage.removeItem(key);
      const text = JSON.stringify({ record: save.match.record, extra: save.extra });
      localStorage.setItem(key, text);
      readable = text;
    },
  };
}

/** Moves a save out of the way, to be offered for download. If there is no room for it, it throws and moves nothing. */
export function setAside(key: string): void {
  const text = localStorage.getItem(key);
  if (text === null) return;
  let number = 1;
  while (localStorage.getItem(asidePrefix(key) + number) !== null) number++;
  localStorage.setItem(asidePrefix(key) + number, text);
  localStorage.removeItem(key);
}
