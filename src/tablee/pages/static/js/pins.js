// Marks things on the board. A pin's label goes where it hides no text.

import { byId } from "./server.js";

const LABEL_PIXELS = 20;
const GRAZE_PIXELS = 1;
/** Where a label may go, the best first: across and down, from 0 to 1 along its thing, then in its own widths. */
const SPOTS = [
  [0.5, 0, 0, -0.6],
  [0, 0, -0.2, -0.2],
  [1, 0, 0.2, -0.2],
  [0.5, 1, 0, 0.6],
  [0, 0.5, -0.6, 0],
  [1, 0.5, 0.6, 0],
  [0, 1, -0.2, 0.2],
  [1, 1, 0.2, 0.2],
  [0, 0, -0.5, -0.5],
  [1, 0, 0.5, -0.5],
];

/** @type {Map<HTMLElement, Element>} */
const targets = new Map();
let layout = "";
let following = 0;

/** @param {Element} target @param {string} kind @param {string} [text] one sign, such as a digit */
export function pin(target, kind, text = "") {
  const mark = byId("pins").appendChild(document.createElement("div"));
  mark.className = `pin ${kind}`;
  if (text) mark.appendChild(document.createElement("b")).textContent = text;
  targets.set(mark, target);
  layout = "";
  follow();
}

/** @param {string} kind */
export function unpin(kind) {
  for (const mark of targets.keys()) {
    if (!mark.classList.contains(kind)) continue;
    mark.remove();
    targets.delete(mark);
  }
}

/** @param {DOMRect} box @param {DOMRect} other @returns {[number, number]} */
const overlap = (box, other) => [
  Math.max(0, Math.min(box.right, other.right) - Math.max(box.left, other.left)),
  Math.max(0, Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top)),
];

/** @param {DOMRect} box @param {DOMRect} frame */
function shareWithin(box, frame) {
  const [width, height] = overlap(box, frame);
  return (width * height) / (box.width * box.height);
}

/** At every frame, since the page scrolls and a board can be panned. */
function follow() {
  cancelAnimationFrame(following);
  const boxes = [...targets].map(([mark, target]) => ({ mark, target, box: target.getBoundingClientRect() }));
  const now = JSON.stringify(boxes.map(({ box }) => box));
  if (now !== layout) {
    layout = now;
    const taken = boxes.some(({ mark }) => mark.firstChild) ? textBoxes() : [];
    for (const { mark, target, box } of boxes) {
      const frame = target.closest("[data-world]")?.getBoundingClientRect();
      mark.hidden = !box.width || Boolean(frame && shareWithin(box, frame) < 0.3);
      const { x, y, width, height } = box;
      Object.assign(mark.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      const others = boxes.filter((other) => other.mark !== mark).map((other) => other.box);
      if (mark.firstChild instanceof HTMLElement && !mark.hidden) placeLabel(mark.firstChild, box, taken, others);
    }
  }
  if (targets.size) following = requestAnimationFrame(follow);
}

/**
 * With no clear spot, the ring has to do by itself.
 * @param {HTMLElement} label @param {DOMRect} box @param {DOMRect[]} taken @param {DOMRect[]} others pinned things
 */
function placeLabel(label, box, taken, others) {
  const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
  /** @param {DOMRect} spot @param {DOMRect[]} things */
  const misses = (spot, things) => things.every((thing) => Math.min(...overlap(spot, thing)) <= GRAZE_PIXELS);
  const clear = SPOTS.map(([across = 0, down = 0, right = 0, lower = 0]) => {
    const x = box.x + across * box.width + (right - 0.5) * LABEL_PIXELS;
    const y = box.y + down * box.height + (lower - 0.5) * LABEL_PIXELS;
    return new DOMRect(x, y, LABEL_PIXELS, LABEL_PIXELS);
  }).filter((spot) => shareWithin(spot, screen) > 0.9 && misses(spot, taken));
  const spot = clear.find((each) => misses(each, others)) ?? clear[0];
  label.hidden = !spot;
  if (!spot) return;
  Object.assign(label.style, { left: `${spot.x - box.x}px`, top: `${spot.y - box.y}px` });
  taken.push(spot);
}

function textBoxes() {
  /** @type {DOMRect[]} */
  const boxes = [];
  const range = document.createRange();
  for (const part of document.querySelectorAll("#prompt, #board, #dock, #tray, #seats")) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      if (!text.nodeValue?.trim()) continue;
      range.selectNodeContents(text);
      const frame = text.parentElement?.closest("[data-world]")?.getBoundingClientRect();
      boxes.push(...[...range.getClientRects()].filter((box) => !frame || shareWithin(box, frame) > 0));
    }
  }
  return boxes;
}
