// The lab's form: which rules to measure, or what to balance. The tab keeps what is chosen, and the last run.

import { keep, recall } from "./kept.js";
import { byId } from "./server.js";
import { variantsOf } from "./variants.js";

export const form = /** @type {HTMLFormElement} */ (byId("wishes"));
export const game = byId("lab").dataset.game ?? "";

/**
 * `brought` is the variant that came from the set-up form. Once the person `hasTicked` a box, no aim ticks them.
 * @type {{brought?: import("./variants.js").Variant, chosen?: [string, string][], isBalancing?: boolean, hasTicked?: boolean, wish?: object, isStopped?: boolean}}
 */
export const memory = JSON.parse(recall(`lab ${game}`, "sessionStorage") || "{}");

/** @param {string} selector */
const all = (selector) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);
/** @param {string} name */
export const field = (name) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
const boxes = all("[name=varied]");
const balancing = /** @type {HTMLDetailsElement} */ (byId("balancing"));

export function remember() {
  const chosen = all("[name]").filter((control) => control.type !== "checkbox" || control.checked);
  memory.chosen = chosen.map(({ name, value }) => [name, value]);
  memory.isBalancing = balancing.open;
  keep(`lab ${game}`, JSON.stringify(memory), "sessionStorage");
}

/** Usual rules and presets go with no name, so that the report has theirs in its own language. @param {string} list */
function variantIn(list) {
  const { name = "", options = "{}" } = field(list).selectedOptions[0]?.dataset ?? {};
  return { name, options: JSON.parse(options) };
}

const common = () => ({ bots: field("bots").value, seed: Math.floor(Math.random() * 1e6) });

export const measuring = () => ({ ...common(), variants: [variantIn("against"), variantIn("tried")], games: Number(field("games").value) });

export function searching() {
  const varied = boxes.filter((box) => box.checked).map((box) => box.value);
  const balance = { aim: field("aim").value, rounds: Number(field("rounds").value), varied };
  return { ...common(), variants: [variantIn("start")], balance };
}

/** Enough games to tell about how long they last. */
export const timing = () => ({ ...common(), seed: 0, variants: [variantIn("start")], games: 100 });

export function listVariants() {
  const brought = memory.brought ? [{ value: "brought", ...memory.brought }] : [];
  const kept = variantsOf(game).map((variant) => ({ value: `kept ${variant.name}`, ...variant }));
  const others = kept.filter(({ name, options }) => !brought.some((one) => JSON.stringify([one.name, one.options]) === JSON.stringify([name, options])));
  for (const list of all("[data-rules]")) {
    const before = list.value;
    for (const old of list.querySelectorAll("[data-name]")) old.remove();
    for (const { value, name, options } of [...others, ...brought]) {
      const entry = new Option(name, value);
      Object.assign(entry.dataset, { name, options: JSON.stringify(options) });
      list.append(entry);
    }
    list.value = before;
  }
}

function tickForAim() {
  const varied = field("aim").selectedOptions[0]?.dataset.varied?.split(" ").filter(Boolean) ?? [];
  for (const box of boxes) box.checked = varied.includes(box.value);
}

function refresh() {
  byId("length").hidden = field("rounds").disabled = field("aim").value !== "length";
  for (const group of all("#balancing .option-group")) {
    const [tag, ticked] = [group.querySelector(".tag"), group.querySelectorAll(":checked").length];
    tag?.replaceChildren(`✓ ${ticked}`);
    tag?.toggleAttribute("hidden", !ticked);
  }
}

function restore() {
  field("tried").selectedIndex = field("tried").length - 1;
  if (memory.brought) field("start").value = "brought";
  if (!memory.chosen) return tickForAim();
  for (const box of boxes) box.checked = memory.chosen.some(([name, value]) => name === "varied" && value === box.value);
  for (const [name, value] of memory.chosen.filter(([each]) => each !== "varied")) {
    const before = field(name).value;
    field(name).value = value;
    if (field(name).value !== value) field(name).value = before;
  }
  balancing.open = memory.isBalancing ?? false;
}

form.addEventListener("change", ({ target }) => {
  memory.hasTicked ||= boxes.some((box) => box === target);
  if (target === field("aim") && !memory.hasTicked) tickForAim();
  if (target === byId("game")) return location.replace(`/lab/${/** @type {HTMLSelectElement} */ (target).value}`);
  refresh();
  remember();
});
balancing.addEventListener("toggle", remember);
listVariants();
restore();
refresh();
