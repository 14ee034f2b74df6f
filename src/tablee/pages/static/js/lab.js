// Follows a run of the lab. It goes on for as long as this page keeps asking about it.

import { imageOf } from "./chart_image.js";
import { recall } from "./kept.js";
import { field, form, game, listVariants, measuring, memory, remember, searching, timing } from "./lab_form.js";
import { save } from "./saving.js";
import { byId, call, dismissNotice, goTo, notify, Refusal, report } from "./server.js";
import { formOf, keepVariant, naming, variantsOf, withFreeName } from "./variants.js";

/**
 * @typedef {object} News
 * @property {string} status @property {number} share @property {string} verdict @property {string} report
 * @property {number | null} rounds @property {boolean} is_over
 * @property {{name: string, options: Record<string, any>, players: number} | null} variant
 */

const PATIENCE_MS = 300000;
// The stop button takes the place of "Go on", and the other way round: a second tap must not undo the first.
const DOUBLE_TAP_MS = 600;
const words = byId("run").dataset;
let runId = "";
/** Rises whenever the page turns to something else, so that late answers are dropped. */
let turn = 0;
let lengthTurn = 0;
let timingId = "";
let switchedAt = 0;
let isGoing = false;
/** @type {import("./variants.js").Variant | null} */
let offered = null;

/** A resting run stops none in another tab. @param {object} wish @returns {Promise<string>} */
const begin = async (wish, isResting = false) => (await call(`/lab/${game}?resting=${isResting}`, wish, PATIENCE_MS)).id;

/** @param {string} id */
const stopQuietly = (id) => call(`/lab-runs/${id}/stop?quietly=true`, {}).catch(() => {});

/** @param {object} wish @param {(news: News) => void} hear @param {(id: string) => void} onBegun */
async function follow(wish, hear, onBegun) {
  const mine = ++turn;
  let id = "";
  while (mine === turn) {
    if (!id) {
      id = await begin(wish);
      if (mine !== turn) return;
      onBegun(id);
    }
    try {
      const news = await call(`/lab-runs/${id}`, undefined, PATIENCE_MS);
      if (mine === turn) hear(news);
      if (news.is_over) return;
    } catch (error) {
      if (mine !== turn) return;
      if (!(error instanceof Refusal && error.code === "unknown_run")) throw error;
      id = "";
    }
  }
}

/** @param {"going" | "stopped" | "over"} state */
function showState(state) {
  if (isGoing !== (state === "going")) switchedAt = Date.now();
  isGoing = state === "going";
  const hadFocus = document.activeElement?.matches("#stop, #go-on");
  byId("run").dataset.state = state;
  byId("stop").hidden = !isGoing;
  byId("go-on").hidden = state !== "stopped";
  byId("save").hidden = isGoing || !byId("results").firstChild;
  if (hadFocus) byId(isGoing ? "stop" : "go-on").focus({ preventScroll: true });
  showOffer();
}

function showOffer() {
  const kept = variantsOf(game).find(({ options }) => JSON.stringify(options) === JSON.stringify(offered?.options));
  byId("play").hidden = !offered;
  byId("play").textContent = offered ? naming(byId("play").dataset.words, kept ?? offered) : "";
  byId("keep").hidden = isGoing || Boolean(kept) || !Object.keys(offered?.options ?? {}).length;
  byId("edit").hidden = isGoing || !kept;
  if (kept) byId("edit").setAttribute("href", `${formOf(kept)}#variant`);
}

/** @param {News} news */
function show(news) {
  byId("status").textContent = news.status;
  byId("run-bar").querySelector("progress")?.setAttribute("value", String(news.share));
  byId("verdict").textContent = news.verdict;
  byId("verdict").hidden = !news.verdict;
  byId("results").innerHTML = news.report;
  offered = news.variant && { game, ...news.variant };
  showState(news.is_over ? "over" : isGoing ? "going" : "stopped");
  if (!isGoing) byId("ended").textContent = `${news.verdict} ${document.getElementById("summary")?.textContent ?? ""}`;
}

/** @param {string} message */
function showFault(message) {
  byId("fault").textContent = message;
  byId("fault").hidden = !message;
}

/** @param {object} wish */
function showBeginning(wish) {
  if (wish !== memory.wish || byId("run").hidden) {
    show({ status: words.starting ?? "", share: 0, verdict: "", report: "", rounds: null, variant: null, is_over: false });
    byId("run").hidden = false;
    byId("run").scrollIntoView();
  }
  showFault("");
  Object.assign(memory, { wish, isStopped: false });
  remember();
}

