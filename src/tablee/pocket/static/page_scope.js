// A page's scripts are the server's own, built with these in the place of the browser's globals (see scripts/site/bundle.mjs).
// So their requests go to Python, and all that they have started ends with the page, as it would on a real visit.

import { ask, connect } from "./engine.js";
import { chosenLanguage } from "./language.js";
import { fileAt } from "./site.js";
import { askToKeepGames } from "./offline.js";
import { waitingFor } from "./status.js";

/**
 * @typedef {object} Door
 * @property {(address: string | URL, how: "push" | "replace") => void} go
 * @property {(address: string | URL) => URL} rewrite
 */

export class PageScope {
  #ending = new AbortController();

  /** @param {URL} url @param {Door} door */
  constructor(url, door) {
    const { signal } = this.#ending;
    /** @param {() => void} end */
    const atTheEnd = (end) => signal.addEventListener("abort", end);
    /** @template {unknown[]} A @param {(...given: A) => void} call @returns {(...given: A) => void} */
    const whileItLasts = (call) => (...given) => void (signal.aborted || call(...given));
    /** @param {EventTarget} target */
    const listenerOf = (target) => /** @type {EventTarget["addEventListener"]} */ (type, listener, options) =>
      target.addEventListener(type, listener, { ...(options === true ? { capture: true } : options || {}), signal });

    this.url = new URL(url);
    this.location = Object.assign(this.url, {
      assign: whileItLasts((/** @type {string | URL} */ address) => door.go(address, "push")),
      replace: whileItLasts((/** @type {string | URL} */ address) => door.go(address, "replace")),
      reload: whileItLasts(() => door.go(this.url.href, "replace")),
    });
    this.history = {
      state: null,
      replaceState: whileItLasts((/** @type {unknown} */ _, /** @type {string} */ __, /** @type {string} */ address) => {
        this.url.href = door.rewrite(address).href;
      }),
    };
    this.onWindow = listenerOf(window);
    this.onDocument = listenerOf(document);

    /** @param {() => void} call @param {number} [ms] */
    this.setTimeout = (call, ms) => setTimeout(whileItLasts(call), ms);
    /** @param {FrameRequestCallback} call */
    this.requestAnimationFrame = (call) => requestAnimationFrame(whileItLasts(call));
    /** @param {() => void} call @param {number} ms */
    this.setInterval = (call, ms) => {
      const timer = setInterval(call, ms);
      atTheEnd(() => clearInterval(timer));
      return timer;
    };
    this.ResizeObserver = class extends ResizeObserver {
      /** @param {ResizeObserverCallback} call */
      constructor(call) {
        super(call);
        atTheEnd(() => this.disconnect());
      }
    };
    this.AudioContext = class extends (window.AudioContext ?? Object) {
      constructor() {
        super();
        atTheEnd(() => this.close());
      }
    };

    /** @param {string} address @param {{method?: string, body?: string | File}} [request] */
    this.fetch = async (address, { method = "GET", body = "" } = {}) => {
      if (address.startsWith("/static/")) return fetch(fileAt(address));
      const asking = ask(method, address, body, false);
      // What the table asks for, such as a hint, has its own sign of being on its way.
      const { status, content } = await (method === "GET" || address.startsWith("/t/") ? asking : waitingFor(asking));
      if (status === 201) askToKeepGames();
      if (signal.aborted) await new Promise(() => {});
      const text = typeof content === "string" ? content : new TextDecoder().decode(content);
      return { status, ok: status < 400, json: async () => JSON.parse(text) };
    };
    this.WebSocket = class extends EventTarget {
      static OPEN = 1;
      readyState = 1;

      /** @param {string} address */
      constructor(address) {
        super();
        const line = connect(address, (data) => {
          if (data === null) this.readyState = 3;
          this.dispatchEvent(data === null ? new Event("close") : new MessageEvent("message", { data }));
        });
        this.send = line.send;
        this.close = () => {
          this.readyState = 3;
          line.close();
        };
        atTheEnd(this.close);
      }
    };
  }

  get cookie() {
    return `tablee_language=${chosenLanguage()}`;
  }

  end() {
    window.dispatchEvent(new Event("pagehide"));
    this.#ending.abort();
  }
}
