// The form that sets a table up. The server judges what is sent, and a refusal leaves the form as it was.

import { keep, recall } from "./kept.js";
import { byId, call, goTo, Refusal } from "./server.js";

const form = /** @type {HTMLFormElement} */ (byId("setup"));
/** The content of the files opened so far, by the value that stands for each in its list. */
const uploaded = new Map();
const players = () => Number(new FormData(form).get("players"));

/** @param {ParentNode} parent @param {string} selector */
const all = (parent, selector) => /** @type {HTMLInputElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {string} selector @param {ParentNode} [parent] */
const perSeat = (selector, parent = form) =>
  all(parent, selector)
    .slice(0, players())
    .map((control) => control.value);

function showSeats() {
  for (const row of all(form, "[data-seat]")) row.hidden = Number(row.dataset.seat) >= players();
  const kinds = all(form, "[name=kind]");
  all(form, "[name=name]").forEach((name, seat) => {
    name.hidden = kinds[seat]?.value !== "me";
  });
}

/** The name's field at the first seat that is set to "Me". */
function myName() {
  const seat = [...form.querySelectorAll("select[name=kind]")].findIndex(
    (kind) => kind instanceof HTMLSelectElement && kind.selectedIndex === 0,
  );
  return all(form, "[name=name]")[seat];
}

/** @param {HTMLElement} option */
function readOption(option) {
  const [control] = all(option, "input, select");
  if (option.dataset.kind === "seat_choice") return perSeat("select", option).join(",");
  if (option.dataset.kind === "document") return uploaded.get(control?.value ?? "") ?? control?.value;
  if (option.dataset.kind === "flag") return control?.checked;
  return control?.matches("[type=number], [data-numeric]") ? Number(control.value) : control?.value;
}

/** @param {Record<string, unknown>} values */
function writeOptions(values) {
  for (const option of all(form, "[data-option]")) {
    const value = values[option.dataset.option ?? ""];
    if (value === undefined) continue;
    const parts = String(value).split(",");
    all(option, "input, select").forEach((control, seat) => {
      if (control.type === "checkbox") control.checked = value === true;
      else control.value = parts[seat] ?? String(value);
    });
  }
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
    const route = `/uploads/${form.dataset.game}/${option.dataset.option}?${new URLSearchParams({ name: file.name })}`;
    const answer = await call(route, file);
    const entry = new Option(answer.document.name, `file ${uploaded.size}`, false, true);
    entry.dataset.implies = JSON.stringify(answer.implies);
    uploaded.set(entry.value, answer.document);
    list.add(entry);
    list.dispatchEvent(new Event("change"));
    faults.classList.add("notes");
    if (answer.notes.length) tell(answer.notes.join("\n"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    faults.classList.remove("notes");
    tell(error.message);
  } finally {
    option.removeAttribute("aria-busy");
  }
}

for (const option of all(form, "[data-kind=document]")) {
  const list = option.querySelector("select");
  const [picker] = all(option, "[type=file]");
  list?.addEventListener("change", () => {
    for (const faults of all(option, ".faults")) faults.hidden = true;
    writeOptions(JSON.parse(list.selectedOptions[0]?.dataset.implies ?? "{}"));
  });
  picker?.addEventListener("change", async () => {
    if (list && picker.files?.[0]) await upload(option, list, picker.files[0]);
    picker.value = "";
  });
}

for (const button of all(form, "[data-preset]")) {
  button.addEventListener("click", () => writeOptions(JSON.parse(button.dataset.preset ?? "{}")));
}

// A browser cannot point at a faulty field that is folded away.
form.addEventListener("invalid", () => form.querySelector("details")?.setAttribute("open", ""), true);
form.addEventListener("change", showSeats);
window.addEventListener("pageshow", showSeats);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.querySelector("[aria-busy]")) return;
  const options = Object.fromEntries(all(form, "[data-option]").map((row) => [row.dataset.option, readOption(row)]));
  const [{ game, source, at }, chosen, seats] = [form.dataset, new FormData(form), perSeat("[name=kind]")];
  const settings = { timer: Number(chosen.get("timer")), hints: chosen.has("hints") };
  const table = { game, options, seats, names: perSeat("[name=name]"), ...settings, source, at: Number(at ?? 0) };
  const name = myName()?.value;
  if ((await goTo("/tables", table, seats.includes("open") ? "#invite" : "")) && name) keep("name", name);
});
showSeats();
const mine = myName();
if (mine) mine.value ||= recall("name");
