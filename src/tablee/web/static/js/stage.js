// Puts a frame on the page: its animation, then its drawing. The table and the replay both do so.

import { follow } from "./camera.js";
import { release } from "./cues.js";
import { patch } from "./patch.js";
import { playBeats } from "./playback.js";
import { byId } from "./server.js";

/**
 * @typedef {object} Picture
 * @property {import("./playback.js").Beat[]} beats
 * @property {Record<string, string>} parts
 * @property {string[] | null} log
 */

const LOG_LINES = 200;

const table = byId("table");
const log = byId("log");

/** @param {Picture} frame @param {boolean} isLate whether many more changes are waiting */
export async function animate(frame, isLate) {
  table.classList.add("animating");
  await playBeats(frame.beats, isLate, (line) => log.prepend(logLine(line)));
  while (log.children.length > LOG_LINES) log.lastElementChild?.remove();
}

/** @param {Picture} frame */
export function draw(frame) {
  if (frame.log) {
    log.setAttribute("aria-live", "off"); // or a screen reader would read the whole game again
    log.replaceChildren(...frame.log.map(logLine).reverse());
    setTimeout(() => log.setAttribute("aria-live", "polite"));
  }
  for (const [id, html] of Object.entries(frame.parts)) patch(byId(id), html);
  release();
  follow();
  table.classList.remove("animating");
}

/** @param {string} html */
function logLine(html) {
  const line = document.createElement("li");
  line.innerHTML = html;
  return line;
}
