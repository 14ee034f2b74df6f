// Keeps the page in step with its table: one change at a time, each animated and then drawn.

import { wait } from "./cues.js";
import { askAhead, frameFor } from "./frames.js";
import { control, settle } from "./playback.js";
import { byId, Refusal, report } from "./server.js";
import { animate, draw, logLine } from "./stage.js";
import { announce, wordsOf } from "./voice.js";

/**
 * @typedef {object} Standing
 * @property {number} seq
 * @property {number} latest
 * @property {number} position
 * @property {boolean} over
 * @property {string} on_escape
 * @property {string[]} news
 * @property {number | null} viewer
 * @property {boolean} playing
 * @property {{key: string, text: string, points_at: string}[]} lessons
 * @typedef {import("./stage.js").Picture & Standing} Frame
 */

const CALM_BACKLOG = 16;
const RETRY_MS = 1000;
const PASSING = ["offline", "storage_failure"];

const table = byId("table");
const list = /** @type {HTMLDetailsElement} */ (byId("moves").closest("details"));
export const address = `/t/${table.dataset.id}`;

/** What the page shows, and the choice that its player is making. */
export const shown = {
  seq: Number(table.dataset.seq),
  position: Number(table.dataset.position),
  focus: "",
  onEscape: "",
  /** @type {number | null} */
  seat: null,
  guided: false,
};

const watching = table.dataset.screen !== undefined;
let latest = shown.seq;
let outdated = false;
let leaping = false;
let skipping = false;
let running = false;
let usesList = false;
/** @type {((frame: Frame) => void)[]} */
const listeners = [];

/** @type {(() => void)[]} */
const whenSettled = [];

export const isBusy = () => running;

/** Once all that is known has been drawn. @param {() => void} listener */
export const onSettled = (listener) => whenSettled.push(listener);

/** From now on, draw only the latest change. */
export function skipToTheEnd() {
  skipping = true;
  control("skip");
  redraw();
}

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
    try {
      const known = latest;
      const frame = await frameFor(address, wish(), latest);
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
  for (const listener of whenSettled) listener();
  awaitChange();
}

export function awaitChange() {
  if (!running) askAhead({ ...wish(), after: shown.seq });
}

function wish() {
  const { position, seat, focus, guided } = shown;
  const lists = list.open || table.dataset.keyboard !== undefined;
  return { position, after: leaping || skipping ? null : shown.seq, seat, focus, guided, lists, watching };
}

/** @param {Frame} frame */
async function show(frame) {
  latest = Math.max(latest, frame.latest);
  if (frame.seq === frame.latest) leaping = false;
  // A change that is not a move, such as a friend sitting down, must not dim a choice in the making.
  if (frame.position !== shown.position) await animate(frame, latest - frame.seq > CALM_BACKLOG);
  else for (const { line } of frame.beats) if (line) announce(wordsOf(logLine(line)));
  const byKeyboard = document.activeElement?.matches(":focus-visible") || table.dataset.keyboard !== undefined;
  draw(frame);
  if (frame.position !== shown.position) shown.focus = "";
  if (frame.seq === shown.seq) frame.news = [];
  shown.seq = frame.seq;
  shown.position = frame.position;
  shown.onEscape = frame.on_escape;
  shown.seat = frame.viewer;
  table.dataset.seq = String(frame.seq);
  table.dataset.drawings = String(Number(table.dataset.drawings ?? 0) + 1);
  for (const listener of listeners) listener(frame);
  if (byKeyboard) keepKeyboardInPlay();
}

// The list of moves is drawn only while it is open, or the keyboard is in use.
list.addEventListener("toggle", () => list.open && !byId("moves").children.length && redraw());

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
