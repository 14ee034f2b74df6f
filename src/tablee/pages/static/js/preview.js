// The preview of a track or a mission. Python draws it and makes each edit: this sends back what was touched or typed.

import { follow, look, zoomBy } from "./camera.js";
import { keep } from "./kept.js";
import { patch } from "./patch.js";
import { light, placePins, toolTouched } from "./preview_pins.js";
import { isFile, isUnanswered, newId, read, Work, withFaults, write } from "./preview_work.js";
import { save as saveFile } from "./saving.js";
import { byId, call, Refusal } from "./server.js";

const DOUBLE_TAP_MS = 500;
const GLIDE_MS = 350;
const CLOSE_UP = 420;

const main = byId("preview");
const { game = "", option = "", default: usual = "" } = main.dataset;
const form = read(`${game} form`) ?? { address: `/new/${game}`, query: "" };
const address = new URL(location.href);
const formOptions = new URLSearchParams(form.query);
const map = () => /** @type {SVGSVGElement | null} */ (document.querySelector("#map"));

const work = new Work(game, option, address.searchParams.get("of") ?? usual);
/** @type {Record<string, unknown>} the options of what is shown, where the form has others */
let options = {};
let tasks = Promise.resolve();
let unfinished = 0;
/** @type {Map<string, string>} by edit, the texts that were refused: they stay in their fields */
const refused = new Map();
let lastTouch = { control: "", time: 0 };

/** @param {string} message */
function say(message, isRefusal = false) {
  byId("said").textContent = message;
  byId("said").classList.toggle("refusal", isRefusal);
}

/** Tasks take turns, so that each works on what the one before has left. @param {() => unknown} task */
function inTurn(task) {
  unfinished++;
  main.setAttribute("aria-busy", "true");
  tasks = tasks.then(async () => {
    try {
      await task();
    } catch (error) {
      if (error instanceof Refusal) say(error.message, true);
      else reportError(error);
    }
    if (--unfinished) return;
    main.removeAttribute("aria-busy");
    main.classList.remove("stale");
  });
}

/** For a reload, and for the form, which takes up what was last shown. */
function remember(starts = false) {
  address.searchParams.set("of", work.id);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  if (!work.keep()) say(main.dataset.full ?? "", true);
  write(`${game} left`, { option, id: work.id, options, starts });
}

// Drawing

const pinMover = new MutationObserver(([change]) => placePins(/** @type {SVGSVGElement} */ (change?.target)));

async function draw() {
  const { version, route } = work;
  if (!version) throw new Refusal("lost", main.dataset.lost ?? "");
  const view = Object.fromEntries([...formOptions, ...address.searchParams]);
  const drawn = await (version.faulty ? call(`${route}/faults`, version.faulty) : call(`${route}/drawing`, { document: version.document, view }));
  options = Object.fromEntries(Object.entries(drawn.options ?? {}).filter(([name, value]) => formOptions.get(name) !== String(value)));
  byId("title").textContent = drawn.title;
  patch(byId("board"), drawn.board.trim());
  patch(byId("tools"), drawn.tools);
  showFields();
  showButtons();
  remember();
  const svg = map();
  if (!svg) return;
  pinMover.observe(svg, { attributeFilter: ["viewBox"] });
  follow();
  placePins(svg);
}

/** A field that has been touched no longer follows its attributes. */
function showFields() {
  const unsent = [...work.waiting, work.typed].map((each) => each?.edit);
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (main.querySelectorAll("input[data-edit], select[data-edit]"))) {
    const edit = field.dataset.edit ?? "";
    if (unsent.includes(edit)) continue;
    if (field.type === "radio") field.checked = field.defaultChecked;
    else field.value = refused.get(edit) ?? (field.querySelector("[selected]") ?? field).getAttribute("value") ?? "";
    if (refused.has(edit)) field.setAttribute("aria-invalid", "true");
  }
}

function showButtons() {
  const notes = work.past.find((each) => each.notes_in || each.faulty)?.notes_in?.[document.documentElement.lang] ?? [];
  byId("notes").hidden = !notes.length;
  byId("notes").lastElementChild?.replaceChildren(...notes.map((note) => Object.assign(document.createElement("li"), { textContent: note })));
  for (const id of ["save", "print"]) byId(id).hidden = !work.version?.document;
  byId("start").toggleAttribute("disabled", !work.version?.document);
  document.getElementById("undo")?.toggleAttribute("disabled", !work.at);
  document.getElementById("redo")?.toggleAttribute("disabled", work.at >= work.versions.length - 1);
}

// Editing

/** One of the game's own stays as it is, and a copy is edited. */
function ownCopy() {
  if (!isFile(work.id)) work.id = newId();
}

async function makeEdits() {
  if (!work.waiting.length) return;
  let refusal = "";
  for (let [asked] = work.waiting; asked; [asked] = work.waiting) {
    try {
      say((await work.makeEdit()).join(" "));
      refused.clear();
    } catch (error) {
      if (!(error instanceof Refusal) || isUnanswered(error)) throw error;
      refusal = error.message;
      if (main.querySelector(`[type=text][data-edit="${CSS.escape(asked.edit)}"]`)) refused.set(asked.edit, asked.value);
    }
    remember();
  }
  await draw();
  if (refusal) say(refusal, true);
}

