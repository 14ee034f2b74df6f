// The shell's own words: how far the start has got, that it has failed, or that nothing will be kept.

import { front } from "./language.js";

const LONG_WAIT_MS = 800; // as for the plan of a new track

const bar = Object.assign(document.createElement("progress"), { id: "progress" });
const line = Object.assign(document.createElement("p"), { id: "starting", role: "status", hidden: true });
const failure = Object.assign(document.createElement("section"), { id: "failure", role: "alert", hidden: true });
/** The share that is downloaded, and null once Python runs. @type {number | null} */
let fetched = 0;
let waiting = 0;
let isWaitLong = false;
let isForgetful = false;

/** After each change of page. */
export function showStatus() {
  document.body.append(bar, line, failure);
  showProgress(fetched);
  if (isForgetful) warnOfForgetting();
}

/** @param {number | null} share */
export function showProgress(share) {
  fetched = share;
  const words = front()[(share ?? 1) === 1 ? "starting" : "downloading"] ?? "";
  bar.hidden = (share === null && !isWaitLong) || !failure.hidden;
  line.hidden = bar.hidden || !waiting;
  if (share === null || share === 1) bar.removeAttribute("value");
  else bar.value = share;
  bar.ariaLabel = words;
  if (line.textContent !== words) line.textContent = words;
}

/** The words are shown only to someone who is kept waiting. @template T @param {Promise<T>} answer */
export async function waitingFor(answer) {
  waiting++;
  showProgress(fetched);
  const timer = setTimeout(() => {
    isWaitLong = true;
    showProgress(fetched);
  }, LONG_WAIT_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    waiting--;
    isWaitLong &&= waiting > 0;
    showProgress(fetched);
  }
}

/** What was under way goes no further. @param {"unreachable" | "failed"} why @returns {Promise<never>} */
export function fail(why) {
  failure.replaceChildren(front()[why] ?? "", button("button primary", front().again, () => location.reload()));
  failure.hidden = false;
  showProgress(fetched);
  return new Promise(() => {});
}

export function warnOfForgetting() {
  isForgetful = true;
  if (document.getElementById("forgetful")) return;
  const warning = Object.assign(document.createElement("p"), { id: "forgetful", className: "warning", role: "alert" });
  const close = Object.assign(button("quiet", "×", () => warning.remove()), { ariaLabel: front().close });
  warning.append(front().forgetful ?? "", close);
  (document.getElementById("dock") ?? document.querySelector("main"))?.prepend(warning);
}

/** @param {string} className @param {string | undefined} textContent @param {() => void} onclick */
const button = (className, textContent, onclick) =>
  Object.assign(document.createElement("button"), { className, textContent, onclick });
