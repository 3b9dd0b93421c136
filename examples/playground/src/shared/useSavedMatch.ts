import { createContext, use, useMemo, useSyncExternalStore } from 'react';
import type { Engine, GameTypes } from 'tag-team-rules';
import { createMatchStore } from './matchStore';

/** The storage keys that a page has opened, so that the error boundary can set aside a save that crashes it. */
export const OpenedKeys = createContext(new Set<string>());

/** What {@link useSavedMatch} returns. */
export type SavedMatch<Game extends GameTypes> = ReturnType<typeof useSavedMatch<Game>>;

/** A match that survives a reload. Call it once for a key and pass the result down; its functions never change. */
export function useSavedMatch<Game extends GameTypes>(engine: Engine<Game>, storageKey: string) {
  // Not in an effect, which a crash in the first render would skip.
  use(OpenedKeys).add(storageKey);
  const store = useMemo(() => createMatchStore(engine, storageKey), [engine, storageKey]);
  const snapshot = useSyncExternalStore(store.subscribe, store.getSnapshot);
  return useMemo(() => {
    const { save, unreadable, saveError } = snapshot;
    return { match: save?.match ?? null, extra: save?.extra, unreadable, saveError, ...store.actions };
  }, [store, snapshot]);
}
