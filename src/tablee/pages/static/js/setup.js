// The form that sets a table up. The server judges what is sent, and the tab keeps all that is typed or chosen.

import { keep, recall } from "./kept.js";
import { linkPreviews, offerFaults } from "./preview_link.js";
import { readSeries, showSeries } from "./series_form.js";
import { byId, call, dismissNotice, goTo, notify, Refusal } from "./server.js";
import { offerVariants } from "./variant_form.js";
import { variantsOf } from "./variants.js";

const form = /** @type {HTMLFormElement} */ (byId("setup"));
const { game, source, at } = form.dataset;
const folds = [...form.querySelectorAll("details")];
const asked = [...new URLSearchParams(location.search)].filter(([name]) => name !== "lang");
// A kept variant may have changed since its address was last opened.
const kept = variantsOf(game).find(({ name }) => name === new URLSearchParams(asked).get("kept"));
const draftKey = `form ${location.pathname} ${new URLSearchParams(asked)} ${JSON.stringify(kept?.options ?? "").slice(0, 2000)}`;
const filesKey = `${draftKey} files`;

/** @param {ParentNode} parent @param {string} selector */
const all = (parent, selector) => /** @type {HTMLInputElement[]} */ ([...parent.querySelectorAll(selector)]);

const controls = all(form, "select, input:not([type=file], [readonly])");
const kinds = all(form, "[name=kind]");
const names = all(form, "[name=name]");
const players = () => Number(new FormData(form).get("players"));

/** @typedef {{option: string, document: {name: string}, implies: object, label?: string}} Upload */
/** @type {Map<string, Upload>} the files opened so far, by the value that stands for each in its list */
const uploaded = new Map();
/** @type {Set<string>} the keys of the controls that the person has set */
const setByHand = new Set();
/** @type {Set<string>} those that a variant has set, and the person has not touched since */
const setByVariant = new Set();

/** A name for a control, the same in every language. @param {HTMLInputElement} control */
function keyOf(control) {
  const name = control.closest("[data-option]")?.getAttribute("data-option") ?? `table ${control.name}`;
  const seat = control.closest("[data-seat]")?.getAttribute("data-seat") ?? "";
  return `${name} ${control.type === "radio" ? control.value : seat}`;
}

/** @param {HTMLInputElement[]} oneASeat */
const seated = (oneASeat) => oneASeat.slice(0, players());

// Seats and names

const myName = () => names[seated(kinds).findIndex((kind) => kind.value === "me")];

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toUpperCase();

/** The device's name follows "Me" from seat to seat, and gives way to anything typed. */
function offerName() {
  const name = recall("name");
  const untouched = names.filter((field) => !field.defaultValue && !setByHand.has(keyOf(field)));
  for (const field of untouched) field.value = "";
  const mine = myName();
  const isTaken = seated(names).some((field) => !field.hidden && folded(field.value) === folded(name));
  if (mine && untouched.includes(mine) && !isTaken) mine.value = name;
}

function showSeats() {
  for (const row of all(form, "[data-seat]")) row.hidden = Number(row.dataset.seat) >= players();
  names.forEach((name, seat) => {
    name.hidden = seat >= players() || !["me", "beside"].includes(kinds[seat]?.value ?? "");
  });
}

/** @param {boolean} isTyping "Ann" on the way to "Anna" is no fault yet */
function checkNames(isTyping) {
  const taken = names.map((field) => (field.hidden ? "" : folded(field.value)));
  const repeated = names.filter((_, seat) => taken[seat] && taken.indexOf(taken[seat] ?? "") < seat);
  const fault = byId("same-name").textContent ?? "";
  for (const field of names) field.setCustomValidity(repeated.includes(field) ? fault : "");
  if (!isTyping || !repeated.length) byId("same-name").hidden = !repeated.length;
}

// Options

/** @param {string} value */
const documentOf = (value) => uploaded.get(value)?.document ?? value;

/** @param {HTMLElement} option */
function readOption(option) {
  const [control] = all(option, "input, select");
  if (option.dataset.kind === "seat_choice") return String(seated(all(option, "select")).map((list) => list.value));
  if (option.dataset.kind === "document") return documentOf(control?.value ?? "");
  if (option.dataset.kind === "flag") return control?.checked;
  return control?.matches("[type=number], [data-numeric]") ? Number(control.value) : control?.value;
}

const readOptions = () =>
  Object.fromEntries(all(form, "[data-option]").map((row) => [row.dataset.option, readOption(row)]));

/** @param {string | undefined} json @param {boolean} isImplied by a track or a mission, so that a person's choice wins */
function writeOptions(json, isImplied) {
  const values = JSON.parse(json ?? "{}");
  for (const option of all(form, "[data-option]")) {
    const value = values[option.dataset.option ?? ""];
    if (value === undefined) continue;
    const parts = String(value).split(",");
    all(option, "select, input:not([type=file])").forEach((control, seat) => {
      if (!isImplied) setByHand.add(keyOf(control));
      else if (setByHand.has(keyOf(control))) return;
      if (control.type === "checkbox") control.checked = value === true;
      else control.value = parts[seat] ?? String(value);
    });
  }
}

