import { play, replay, startMatch, undo } from 'tag-team-rules';
import type { Engine, GameTypes, Played, PlayOptions, Refusal } from 'tag-team-rules';
import { saveSlot, type Save, type Unreadable } from './saveSlot';

interface Snapshot<Game extends GameTypes> {
  readonly save: Save<Game> | null;
  readonly unreadable: (Unreadable & { readonly key: string }) | null;
  readonly saveError: string | null;
}

/** A match of either game that is saved after every change. It lives outside React, so no action sees a stale match. */
export function createMatchStore<Game extends GameTypes>(engine: Engine<Game>, key: string) {
  const slot = saveSlot(engine, key);
  const listeners = new Set<() => void>();
  let snapshot: Snapshot<Game> = { save: null, unreadable: null, saveError: null };

  /** Play goes on in memory when storage fails. */
  function withStorage(use: () => void) {
    try {
      use();
      snapshot = { ...snapshot, unreadable: slot.findUnreadable(), saveError: null };
    } catch {
      snapshot = {
        ...snapshot,
        saveError: 'This browser’s storage is full or blocked, so a reload will lose this game.',
      };
    }
    for (const listener of listeners) listener();
  }

  function load() {
    withStorage(() => (snapshot = { ...snapshot, save: slot.read() }));
  }

  function keep(save: Save<Game> | null) {
    snapshot = { ...snapshot, save };
    withStorage(() => slot.write(save));
  }

  const actions = {
    /** Starts a game. Throws a `RulesError` on a bad setup. */
    start(setup: Game['setup'], extra?: unknown): void {
      keep({ match: startMatch(engine, setup), extra });
    },
    /** Replaces the game with an exported record, or says why it cannot. */
    open(recordText: string, extra?: unknown): Refusal | undefined {
      const replayed = replay(engine, recordText);
      if (!replayed.ok) return replayed.error;
      keep({ match: replayed.match, extra });
      return undefined;
    },
    /** Plays an action on the latest match. */
    send(action: Game['action'], options?: PlayOptions<Game['viewer']>): Played<Game> {
      const { save } = snapshot;
      if (!save) return { ok: false, error: { code: 'invalid-action', message: 'No game is in progress.' } };
      const played = play(engine, save.match, action, options);
      if (played.ok) keep({ ...save, match: played.match });
      return played;
    },
    /** Takes back the last actions. */
    undo(count = 1): void {
      const { save } = snapshot;
      if (save) keep({ ...save, match: undo(engine, save.match, count) });
    },
    /** Replaces the app's own JSON. */
    setExtra(extra: unknown): void {
      if (snapshot.save) keep({ ...snapshot.save, extra });
    },
    /** Forgets the game. */
    clear(): void {
      keep(null);
    },
    /** Deletes the unreadable save that is being shown. */
    discardUnreadable(): void {
      const { unreadable, save } = snapshot;
      withStorage(() => {
        if (unreadable) localStorage.removeItem(unreadable.key);
        // Deleting it may have freed enough room to save.
        slot.write(save);
      });
    },
  };

  load();
  return {
    actions,
    getSnapshot: () => snapshot,
    subscribe(listener: () => void) {
      // Follow another tab, or the next move here would overwrite the moves made there.
      const follow = (event: StorageEvent) => event.key === key && load();
      listeners.add(listener);
      addEventListener('storage', follow);
      return () => {
        listeners.delete(listener);
        removeEventListener('storage', follow);
      };
    },
  };
}
