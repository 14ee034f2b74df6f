// Calls to our own server, and the notice that says when one is refused.

const SHORTEST_NOTICE_MS = 6000;
const READING_MS_A_LETTER = 80;
const PATIENCE_MS = 60000;
// Nothing tells a page that its visitor has stopped the next one from loading.
const LEAVING_MS = 10000;
const notice = byId("notice");
const noticeHome = document.getElementById("dock") ?? notice.parentElement;
let noticeTimer = 0;
let leavingTimer = 0;
let isLeaving = false;
/** Where the last request of `goTo` led, so that asking again makes no second table. */
let last = { request: "", url: "" };
/** @type {Element | null} the control that was last used */
let touched = null;

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * GET, or POST if there is a body: a file as it is, anything else as JSON.
 * @param {string} url
 * @param {object} [body]
 * @param {number} [patience] in milliseconds: a request over a connection that has died would never end
 * @returns {Promise<any>}
 */
export async function call(url, body, patience = PATIENCE_MS) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const post = { method: "POST", ...(body instanceof File ? { body } : json) };
  let response;
  let answer;
  try {
    response = await fetch(url, { ...(body ? post : {}), signal: AbortSignal.timeout(patience) });
    answer = await response.json();
  } catch {
    // A proxy answers for a server that it cannot reach, with 502 to 504.
    const code = response?.status === 500 ? "failed" : "offline";
    throw new Refusal(code, document.body.dataset[code] ?? "");
  }
  if (!response.ok) throw new Refusal(answer.code, answer.message);
  return answer;
}

/**
 * Send, and go where the answer says. False if it was refused, or if the page is on its way already.
 * @param {string} url @param {object} body @param {string} [fragment]
 */
export async function goTo(url, body, fragment = "") {
  if (isLeaving) return false;
  isLeaving = true;
  touched?.setAttribute("aria-busy", "true");
  const request = JSON.stringify([url, body instanceof File ? [body.name, body.size, body.lastModified] : body]);
  try {
    if (request !== last.request) last = { request, url: (await call(url, body)).url };
  } catch (error) {
    stay();
    report(error);
    return false;
  }
  leavingTimer = setTimeout(stay, LEAVING_MS);
  location.assign(last.url + fragment);
  return true;
}

function stay() {
  isLeaving = false;
  clearTimeout(leavingTimer);
  for (const control of document.querySelectorAll(":is(a, button, label)[aria-busy]")) {
    control.removeAttribute("aria-busy");
  }
}

/** @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  tell(error.message);
}

/** As `notify`, and brought into sight. @param {string} message */
export function tell(message) {
  notify(message);
  if (notice.closest("[data-notices]")) notice.scrollIntoView({ block: "nearest" });
}

/**
 * An open dialog covers all else, so the notice goes inside it. On a long page it goes in the `data-notices` round the
 * control that was used. There it covers nothing and stays, since its going would move what is below.
 * @param {string} message
 */
export function notify(message) {
  const place = document.querySelector("dialog[open]") ?? touched?.closest("[data-notices]") ?? noticeHome;
  if (notice.parentElement !== place) place?.append(notice);
  notice.textContent = message;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  if (notice.closest("[data-notices]")) return;
  noticeTimer = setTimeout(dismissNotice, Math.max(SHORTEST_NOTICE_MS, message.length * READING_MS_A_LETTER));
}

export function dismissNotice() {
  notice.hidden = true;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {MouseEvent} event */
function noteTouch(event) {
  touched = event.target instanceof Element ? event.target.closest("a, button, label") : null;
  const isElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!touched?.matches(".page a") || isElsewhere) return;
  touched.setAttribute("aria-busy", "true");
  const link = touched;
  setTimeout(() => link.removeAttribute("aria-busy"), LEAVING_MS);
}

document.addEventListener("click", noteTouch, true);
document.addEventListener("close", () => notice.closest("dialog:not([open])") && noticeHome?.append(notice), true);
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  last = { request: "", url: "" };
  stay();
});
