// Keeps the page in step with its table: one change at a time, each animated and then drawn.

import { wait } from "./cues.js";
import { settle } from "./playback.js";
import { byId, call, Refusal, report } from "./server.js";
import { animate, draw } from "./stage.js";

/**
 * @typedef {object} Standing
 * @property {number} seq
 * @property {number} latest
 * @property {number | null} viewer
 * @property {boolean} playing
 * @property {{key: string, text: string, points_at: string}[]} lessons
 * @typedef {import("./stage.js").Picture & Standing} Frame
 */

const CALM_BACKLOG = 16;
const RETRY_MS = 1000;
const PASSING = ["offline", "storage_failure"];

const table = byId("table");
export const address = `/t/${table.dataset.id}`;

/** What the page shows, and the choice that its player is making. */
export const shown = {
  seq: Number(table.dataset.seq),
  focus: "",
  /** @type {number | null} */
  seat: null,
  guided: false,
};

let latest = shown.seq;
let outdated = false;
let leaping = false;
let running = false;
let usesList = false;
let lastAnimated = shown.seq;
/** @type {((frame: Frame) => void)[]} */
const listeners = [];

export const isBehind = () => shown.seq < latest;

/** @param {(frame: Frame) => void} listener */
export const onDrawn = (listener) => listeners.push(listener);

/** @param {number} seq @param {boolean} [wasAway] whether to leave out what was missed, if that is much */
export function catchUp(seq, wasAway = false) {
  latest = Math.max(latest, seq);
  leaping ||= wasAway && latest - shown.seq > CALM_BACKLOG;
  outdated ||= wasAway && seq < latest;
  if (outdated || isBehind()) run();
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
      const known = latest;
      const frame = await call(`${address}/scene?${query()}`);
      // The database was put back from a backup, so what the page waits for will never come.
      if (frame.latest < known) return location.reload();
      await show(frame);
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
  const parameters = new URLSearchParams({ focus: shown.focus });
  if (!leaping) parameters.set("after", String(shown.seq));
  if (shown.seat !== null) parameters.set("seat", String(shown.seat));
  if (shown.guided) parameters.set("guided", "1");
  return parameters;
}

/** @param {Frame} frame */
async function show(frame) {
  latest = Math.max(latest, frame.latest);
  if (frame.seq === frame.latest) leaping = false;
  if (frame.seq !== lastAnimated) await animate(frame, latest - frame.seq > CALM_BACKLOG);
  lastAnimated = frame.seq;
  const byKeyboard = document.activeElement?.matches(":focus-visible") || table.dataset.keyboard !== undefined;
  draw(frame);
  if (frame.seq !== shown.seq) shown.focus = "";
  shown.seq = frame.seq;
  shown.seat = frame.viewer;
  table.dataset.seq = String(frame.seq);
  for (const listener of listeners) listener(frame);
  if (byKeyboard) keepKeyboardInPlay();
}

table.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && !target.closest("#overlay, #card")) usesList = target.closest("#moves") !== null;
});

/** When the thing that had the keyboard's focus is gone, the next thing to touch takes it, in the list if it was there. */
function keepKeyboardInPlay() {
  if (document.activeElement?.matches("[tabindex], button:enabled, a, input, select, summary")) return;
  const listed = usesList ? table.querySelector("#moves [data-play]") : null;
  const next = listed ?? table.querySelector("[data-primary]") ?? table.querySelector("[data-play], [data-focus]");
  if (next instanceof HTMLElement || next instanceof SVGElement) next.focus({ preventScroll: true });
}
