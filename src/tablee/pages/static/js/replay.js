// A finished game, move by move, and the coach's review of it.

import { wait } from "./cues.js";
import { patch } from "./patch.js";
import { unpin } from "./pins.js";
import { pinPlans } from "./plans.js";
import { control, settle } from "./playback.js";
import { byId, call, Refusal, report } from "./server.js";
import { animate, draw } from "./stage.js";
import { onTouch } from "./touches.js";
import { announce, wordsOf } from "./voice.js";

/**
 * A costly move beside a better one. The board is drawn for the `chosen` one, and `mayTurn` to the other by itself.
 * @typedef {{item: HTMLElement, plans: import("./plans.js").Plan[], chosen: number, mayTurn: boolean}} Comparison
 */

const BREATH_MS = 350;
const ADDRESS_MS = 500; // Safari refuses to change the address more than 100 times in 30 s
const SIGNS = [
  { kind: "made", text: "✕" },
  { kind: "better", text: "✓" },
];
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
let addressTimer = 0;
/** @type {Comparison | null} */
let compared = null;
/** @type {Comparison | null} */
let wantedComparison = null;

/** @param {number} stop @param {Comparison | null} [comparison] */
function seek(stop, comparison = null) {
  run(false);
  wantedComparison = comparison;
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
    while (wanted !== at || wantedComparison !== compared) {
      await show(wanted, wantedComparison);
      if (isRunning) await wait(BREATH_MS);
      if (isRunning && wanted === at && at < last) wanted += 1;
    }
  } catch (error) {
    [wanted, wantedComparison] = [at, compared];
    report(error);
  } finally {
    run(false);
    isBusy = false;
    table.removeAttribute("aria-busy");
  }
}

/** @param {number} stop @param {Comparison | null} comparison */
async function show(stop, comparison) {
  const query = new URLSearchParams({ at: String(stop) });
  if (comparison) query.set("focus", comparison.plans[comparison.chosen]?.focus ?? "");
  else query.set("animated", String(stop === at + 1 && !compared));
  const frame = await call(`${address}/replay/scene?${query}`);
  unpin("plan");
  await animate(frame, false);
  showKey(comparison);
  draw(frame);
  if (comparison) pinBoth(comparison);
  compared = comparison;
  settle();
  at = stop;
  table.dataset.at = String(at);
  if (wanted === at) slider.value = String(at);
  markPlace();
}

/** @param {Comparison | null} comparison */
function showKey(comparison) {
  const key = byId("comparison");
  key.hidden = !comparison;
  if (!comparison) return;
  const verdicts = comparison.item.querySelectorAll(".verdict > span");
  for (const [index, button] of key.querySelectorAll("button.verdict").entries()) {
    button.toggleAttribute("hidden", !verdicts[index]);
    button.replaceChildren(verdicts[index]?.cloneNode(true) ?? "");
    button.setAttribute("aria-pressed", String(index === comparison.chosen));
  }
  byId("why").textContent = comparison.item.querySelector(".why")?.textContent ?? "";
  if (comparison.item !== compared?.item) announce(wordsOf(comparison.item));
}

/** The seat's own drawing is only to be looked at. @param {Comparison} comparison */
function pinBoth(comparison) {
  for (const thing of table.querySelectorAll("[data-play], [data-focus]")) {
    thing.setAttribute("tabindex", "-1");
    thing.setAttribute("aria-disabled", "true");
  }
  const { plans, chosen, mayTurn } = comparison;
  const found = pinPlans(plans, chosen, (index) => SIGNS[index] ?? { kind: "", text: "" });
  if (found < plans.length && mayTurn && wantedComparison === comparison) {
    // Perhaps both can be seen from the other's side. If not, it ends on the better one.
    wantedComparison = { ...comparison, chosen: 1 - chosen, mayTurn: chosen === 1 };
  }
}

/** @param {string | null} number @returns {Comparison | null} */
function comparisonOf(number) {
  if (number === null) return null;
  const item = byId(`blunder-${number}`);
  /** @type {import("./plans.js").Plan[]} */
  const plans = JSON.parse(item.dataset.plans ?? "[]");
  return { item, plans, chosen: plans.length - 1, mayTurn: new Set(plans.map((plan) => plan.focus)).size > 1 };
}

function writeAddress() {
  addressTimer = 0;
  try {
    history.replaceState(null, "", `?at=${at}`);
  } catch {
    addressTimer = setTimeout(writeAddress, 10 * ADDRESS_MS);
  }
}

function markPlace() {
  if (!addressTimer) addressTimer = setTimeout(writeAddress, ADDRESS_MS);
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
    seek(stopAt(where), comparisonOf(element.getAttribute("data-blunder")));
    if (element.matches("a")) scrollTo(0, 0);
  },
  compared: (index) => compared && seek(at, { ...compared, chosen: Number(index), mayTurn: false }),
  uncompare: () => seek(at),
  "to-review": () => byId("review-title").scrollIntoView(),
  run() {
    run(!isRunning);
    wantedComparison = null;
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
  if (event.key === "Escape" && compared) seek(at);
  if (where && event.target !== slider && !event.altKey) seek(stopAt(where));
});

table.removeAttribute("aria-busy");
markPlace();
review();
