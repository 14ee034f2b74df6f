// Runs the tables: passes the page's requests and sockets to Python, and gives Python its storage and its thinker.

import { startPython } from "./python.js";
import { openEntries } from "./storage.js";

const PROGRESS_STEP = 0.01;

/** @type {Promise<any>} */
let starting;
/** @type {any} */
let python;
/** @type {Map<number, any>} */
const lines = new Map();

/** @param {import("./python.js").Files} files */
async function start(files) {
  let told = 0;
  const opening = openEntries();
  python = await startPython(files, (fetched) => {
    if (fetched < 1 && fetched - told < PROGRESS_STEP) return;
    told = fetched;
    postMessage({ fetched });
  });
  const { entries, isForgetful } = await opening;
  // Python lends a function for one call only, unless it is copied.
  const listen = (/** @type {any} */ hear) => entries.listen(hear.copy());
  const pocket = python.pyimport("tablee.pocket.door").Pocket({ ...entries, listen }, thinker(files));
  postMessage({ isStarted: true, isForgetful });
  return pocket;
}

/** @param {import("./python.js").Files} files */
function thinker(files) {
  /** @type {Worker | null} */
  let worker = null;
  /** @type {(answer: Uint8Array | undefined) => void} */
  let settle = () => {};
  function stop() {
    worker?.terminate();
    worker = null;
    settle(undefined);
  }
  /** @param {any} parcel */
  function run(parcel) {
    worker ??= Object.assign(new Worker(`${files.home}${files.app}thinker.js`, { type: "module" }), {
      onmessage: (/** @type {MessageEvent} */ { data }) => (data ? settle(data) : stop()),
      onerror(/** @type {Event} */ event) {
        event.preventDefault();
        stop();
      },
    });
    worker.postMessage({ files, parcel: parcel.toJs() });
    return new Promise((resolve) => {
      settle = resolve;
    });
  }
  return { run, stop };
}

/** @type {Record<string, (pocket: any, message: any) => unknown>} */
const tasks = {
  async answer(pocket, { id, method, url, body, language, isPage }) {
    const bytes = body instanceof Blob ? await read(body, pocket.largest_body) : new TextEncoder().encode(body);
    const given = python.toPy(bytes);
    const answer = await pocket.answer(method, url, given, language, isPage);
    const [content, type, status] = answer.toJs();
    for (const proxy of [given, answer]) proxy.destroy();
    postMessage({ id, status, type, content });
  },
  async follow(pocket, { id, url, language }) {
    const line = pocket.line((/** @type {string} */ text) => postMessage({ id, text }));
    lines.set(id, line);
    await pocket.follow(line, url, language).catch(console.error);
    lines.delete(id);
    line.destroy();
    postMessage({ id, text: null });
  },
  hear: (_, { id, text }) => lines.get(id)?.hear(text),
  hangUp: (_, { id }) => lines.get(id)?.hang_up(),
};

/** Enough of it to know that it is too large. A file that has gone reads as empty. @param {Blob} file @param {number} largest */
const read = async (file, largest) =>
  new Uint8Array(await file.slice(0, largest + 1).arrayBuffer().catch(() => new ArrayBuffer(0)));

addEventListener("message", async ({ data }) => {
  try {
    if (data.do === "start") starting = start(data.files);
    const pocket = await starting;
    await tasks[data.do]?.(pocket, data);
  } catch (error) {
    console.error(error);
    postMessage({ failure: error instanceof Error && error.name === "Unreachable" ? "unreachable" : "failed" });
  }
});
