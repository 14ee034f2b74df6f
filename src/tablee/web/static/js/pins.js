// Marks things on the board.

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
