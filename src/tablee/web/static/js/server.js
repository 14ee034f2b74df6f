// Calls to our own server, and the notice that says when one is refused.

const NOTICE_MS = 6000;
const PATIENCE_MS = 60000;
let noticeTimer = 0;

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
    throw new Refusal("offline", document.body.dataset.offline ?? "");
  }
  if (!response.ok) throw new Refusal(answer.code, answer.message);
  return answer;
}

/**
 * Send, and go where the answer says. False if it was refused.
 * @param {string} url @param {object} body @param {string} [fragment]
 */
export async function goTo(url, body, fragment = "") {
  try {
    location.assign((await call(url, body)).url + fragment);
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

/** @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  notify(error.message);
}

/** @param {string} message */
export function notify(message) {
  const notice = byId("notice");
  // An open dialog covers all else, so the notice goes inside it.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.textContent = message;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.hidden = true;
  }, NOTICE_MS);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}
