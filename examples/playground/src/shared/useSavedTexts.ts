import { useEffect, useMemo, useState } from 'react';
import { textStore, type Texts } from './textStore';

export interface SavedTexts {
  readonly texts: Texts;
  /** Whether storage has failed, so that some of the texts are only in memory. */
  readonly failed: boolean;
  /** Changes these texts and keeps the others. */
  readonly set: (changes: Texts) => void;
  readonly clear: () => void;
}

/** A form's texts, which survive a reload. It is `null` until they have been read. */
export function useSavedTexts(name: string): SavedTexts | null {
  const store = useMemo(() => textStore(name), [name]);
  const [texts, setTexts] = useState<Texts | null>(null);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    store.read().then(setTexts, () => {
      setTexts({});
      setFailed(true);
    });
  }, [store]);

  if (!texts) return null;
  return {
    texts,
    failed,
    set(changes) {
      setTexts((old) => ({ ...old, ...changes }));
      store.write(changes).catch(() => setFailed(true));
    },
    clear() {
      setTexts({});
      store.clear().catch(() => setFailed(true));
    },
  };
}