/** @param {Element} control */
const isChanged = (control) =>
  control instanceof HTMLInputElement
    ? control.value !== (control.type === "checkbox" ? "on" : control.defaultValue) || control.checked !== control.defaultChecked
    : control.matches("[selected]:not(:checked), .per-seat :checked:not(:first-child)");

/** A folded group says that something in it was changed. */
function markGroups() {
  for (const group of all(form, ".option-group")) {
    for (const tag of all(group, "summary .tag")) tag.hidden = !all(group, "input, option").some(isChanged);
  }
}

let previewed = "";

/** Ask what follows from the options. A file is too large for an address, so it is judged when the game starts. */
async function preview() {
  const options = Object.entries({ players: players(), ...JSON.parse(form.dataset.settled ?? "{}"), ...readOptions() });
  const plain = options.filter(([, value]) => typeof value !== "object");
  const query = String(new URLSearchParams(plain.map(([name, value]) => [name, String(value)])));
  if (query === previewed) return;
  previewed = query;
  dismissNotice();
  byId("rules").setAttribute("href", `/rules/${game}?${query}`);
  if (!source) byId("print").setAttribute("href", `/print/${game}?${query}${plain.length < options.length ? "&own_file=true" : ""}`);
  const answer = await call(`/new/${game}/preview?${query}`).catch(() => ({ partners: "" }));
  if (query !== previewed) return;
  for (const line of all(form, ".partners")) line.textContent = answer.partners;
  if (answer.fault && !source && plain.length === options.length) notify(answer.fault);
}

// Files

/** @param {string} value @param {Upload} upload */
function listFile(value, upload) {
  const entry = new Option(upload.label ?? upload.document.name, value);
  entry.dataset.implies = JSON.stringify(upload.implies);
  uploaded.set(value, upload);
  byId(`option-${upload.option}`).append(entry);
  for (const list of all(form, `[data-document=${upload.option}]`)) list.append(entry.cloneNode(true));
}

