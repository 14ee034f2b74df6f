// Calls to our own server, and the notice that says when one is refused.

const NOTICE_MS = 6000;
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
 * @returns {Promise<any>}
 */
export async function call(url, body) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const post = { method: "POST", ...(body instanceof File ? { body } : json) };
  let response;
  let answer;
  try {
    response = await fetch(url, body ? post : {});
    answer = await response.json();
  } catch {
    throw new Refusal("offline", document.body.dataset.offline ?? "");
  }
  if (!response.ok) throw new Refusal(answer.code, answer.message);
  return answer;
}

/** Open a table and go to it. @param {string} url @param {object} body */
export async function goToNewTable(url, body) {
  try {
    location.assign((await call(url, body)).url);
  } catch (error) {
    report(error);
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
