// The coach's hint: the best plans in a list. The one that is chosen is laid out on the board.

import { keepDraft } from "./drafts.js";
import { unpin } from "./pins.js";
import { pinPlans } from "./plans.js";
import { address, isBehind, onDrawn, redraw, shown } from "./scenes.js";
import { byId, call, report } from "./server.js";
import { onTouch } from "./touches.js";
import { announce, wordsOf } from "./voice.js";

/** @typedef {import("./plans.js").Plan & {figure: string}} Hint */

const advice = byId("advice");
/** @type {Hint[]} */
let hints = [];
let hintedPosition = -1;
let chosen = 0;
/** The player's half-made choice, while the hint's focus stands in its place. @type {string | null} */
let ownFocus = null;

async function ask() {
  if (isBehind()) return;
  const { seq, position } = shown;
  hintedPosition = position;
  advice.hidden = false;
  advice.dataset.thinking = "";
  announce(wordsOf(byId("thinking")));
  try {
    const answer = await call(`${address}/hint`, { seq });
    if (hintedPosition !== position || hints.length) return;
    hints = answer.hints;
    delete advice.dataset.thinking;
    byId("thought").textContent = answer.heading;
    byId("hints").replaceChildren(...hints.map(line));
    announce([answer.heading, ...hints.map((hint) => `${hint.label}, ${hint.figure}.`)].join(" "));
    choose("0");
  } catch (error) {
    clear();
    report(error);
  }
}

/** @param {Hint} hint @param {number} rank */
function line(hint, rank) {
  const item = document.createElement("li");
  const button = item.appendChild(document.createElement("button"));
  button.dataset.hinted = String(rank);
  button.appendChild(document.createElement("span")).textContent = hint.label;
  button.appendChild(document.createElement("b")).textContent = hint.figure;
  return item;
}

/** Once the player has touched the board, the focus is theirs again. */
const isLent = () => ownFocus !== null && shown.focus === hints[chosen]?.focus;

/** @param {string} rank */
function choose(rank) {
  if (!isLent()) ownFocus = shown.focus;
  chosen = Number(rank);
  shown.focus = hints[chosen]?.focus ?? "";
  byId("hinted").textContent = hints[chosen]?.label ?? "";
  for (const [index, button] of advice.querySelectorAll("[data-hinted]").entries()) {
    button.setAttribute("aria-pressed", String(index === chosen));
  }
  redraw();
}

function mark() {
  pinPlans(hints, chosen, (rank) => ({ kind: "hint", text: String(rank + 1) }));
}

function close() {
  if (isLent() && ownFocus !== shown.focus) {
    shown.focus = ownFocus ?? "";
    keepDraft();
    redraw();
  }
  clear();
}

function clear() {
  hints = [];
  hintedPosition = -1;
  ownFocus = null;
  advice.hidden = true;
  byId("hints").replaceChildren();
  unpin("hint");
}

onTouch({ hint: () => (advice.hidden ? ask() : close()), hinted: choose, unhint: close });
onDrawn((frame) => (frame.position === hintedPosition && frame.playing ? mark() : clear()));
window.addEventListener("pagehide", close);

// Before the table hears of it: Escape closes the hint, and leaves the choice under it alone.
document.addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || advice.hidden || document.querySelector("dialog[open]")) return;
    event.stopPropagation();
    close();
  },
  true,
);