/** @param {HTMLElement} option @param {HTMLSelectElement} list @param {File} file */
async function upload(option, list, file) {
  const [faults] = all(option, ".faults");
  if (!faults) return;
  /** @param {string} message */
  const tell = (message) => {
    faults.textContent = `${file.name}\n${message}`;
    faults.hidden = false;
  };
  option.setAttribute("aria-busy", "true");
  faults.hidden = true;
  try {
    const route = `/uploads/${game}/${option.dataset.option}?${new URLSearchParams({ name: file.name, previews: "true" })}`;
    const { notes, ...read } = await call(route, file);
    const value = `file ${Date.now()}`;
    listFile(value, { option: option.dataset.option, ...read });
    list.value = value;
    list.dispatchEvent(new Event("change", { bubbles: true }));
    faults.classList.add("notes");
    if (notes.length) tell(notes.join("\n"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    faults.classList.remove("notes");
    await offerFaults(option, file, error);
    tell(error.message);
  } finally {
    option.removeAttribute("aria-busy");
  }
}

// Variants

/**
 * In the place of all the options.
 * @param {import("./variants.js").Described} described
 * @param {boolean} isLate it was asked for as the page opened, so what the person has chosen since then wins
 */
function takeVariant({ variant, settled }, isLate) {
  const theirs = controls.filter((control) => isLate && setByHand.has(keyOf(control)));
  const states = theirs.map(stateOf);
  for (const control of all(form, "[data-option] :is(input, select)")) setByHand.delete(keyOf(control));
  setByVariant.clear();
  const { players: count, ...rest } = { ...settled };
  for (const radio of all(form, "[name=players]")) radio.checked = Number(radio.value) === count;
  const chosen = { ...variant.options };
  for (const [option, value] of Object.entries(chosen)) {
    if (typeof value !== "object") continue;
    const listed = [...uploaded].find(([, upload]) => JSON.stringify(upload.document) === JSON.stringify(value))?.[0];
    chosen[option] = listed ?? `file ${Date.now()} ${option}`;
    if (!listed) listFile(chosen[option], { option, document: value, implies: {} });
  }
  writeOptions(JSON.stringify(rest), true);
  writeOptions(JSON.stringify(chosen), false);
  for (const control of all(form, "[data-option]:not([data-kind=document]) :is(input, select), #variant-name")) {
    if (setByHand.has(keyOf(control)) || control.id === "variant-name") setByVariant.add(keyOf(control));
  }
  theirs.forEach((control, number) => {
    Object.assign(control, { [typeof states[number] === "boolean" ? "checked" : "value"]: states[number] });
    setByHand.add(keyOf(control));
    setByVariant.delete(keyOf(control));
  });
  refresh();
  saveFiles();
  saveDraft();
}

/** For a preset to take its place. Its players stay, and so does its track or mission. */
function dropVariant() {
  if (!setByVariant.size) return;
  for (const control of controls.filter((each) => setByVariant.has(keyOf(each)))) {
    setByHand.delete(keyOf(control));
    if (control.type === "checkbox") control.checked = control.defaultChecked;
    else control.value = control.defaultValue ?? (all(control, "[selected]")[0] ?? all(control, "option")[0])?.value;
  }
  setByVariant.clear();
  for (const entry of all(form, "[data-kind=document] option:checked")) writeOptions(entry.dataset.implies, true);
}

// The draft, which outlives the page

/** @param {HTMLInputElement} control */
const stateOf = (control) => (["checkbox", "radio"].includes(control.type) ? control.checked : control.value);

function saveDraft() {
  const values = Object.fromEntries(controls.map((control) => [keyOf(control), stateOf(control)]));
  const draft = { values, setByHand: [...setByHand], setByVariant: [...setByVariant], open: folds.map((fold) => fold.open) };
  keep(draftKey, JSON.stringify(draft), "sessionStorage");
}

/** Where there is no room for all, those in use are kept. */
function saveFiles() {
  const inUse = [...uploaded].filter(([value]) => controls.some((control) => control.value === value));
  if (!keep(filesKey, JSON.stringify([...uploaded]), "sessionStorage")) {
    keep(filesKey, JSON.stringify(inUse), "sessionStorage");
  }
}

function restoreDraft() {
  for (const [value, upload] of JSON.parse(recall(filesKey, "sessionStorage") || "[]")) listFile(value, upload);
  const draft = JSON.parse(recall(draftKey, "sessionStorage") || "null");
  if (!draft) return;
  for (const control of controls) {
    const before = control.value;
    const value = draft.values[keyOf(control)] ?? stateOf(control);
    if (typeof value === "boolean") control.checked = value;
    else control.value = value;
    if (control.matches("select") && control.value !== value) control.value = before;
  }
  for (const key of draft.setByHand) setByHand.add(key);
  for (const key of draft.setByVariant ?? []) setByVariant.add(key);
  for (const [number, fold] of folds.entries()) fold.open = draft.open?.[number] ?? fold.open;
}

function refresh(isTyping = false) {
  showSeats();
  showSeries();
  offerName();
  checkNames(isTyping);
  markGroups();
  preview();
}

/** @param {Event} event */
function onEdit({ target, type }) {
  const control = controls.find((each) => each === target);
  if (control) {
    setByHand.add(keyOf(control));
    setByVariant.delete(keyOf(control));
  }
  refresh(type === "input" && names.some((name) => name === target));
  saveDraft();
}

for (const option of all(form, "[data-kind=document]")) {
  const list = option.querySelector("select");
  const [picker] = all(option, "[type=file]");
  list?.addEventListener("change", () => {
    for (const faults of all(option, ".faults")) faults.hidden = true;
    writeOptions(list.selectedOptions[0]?.dataset.implies, true);
    saveFiles();
  });
  picker?.addEventListener("change", async () => {
    if (list && picker.files?.[0]) await upload(option, list, picker.files[0]);
    picker.value = "";
  });
}

for (const flag of all(form, "[data-kind=flag] input")) {
  const [off, on] = JSON.parse(flag.dataset.implies ?? "[]");
  flag.addEventListener("change", () => writeOptions(JSON.stringify(flag.checked ? on : off), true));
}

for (const button of all(form, "[data-preset]")) {
  button.addEventListener("click", (event) => {
    dropVariant();
    writeOptions(button.dataset.preset, false);
    onEdit(event);
  });
}

for (const fold of folds) {
  // A browser cannot point at a faulty field that is folded away.
  fold.addEventListener("invalid", () => fold.setAttribute("open", ""), true);
  fold.addEventListener("toggle", saveDraft);
}
byId("print").addEventListener("click", () => {
  const files = Object.entries(readOptions()).filter(([, value]) => typeof value === "object");
  const key = `print ${game}`;
  if (files.length && !keep(key, JSON.stringify(Object.fromEntries(files)), "sessionStorage")) keep(key, "", "sessionStorage");
});
form.addEventListener("input", onEdit);
form.addEventListener("change", onEdit);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.querySelector("[aria-busy]:not(a)")) return;
  const chosen = new FormData(form);
  const seats = seated(kinds).map(({ value }) => (value === "beside" ? "me" : value));
  const sitters = { seats, names: seated(names).map((name) => (name.hidden ? "" : name.value)) };
  const settings = { timer: Number(chosen.get("timer")), hints: chosen.has("hints"), real_dice: chosen.has("real_dice") };
  const table = { game, options: readOptions(), ...sitters, ...settings, source, at: Number(at ?? 0), series: readSeries(documentOf) };
  const mine = myName();
  // A name that came with a saved game may be anyone's.
  const typed = mine && mine.value !== mine.defaultValue ? mine.value.trim() : "";
  if ((await goTo("/tables", table, seats.includes("open") ? "#invite" : "")) && typed) keep("name", typed);
});
const isNew = !recall(draftKey, "sessionStorage");
restoreDraft();
refresh();
linkPreviews(uploaded, listFile, writeOptions);
if (document.getElementById("variant")) offerVariants(form, () => ({ players: players(), ...readOptions() }), takeVariant, isNew);
// On a slow line, a file may have been chosen before this script came.
for (const picker of all(form, "[type=file]")) if (picker.files?.length) picker.dispatchEvent(new Event("change"));
