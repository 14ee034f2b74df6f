// Puts a frame on the page: its animation, then its drawing. The table and the replay both do so.

import { follow } from "./camera.js";
import { release } from "./cues.js";
import { patch } from "./patch.js";
import { playBeats } from "./playback.js";
import { byId } from "./server.js";
import { announce, wordsOf } from "./voice.js";

/**
 * @typedef {object} Picture
 * @property {import("./playback.js").Beat[]} beats
 * @property {Record<string, string>} parts
 * @property {string[] | null} log
 */

const LOG_LINES = 200;

const table = byId("table");
const prompt = byId("prompt");
const log = byId("log");

/** @param {Picture} frame @param {boolean} isLate whether many more changes are waiting */
export async function animate(frame, isLate) {
  table.classList.add("animating");
  await playBeats(frame.beats, isLate, (html) => {
    const line = logLine(html);
    log.prepend(line);
    announce(wordsOf(line));
  });
  while (log.children.length > LOG_LINES) log.lastElementChild?.remove();
}

/** @param {Picture} frame */
export function draw(frame) {
  const asked = wordsOf(prompt);
  if (frame.log) log.replaceChildren(...frame.log.map(logLine).reverse());
  for (const [id, html] of Object.entries(frame.parts)) patch(byId(id), html);
  if (wordsOf(prompt) !== asked && !prompt.querySelector(".passing")) announce(wordsOf(prompt));
  release();
  follow();
  table.classList.remove("animating");
}

/** @param {string} html */
export function logLine(html) {
  const line = document.createElement("li");
  line.innerHTML = html;
  return line;
}
