// Keeps the page in step with its table: one change at a time, each animated and then drawn.

import { follow } from "./camera.js";
import { release, wait } from "./cues.js";
import { patch } from "./patch.js";
import { playBeats, settle } from "./playback.js";
import { byId, call, Refusal, report } from "./server.js";

/**
 * @typedef {object} Frame
 * @property {number} seq
 * @property {number} latest
 * @property {number | null} viewer
 * @property {boolean} playing
 * @property {import("./playback.js").Beat[]} beats
 * @property {Record<string, string>} parts
 * @property {string[] | null} log
 */

const LOG_LINES = 200;
const CALM_BACKLOG = 16;
const RETRY_MS = 1000;
const PASSING = ["offline", "storage_failure"];

const table = byId("table");
const log = byId("log");
const title = document.title;

/** What the page shows, and the choice that its player is making. */
export const shown = {
  seq: Number(table.dataset.seq),
  focus: "",
  /** @type {number | null} */
  seat: null,
};

let latest = shown.seq;
let outdated = false;
let running = false;
let lastAnimated = shown.seq;

export const isBehind = () => shown.seq < latest;

/** @param {number} seq */
export function catchUp(seq) {
  latest = Math.max(latest, seq);
  if (isBehind()) run();
}

export function redraw() {
  outdated = true;
  run();
}

async function run() {
  if (running) return;
  running = true;
  table.setAttribute("aria-busy", "true");
  while (outdated || isBehind()) {
    outdated = false;
    if (isBehind()) shown.focus = "";
    try {
      await show(await call(`/t/${table.dataset.id}/scene?${query()}`));
    } catch (error) {
      if (!(error instanceof Refusal && PASSING.includes(error.code))) {
        running = false;
        report(error);
        return;
      }
      outdated = true;
      await wait(RETRY_MS);
    }
  }
  running = false;
  settle();
  table.removeAttribute("aria-busy");
}

function query() {
  const parameters = new URLSearchParams({ after: String(shown.seq), focus: shown.focus });
  if (shown.seat !== null) parameters.set("seat", String(shown.seat));
  return parameters;
}

/** @param {Frame} frame */
async function show(frame) {
  latest = Math.max(latest, frame.latest);
  if (frame.seq !== lastAnimated) await animate(frame);
  lastAnimated = frame.seq;
  if (frame.log) log.replaceChildren(...frame.log.map(logLine).reverse());
  const byKeyboard = document.activeElement?.matches(":focus-visible") || table.dataset.keyboard !== undefined;
  for (const [id, html] of Object.entries(frame.parts)) patch(byId(id), html);
  release();
  follow();
  table.classList.remove("animating");
  if (frame.seq !== shown.seq) shown.focus = "";
  shown.seq = frame.seq;
  shown.seat = frame.viewer;
  table.dataset.seq = String(frame.seq);
  document.title = frame.playing ? `● ${title}` : title;
  if (byKeyboard) keepKeyboardInPlay();
}

/** @param {Frame} frame */
async function animate(frame) {
  table.classList.add("animating");
  await playBeats(frame.beats, latest - frame.seq > CALM_BACKLOG, (line) => log.prepend(logLine(line)));
  while (log.children.length > LOG_LINES) log.lastElementChild?.remove();
}

/** @param {string} html */
function logLine(html) {
  const line = document.createElement("li");
  line.innerHTML = html;
  return line;
}

/** When the thing that had the keyboard's focus is gone, the next thing to touch takes it. */
function keepKeyboardInPlay() {
  if (document.activeElement?.matches("[tabindex], button:enabled, a, input, summary")) return;
  const next = table.querySelector("[data-primary]") ?? table.querySelector("[data-play], [data-focus]");
  if (next instanceof HTMLElement || next instanceof SVGElement) next.focus({ preventScroll: true });
}
