// A finished game, move by move, and the coach's review of it.

import { wait } from "./cues.js";
import { patch } from "./patch.js";
import { control, settle } from "./playback.js";
import { byId, call, Refusal, report } from "./server.js";
import { animate, draw } from "./stage.js";
import { onTouch } from "./touches.js";

const BREATH_MS = 350;
const REVIEW_PATIENCE_MS = 300000;
const REVIEW_RETRY_MS = 4000;

const table = byId("table");
const address = `/t/${table.dataset.id}`;
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const last = Number(slider.max);
let at = Number(table.dataset.at);
let wanted = at;
let isRunning = false;
let isBusy = false;

/** @param {number} stop */
function seek(stop) {
  run(false);
  wanted = Math.max(0, Math.min(stop, last));
  if (isBusy) control("skip");
  go();
}

/** @param {boolean} runs */
function run(runs) {
  isRunning = runs;
  byId("run").setAttribute("aria-pressed", String(runs));
}

async function go() {
  if (isBusy) return;
  isBusy = true;
  table.setAttribute("aria-busy", "true");
  try {
    while (wanted !== at) {
      await show(wanted);
      if (isRunning) await wait(BREATH_MS);
      if (isRunning && wanted === at && at < last) wanted += 1;
    }
  } catch (error) {
    wanted = at;
    report(error);
  }
  run(false);
  isBusy = false;
  table.removeAttribute("aria-busy");
}

/** @param {number} stop */
async function show(stop) {
  const frame = await call(`${address}/replay/scene?at=${stop}&animated=${stop === at + 1}`);
  await animate(frame, false);
  draw(frame);
  settle();
  at = stop;
  table.dataset.at = String(at);
  if (wanted === at) slider.value = String(at);
  markPlace();
}

function markPlace() {
  history.replaceState(null, "", `?at=${at}`);
  byId("play-on").setAttribute("href", `${address}/play-on?at=${Math.min(at, Math.max(0, last - 1))}`);
  const x = (Number(document.getElementById("graph")?.dataset.width ?? 0) * at) / Math.max(last, 1);
  document.getElementById("now")?.setAttribute("transform", `translate(${x})`);
}

async function review() {
  const panel = byId("review");
  try {
    patch(panel, (await call(`${address}/review`, undefined, REVIEW_PATIENCE_MS)).review);
    panel.removeAttribute("aria-busy");
    markPlace();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    panel.firstElementChild?.replaceChildren(error.message);
    if (["too_many", "offline"].includes(error.code)) setTimeout(review, REVIEW_RETRY_MS);
  }
}

/** @param {string} where */
const stopAt = (where) => ({ first: 0, previous: wanted - 1, next: wanted + 1, last })[where] ?? Number(where);

onTouch({
  seek(where, element) {
    seek(stopAt(where));
    if (element.matches("a")) byId("board").scrollIntoView({ block: "nearest" });
  },
  run() {
    run(!isRunning);
    if (isRunning && !isBusy) wanted = at < last ? at + 1 : 0;
    go();
  },
});

slider.addEventListener("input", () => seek(Number(slider.value)));

byId("review").addEventListener("click", (event) => {
  const graph = event.target instanceof Element && !event.target.closest("a") && event.target.closest("#graph");
  if (!(graph instanceof SVGSVGElement)) return;
  const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(graph.getScreenCTM()?.inverse());
  seek(Math.round((last * x) / Number(graph.dataset.width)));
});

document.addEventListener("keydown", (event) => {
  const where = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
  if (where && event.target !== slider && !event.altKey) seek(stopAt(where));
});

table.removeAttribute("aria-busy");
markPlace();
review();
