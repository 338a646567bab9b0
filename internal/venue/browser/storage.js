// Keeps text under keys in IndexedDB, for the Go in this folder. Each request is one transaction.

/**
 * @typedef {{op: "revision" | "lock" | "unlock" | "erase"}
 *   | {op: "get", keys: string[]}
 *   | {op: "list", prefix: string}
 *   | {op: "commit", revision: number, removePrefixes: string[], remove: string[], put: Record<string, string>}} StorageRequest
 */

/** @type {(request: StorageRequest) => Promise<unknown>} */
// eslint-disable-next-line no-var -- only var makes a property of the window, where Go looks for it
var diceboutStorage = (() => {
  const NAME = "dicebout-events";
  const VALUES = "values";
  const REVISION = "revision";

  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;
  /** @type {(() => unknown) | undefined} Set while this page has the writer's lock. */
  let release;

  /** @returns {Promise<IDBDatabase>} */
  const connect = () => new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(VALUES);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const db = opening.result;
      db.onclose = db.onversionchange = () => {
        db.close();
        connection = undefined;
      };
      resolve(db);
    };
  });

  /**
   * Runs a transaction, and gives its answer only once all of it has been stored.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(values: IDBObjectStore) => () => T} begin Makes the requests, and says how to read the answer.
   * @returns {Promise<T>}
   */
  async function transact(mode, begin) {
    try {
      const db = await (connection ??= connect());
      const transaction = db.transaction(VALUES, mode, { durability: "strict" });
      const answer = begin(transaction.objectStore(VALUES));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(answer());
        transaction.onabort = () => reject(transaction.error ?? new DOMException("the browser gave up", "AbortError"));
      });
    } catch (error) {
      // Safari drops connections without a word, so the next request makes a new one.
      connection?.then((db) => db.close(), () => {});
      connection = undefined;
      throw error;
    }
  }

  const startingWith = (/** @type {string} */ prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

  /**
   * Makes some changes and raises the revision, unless `change` declines.
   * @param {(values: IDBObjectStore, revision: number) => boolean} change
   */
  const write = (change) => transact("readwrite", (values) => {
    let changed = false;
    const reading = values.get(REVISION);
    reading.onsuccess = () => {
      const revision = reading.result ?? 0;
      changed = change(values, revision);
      if (changed) values.put(revision + 1, REVISION);
    };
    return () => changed;
  });

  /** @returns {Promise<boolean>} */
  const lock = () => new Promise((resolve) => {
    if (release) return resolve(false);
    // Without Web Locks, the revision alone keeps one window from overwriting another's change.
    const holdInThisPage = () => {
      release = () => {};
      resolve(true);
    };
    if (!("locks" in navigator)) return holdInThisPage();
    /** @type {() => void} */
    let letGo = () => {};
    const held = new Promise((done) => { letGo = () => done(null); });
    // eslint-disable-next-line tscompat/tscompat -- looked for above
    const request = navigator.locks.request(NAME, { ifAvailable: true }, (granted) => {
      if (granted) release = () => { letGo(); return request; };
      resolve(granted !== null);
      return granted && held;
    });
    request.catch(holdInThisPage);
  });

  return async (request) => {
    switch (request.op) {
      case "revision":
        return transact("readonly", (values) => {
          const reading = values.get(REVISION);
          return () => reading.result ?? 0;
        });
      case "get":
        return transact("readonly", (values) => {
          const readings = request.keys.map((key) => values.get(key));
          return () => readings.map((reading) => reading.result ?? "");
        });
      case "list":
        return transact("readonly", (values) => {
          const keys = values.getAllKeys(startingWith(request.prefix));
          const texts = values.getAll(startingWith(request.prefix));
          return () => Object.fromEntries(keys.result.map((key, i) => [key, texts.result[i]]));
        });
      case "commit":
        return write((values, revision) => {
          if (revision !== request.revision) return false;
          for (const prefix of request.removePrefixes) values.delete(startingWith(prefix));
          for (const key of request.remove) values.delete(key);
          for (const [key, text] of Object.entries(request.put)) values.put(text, key);
          return true;
        });
      case "erase":
        return write((values) => Boolean(values.clear()));
      case "lock":
        return lock();
      case "unlock":
        // Waiting until the lock is free lets the next request take it.
        await release?.();
        release = undefined;
        return true;
    }
  };
})();