/** @param {string} edit @param {string} value */
function ask(edit, value) {
  ownCopy();
  if (work.typed?.edit === edit) work.typed = null;
  work.leaveField();
  work.waiting.push({ edit, value });
  remember();
  inTurn(makeEdits);
}

/** @param {number} by */
async function step(by) {
  work.at = Math.max(0, Math.min(work.at + by, work.versions.length - 1));
  work.waiting.length = 0;
  refused.clear();
  say("");
  remember();
  await draw();
}

// Leaving with it

async function save() {
  const { name, text } = await call(`${work.route}/file`, { document: work.version?.document });
  saveFile(name, new Blob([text]));
  say(main.dataset.saved?.replace("{name}", () => name) ?? "");
}

function print() {
  const held = work.version?.document;
  const query = new URLSearchParams(formOptions);
  for (const [name, value] of Object.entries(options)) query.set(name, String(value));
  query.delete("own_file");
  if (typeof held === "string") query.set(option, held);
  else query.set("own_file", "true");
  if (typeof held !== "string" && !keep(`print ${game}`, JSON.stringify({ [option]: held }), "sessionStorage")) {
    throw new Refusal("full", main.dataset.full ?? "");
  }
  location.assign(`/print/${game}?${query}`);
}

function start() {
  remember(true);
  location.assign(form.address);
}

/** A text that has just been refused holds the first touch back, so that its refusal is seen. @param {() => unknown} leave */
function onceSound(leave) {
  const before = new Set(refused.keys());
  work.leaveField();
  inTurn(async () => {
    await makeEdits();
    if ([...refused.keys()].every((edit) => before.has(edit))) await leave();
  });
}

/** @param {File} file */
async function open(file) {
  const route = `/uploads/${game}/${option}?${new URLSearchParams({ name: file.name, previews: "true" })}`;
  const version = await call(route, file).catch(async (error) => (await withFaults(file, error)) ?? Promise.reject(error));
  for (const [name, value] of Object.entries(version.implies ?? {})) formOptions.set(name, String(value));
  ownCopy();
  work.add(version);
  remember();
  refused.clear();
  say("");
  await draw();
  byId("tools").parentElement?.scrollTo(0, 0);
}

// Touches

/** The second of two taps would undo the first, or fall on what the first has drawn. @param {string} control @param {() => void} act */
function once(control, act) {
  if (control === lastTouch.control && (unfinished || performance.now() - lastTouch.time < DOUBLE_TAP_MS)) return;
  lastTouch = { control, time: performance.now() };
  act();
}

/** @param {MouseEvent} event @param {SVGSVGElement} svg */
function touchMap(event, svg) {
  const edit = svg.querySelector("[data-touch]")?.getAttribute("data-touch");
  const tool = toolTouched(event);
  if (edit) {
    const toMap = svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toMap);
    once("map", () => ask(edit, `${x} ${y} ${toMap?.a}`));
  } else if (tool) {
    light(tool);
    document.getElementById(tool)?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {HTMLButtonElement} button */
function press({ id, value, dataset }) {
  const { edit, view, zoom, look: place } = dataset;
  if (zoom) zoomBy(zoom);
  else if (edit && "repeats" in dataset) ask(edit, value);
  else if (edit) once(edit, () => ask(edit, value));
  else if (view) {
    once(id || `${view} ${value}`, () => {
      address.searchParams.set(view, value);
      inTurn(async () => {
        say("");
        await draw();
        main.querySelector("[data-shown]")?.scrollIntoView({ block: "nearest" });
      });
    });
  } else if (place) {
    const [x = 0, y = 0] = place.split(" ").map(Number);
    look([x - CLOSE_UP / 2, y - CLOSE_UP / 2, CLOSE_UP, CLOSE_UP], GLIDE_MS);
  } else if (id === "undo" || id === "redo") inTurn(() => step(id === "undo" ? -1 : 1));
  else {
    const leave = { save, print, start }[id];
    if (leave) once(id, () => onceSound(leave));
  }
}

main.addEventListener("click", (event) => {
  const svg = map();
  const target = /** @type {Element} */ (event.target);
  const button = target.closest("button");
  const before = unfinished;
  if (svg?.contains(target)) touchMap(event, svg);
  else if (button) press(button);
  // The fields may be about to change places.
  if (unfinished > before) main.classList.add("stale");
});
for (const type of ["focusin", "click"]) {
  byId("tools").addEventListener(type, ({ target }) => light(/** @type {Element} */ (target).closest("li[id]")?.id ?? ""));
}
main.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "text" || !target.dataset.edit) return;
  ownCopy();
  work.typed = { edit: target.dataset.edit, value: target.value };
  remember();
});
main.addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  const file = field.files?.[0];
  if (field.dataset.edit) ask(field.dataset.edit, field.value);
  else if (file) inTurn(() => open(file).finally(() => Object.assign(field, { value: "" })));
});
// The browser may bring the page back as it was left, though the form has made its last edits since.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

byId("back").setAttribute("href", form.address);
work.leaveField();
inTurn(draw);
inTurn(makeEdits);
