// The coach's hint: the best moves in a list, each marked on the board with its chance of winning.

import { pin, unpin } from "./pins.js";
import { address, isBehind, onDrawn, redraw, shown } from "./scenes.js";
import { byId, call, report } from "./server.js";
import { onTouch } from "./touches.js";
import { announce, wordsOf } from "./voice.js";

/** @typedef {{plan: string[], label: string, chance: string, focus: string}} Hint */

const LABEL_WIDTH = 60;

const advice = byId("advice");
/** @type {Hint[]} */
let hints = [];
let hintedSeq = -1;

async function ask() {
  if (isBehind()) return;
  clear();
  const seq = shown.seq;
  hintedSeq = seq;
  advice.hidden = false;
  advice.dataset.thinking = "";
  announce(wordsOf(byId("thinking")));
  try {
    const answer = await call(`${address}/hint`, { seq });
    if (hintedSeq !== seq) return;
    hints = answer.hints;
    delete advice.dataset.thinking;
    byId("hints").replaceChildren(...hints.map(line));
    announce([wordsOf(byId("thought")), ...hints.map((hint) => `${hint.label}, ${hint.chance}.`)].join(" "));
    lookAt("0");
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
  button.appendChild(document.createElement("b")).textContent = hint.chance;
  return item;
}

/** @param {string} rank */
function lookAt(rank) {
  shown.focus = hints[Number(rank)]?.focus ?? "";
  redraw();
}

/** The thing whose moves follow the plan furthest, and stray from it least. @param {Hint} hint */
function thingFor({ plan }) {
  let [best, bestFit] = [/** @type {Element | null} */ (null), 0];
  for (const thing of document.querySelectorAll(":is(#board, #tray, #seats) [data-play]")) {
    /** @type {string[]} */
    const moves = JSON.parse(thing.getAttribute("data-play") ?? "[]");
    const strays = moves.findIndex((move, index) => move !== plan[index]);
    const fit = strays < 0 ? moves.length + 0.5 : strays;
    if (fit > 0 && fit >= bestFit && thing.getBoundingClientRect().width) [best, bestFit] = [thing, fit];
  }
  return best;
}

/** @param {Hint} hint */
const wayTo = (hint) => (hint.focus ? document.querySelector(`[data-focus="${CSS.escape(hint.focus)}"]`) : null);

function mark() {
  unpin("hint");
  /** @type {Element[]} */
  const marked = [];
  hints.forEach((hint, rank) => {
    const thing = thingFor(hint) ?? wayTo(hint);
    if (!thing || marked.includes(thing)) return;
    marked.push(thing);
    const isCramped = rank > 0 && thing.getBoundingClientRect().width < LABEL_WIDTH;
    pin(thing, rank ? "hint" : "hint best", isCramped ? `${rank + 1}` : `${rank + 1} · ${hint.chance}`);
  });
}

function clear() {
  hints = [];
  hintedSeq = -1;
  advice.hidden = true;
  byId("hints").replaceChildren();
  unpin("hint");
}

onTouch({ hint: () => (advice.hidden ? ask() : clear()), hinted: lookAt, unhint: clear });
onDrawn((frame) => (frame.seq === hintedSeq ? mark() : clear()));
