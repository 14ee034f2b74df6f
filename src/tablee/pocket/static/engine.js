// The page's end of the worker in which Python runs the tables.

import { language } from "./language.js";
import { home, site } from "./site.js";
import { fail, showProgress, warnOfForgetting } from "./status.js";

/** @typedef {{status: number, type: string, content: string | Uint8Array<ArrayBuffer>}} Answer */

const worker = new Worker(`${home}${site.app}worker.js`, { type: "module" });
/** Who waits for each answer, or listens on each line. @type {Map<number, (message: any) => void>} */
const listeners = new Map();
let count = 0;
let noteStart = () => {};

export const whenStarted = {
  isDone: false,
  promise: new Promise((resolve) => {
    noteStart = () => resolve(undefined);
  }),
};

/**
 * @param {string} method @param {string} url @param {string | File} body @param {boolean} isPage
 * @returns {Promise<Answer>}
 */
export function ask(method, url, body, isPage) {
  const id = ++count;
  worker.postMessage({ do: "answer", id, method, url, body, language: language(), isPage });
  return new Promise((resolve) =>
    listeners.set(id, (answer) => {
      listeners.delete(id);
      resolve(answer);
    }),
  );
}

/** @param {string} url @param {(text: string | null) => void} hear with null when Python hangs up */
export function connect(url, hear) {
  const id = ++count;
  listeners.set(id, ({ text }) => hear(text));
  worker.postMessage({ do: "follow", id, url, language: language() });
  return {
    send: (/** @type {string} */ text) => worker.postMessage({ do: "hear", id, text }),
    close: () => listeners.delete(id) && worker.postMessage({ do: "hangUp", id }),
  };
}

worker.addEventListener("message", ({ data }) => {
  if (data.id) return listeners.get(data.id)?.(data);
  if (data.failure) return fail(data.failure);
  if (data.isForgetful) warnOfForgetting();
  showProgress(data.fetched ?? null);
  if (!data.isStarted) return;
  whenStarted.isDone = true;
  noteStart();
});
worker.addEventListener("error", (event) => fail(event.message ? "failed" : "unreachable"));
worker.postMessage({ do: "start", files: { home, app: site.app, runtime: site.runtime, packs: site.packs } });
