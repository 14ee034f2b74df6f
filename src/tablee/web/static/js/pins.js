// Marks things on the board, and keeps a bubble of text out of their way.

import { byId } from "./server.js";

/** @type {Map<HTMLElement, Element>} */
const targets = new Map();

/** @param {Element} target @param {string} kind @param {string} [text] */
export function pin(target, kind, text = "") {
  const mark = byId("pins").appendChild(document.createElement("div"));
  mark.className = `pin ${kind}`;
  if (text) mark.appendChild(document.createElement("b")).textContent = text;
  targets.set(mark, target);
  if (targets.size === 1) follow();
}

/** @param {string} kind */
export function unpin(kind) {
  for (const mark of targets.keys()) {
    if (!mark.classList.contains(kind)) continue;
    mark.remove();
    targets.delete(mark);
  }
}

/** Of the places that the style sheet has for it, a bubble takes the one that covers least of these things and of the game. */
export function keepClear(/** @type {HTMLElement} */ bubble, /** @type {Element[]} */ things) {
  const boxes = [...things, byId("board"), byId("tray")].map((thing) => thing.getBoundingClientRect());
  const [best] = ["usual", "high", "low"]
    .map((place) => {
      bubble.dataset.place = place;
      const own = bubble.getBoundingClientRect();
      return { place, covered: boxes.reduce((sum, box) => sum + shareCovered(box, own), 0) };
    })
    .sort((one, other) => one.covered - other.covered);
  bubble.dataset.place = best?.place;
}

/** @param {DOMRect} box @param {DOMRect} cover */
function shareCovered(box, cover) {
  const width = Math.min(box.right, cover.right) - Math.max(box.left, cover.left);
  const height = Math.min(box.bottom, cover.bottom) - Math.max(box.top, cover.top);
  return width > 0 && height > 0 ? (width * height) / (box.width * box.height) : 0;
}

/** At every frame, since the page scrolls and a board can be panned. */
function follow() {
  for (const [mark, target] of targets) {
    const { x, y, width, height } = target.getBoundingClientRect();
    const frame = target.closest("[data-world]")?.getBoundingClientRect();
    const isOut = frame && shareCovered(new DOMRect(x, y, width, height), frame) < 0.3;
    mark.hidden = !width || Boolean(isOut);
    Object.assign(mark.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }
  if (targets.size) requestAnimationFrame(follow);
}