/** What was shown stays until the new run has been accepted. @param {object} wish @param {Element | null} [button] */
async function start(wish, button = null) {
  if (button?.hasAttribute("aria-busy")) return;
  button?.setAttribute("aria-busy", "true");
  dismissNotice();
  try {
    await follow(wish, show, (id) => {
      runId = id;
      button?.removeAttribute("aria-busy");
      showBeginning(wish);
      showState("going");
    });
  } catch (error) {
    if (isGoing) showState("stopped");
    if (wish === memory.wish && error instanceof Refusal && !byId("run").hidden) showFault(error.message);
    else report(error);
  } finally {
    button?.removeAttribute("aria-busy");
  }
}

async function stop() {
  const mine = ++turn;
  memory.isStopped = true;
  remember();
  showState("stopped");
  const news = await call(`/lab-runs/${runId}/stop`, {}, PATIENCE_MS);
  if (mine === turn) show(news);
}

/** The aim of a length is easier to give beside the present one. That is measured only while no run is going. */
async function tellLength() {
  const [note, mine] = [byId("length").querySelector("small"), ++lengthTurn];
  note?.replaceChildren();
  if (timingId) await stopQuietly(timingId);
  if (byId("length").hidden || isGoing || !note || mine !== lengthTurn) return;
  note.textContent = "…";
  let said = "";
  try {
    const id = await begin(timing(), true);
    while (mine === lengthTurn) {
      timingId = id;
      const { rounds, is_over } = await call(`/lab-runs/${id}`, undefined, PATIENCE_MS);
      if (rounds) said = note.dataset.words?.replace("{count}", String(rounds)) ?? "";
      if (is_over || isGoing) break;
      if (mine === lengthTurn) note.textContent = said || "…";
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  if (mine === lengthTurn) note.textContent = said;
}

/** @param {string} id @param {() => unknown} act */
function onTouch(id, act) {
  const button = byId(id);
  button.addEventListener("click", async () => {
    if (button.hasAttribute("data-at-work")) return;
    button.toggleAttribute("data-at-work", true);
    await Promise.resolve(act()).catch(report);
    button.toggleAttribute("data-at-work", false);
  });
}

const isSettled = () => Date.now() - switchedAt > DOUBLE_TAP_MS;

byId("stop").addEventListener("click", () => isSettled() && stop().catch(report));
byId("go-on").addEventListener("click", () => isSettled() && memory.wish && start(memory.wish, byId("go-on")));
onTouch("play", () => {
  if (!offered) return;
  const seats = ["me", ...Array(offered.players - 1).fill("normal")];
  memory.isStopped ||= isGoing;
  remember();
  return goTo("/tables", { game, options: offered.options, seats, names: [recall("name")] });
});
onTouch("keep", () => {
  if (!offered) return;
  const named = withFreeName(offered);
  notify(naming(keepVariant(named) ? words.kept : words.noRoom, named));
  listVariants();
  showOffer();
});
onTouch("save", async () => {
  const { file } = await call(`/lab-runs/${runId}/report`, undefined, PATIENCE_MS);
  save(`${words.report}.html`, new Blob([file], { type: "text/html" }));
});
byId("results").addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-save]") : null;
  const chart = button?.parentElement?.querySelector("svg");
  const image = chart && (await imageOf(chart, byId("art").firstElementChild));
  if (image) save(`${button?.getAttribute("data-save")}.png`, image);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  start(event.submitter === byId("balance") ? searching() : measuring(), event.submitter);
});
// Enter would press the form's first button, which measures.
byId("balancing").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  byId("balance").click();
});
form.addEventListener("change", ({ target }) => {
  if (target === field("aim") || target === field("start")) tellLength();
});
window.addEventListener("pagehide", () => {
  turn++;
  if (isGoing) stopQuietly(runId);
});
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** After Back, a reload or a change of language. @param {object} wish */
async function showStopped(wish) {
  const mine = turn;
  const id = await begin(wish, true);
  if (mine !== turn) return;
  runId = id;
  showBeginning(wish);
  await stop();
}

if (memory.wish && memory.isStopped) showStopped(memory.wish).catch(report);
else if (memory.wish) start(memory.wish);
else if (memory.brought) start(measuring());
