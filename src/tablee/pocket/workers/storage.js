// Texts by key, in IndexedDB, for pocket/store.py. Where the browser refuses that, they are held in memory.

/**
 * @typedef {[first: string, last: string]} Span
 * @typedef {{has: string[], lacks: string[], put: [string, string][], remove: Span[]}} Edit
 * @typedef {{read: (spans: Span[]) => Promise<[string, string][]>, write: (edit: Edit) => Promise<boolean>}} Place
 */

const [DATABASE, FORMAT, ENTRIES] = ["tablee", 1, "entries"];

export async function openEntries() {
  const isForgetful = await database().then(
    () => false,
    () => true,
  );
  const place = isForgetful ? inMemory() : onDisk;
  const tabs = isForgetful ? null : new BroadcastChannel(DATABASE);
  /** @param {string} name @param {Promise<unknown>} work */
  const outcome = (name, work) =>
    work.then(
      (result) => JSON.stringify({ [name]: result }),
      (error) => JSON.stringify({ failure: error?.name ?? "AbortError" }),
    );
  const entries = {
    read: (/** @type {string} */ spans) => outcome("found", place.read(JSON.parse(spans))),
    write: (/** @type {string} */ edit) => outcome("written", place.write(JSON.parse(edit))),
    tell: (/** @type {string} */ news) => tabs?.postMessage(news),
    listen: (/** @type {(news: string) => void} */ hear) => tabs?.addEventListener("message", ({ data }) => hear(data)),
  };
  return { entries, isForgetful };
}

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

function database() {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
  return connection;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const open = async () => (await database()).transaction(ENTRIES, mode, { durability: "strict" });
  // Safari drops the connection of a page that has slept.
  const transaction = await open().catch(() => {
    connection = null;
    return open();
  });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return { transaction, store: transaction.objectStore(ENTRIES), ended };
}

/** @type {Place} */
const onDisk = {
  async read(spans) {
    const { store, ended } = await begin("readonly");
    const ranges = spans.map(([first, last]) => IDBKeyRange.bound(first, last));
    const asked = ranges.map((range) => ({ keys: store.getAllKeys(range), texts: store.getAll(range) }));
    await ended;
    return asked.flatMap(({ keys, texts }) =>
      keys.result.map((key, index) => /** @type {[string, string]} */ ([key, texts.result[index]])),
    );
  },
  async write({ has, lacks, put, remove }) {
    const { transaction, store, ended } = await begin("readwrite");
    const counts = [...has, ...lacks].map((key) => store.count(key));
    let isWritten = false;
    // Requests are answered in order, so this one comes when all the counts have.
    store.count("").onsuccess = () => {
      isWritten = counts.every((count, index) => count.result === Number(index < has.length));
      for (const [key, text] of isWritten ? put : []) store.put(text, key);
      for (const [first, last] of isWritten ? remove : []) store.delete(IDBKeyRange.bound(first, last));
      transaction.commit();
    };
    await ended;
    return isWritten;
  },
};

/** @returns {Place} */
function inMemory() {
  /** @type {Map<string, string>} */
  const texts = new Map();
  /** @param {Span} span */
  const within = ([first, last]) => [...texts].filter(([key]) => first <= key && key <= last).sort();
  return {
    read: async (spans) => spans.flatMap(within),
    async write({ has, lacks, put, remove }) {
      if (!has.every((key) => texts.has(key)) || lacks.some((key) => texts.has(key))) return false;
      for (const [key, text] of put) texts.set(key, text);
      for (const [key] of remove.flatMap(within)) texts.delete(key);
      return true;
    },
  };
}
