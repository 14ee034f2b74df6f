// What a thing does when touched is in its attributes, which the server wrote: `data-play`, `data-zoom` and so on.

import { zoomBy } from "./camera.js";
import { control } from "./playback.js";
import { byId, notify } from "./server.js";

/** @type {Record<string, (value: string, element: Element) => void>} */
const touches = {
  explain: notify,
  playback: control,
  zoom: zoomBy,
  opens: (id) => /** @type {HTMLDialogElement} */ (byId(id)).showModal(),
};

/** @param {typeof touches} more */
export function onTouch(more) {
  Object.assign(touches, more);
}

/** It looks pressed until it is drawn again. @param {Element} thing */
export function acknowledge(thing) {
  thing.setAttribute("data-touched", "");
}

export function forgetTouches() {
  for (const thing of document.querySelectorAll("[data-touched]")) thing.removeAttribute("data-touched");
}

/** @param {EventTarget | null} target @param {boolean} [isConfirmed] */
export function touch(target, isConfirmed = false) {
  const selector = Object.keys(touches).map((name) => `[data-${name}]`);
  const element = target instanceof Element ? target.closest(selector.join()) : null;
  const question = element?.getAttribute("data-confirm");
  if (!element || (question && !isConfirmed && !confirm(question))) return;
  byId("notice").hidden = true;
  for (const [name, act] of Object.entries(touches)) {
    const value = element.getAttribute(`data-${name}`);
    if (value !== null) act(value, element);
  }
}

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target : null;
  // A double tap must not make the move that its first half put under the finger, take two back, nor show a hand.
  if (event.detail > 1 && target?.closest("[data-play], [data-undo], [data-uncover], [data-vote], [data-send]")) return;
  if (target?.closest("a[data-seek]")) event.preventDefault();
  if (target instanceof HTMLDialogElement && isOutside(event, target)) target.close();
  touch(target);
});

document.addEventListener("keydown", (event) => {
  const drawnButton = event.target instanceof Element && event.target.matches("[role=button]:not(button)");
  if (drawnButton && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    touch(event.target);
  }
});

/** @param {MouseEvent} event @param {Element} element */
function isOutside({ clientX: x, clientY: y }, element) {
  const box = element.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}
