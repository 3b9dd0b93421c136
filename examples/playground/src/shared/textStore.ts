export type Texts = Readonly<Record<string, string>>;

const STORE = 'texts';

function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Named texts in IndexedDB, since a card database is several times what localStorage holds. Every method rejects if
 * storage is blocked or full.
 */
export function textStore(name: string) {
  let database: Promise<IDBDatabase> | undefined;

  async function open(mode: IDBTransactionMode) {
    if (!database) {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      database = done(request);
    }
    return (await database).transaction(STORE, mode).objectStore(STORE);
  }

  async function change(edit: (store: IDBObjectStore) => void): Promise<void> {
    const store = await open('readwrite');
    const { transaction } = store;
    edit(store);
    // Commit immediately, or a reload could abort the transaction.
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
    });
  }

  return {
    async read(): Promise<Texts> {
      const store = await open('readonly');
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done<unknown[]>(store.getAll())]);
      return Object.fromEntries(keys.map((key, i) => [key as string, String(values[i])]));
    },
    write: (texts: Texts) => change((store) => Object.entries(texts).forEach(([key, text]) => store.put(text, key))),
    clear: () => change((store) => store.clear()),
  };
}
