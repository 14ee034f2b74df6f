// The preview of print and play: its choices, its count of pages, and its button.

import { recall } from "./kept.js";
import { paginate } from "./pagination.js";
import { read } from "./preview_work.js";
import { byId, call, Refusal } from "./server.js";

const main = byId("printing");

/** @param {ParentNode} parent @param {string} selector */
const all = (parent, selector) => /** @type {HTMLInputElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {number} count */
function inWords(count) {
  const { none = "", one = "", many = "" } = byId("total").dataset;
  return count === 0 ? none : count === 1 ? one : many.replace("{number}", String(count));
}

/** In a two-sided job, only text and a card's back may be on the other side of a page. @param {HTMLElement} part */
function addBlanks(part) {
  const blank = /** @type {HTMLTemplateElement} */ (byId("blank")).content;
  const texts = all(part, ".leaf.text");
  const alone = [...all(part, ".leaf:not(.front, .back, .text)"), ...(texts.length % 2 ? texts.slice(-1) : [])];
  for (const leaf of alone) leaf.after(blank.cloneNode(true));
}

function arrange() {
  const backs = all(main, "[name=backs]")[0]?.value;
  const boxes = all(main, "[type=checkbox]");
  for (const blank of all(main, ".blank")) blank.remove();
  for (const back of all(main, ".back")) back.hidden = backs === "none";
  for (const box of boxes) byId(`part-${box.value}`).classList.toggle("left-out", !box.checked);
  const shown = (selector = ".leaf") => all(main, `.part:not(.left-out) ${selector}:not([hidden])`);
  const twoSided = 2 * shown(".back").length;
  if (backs === "duplex" && twoSided) all(main, ".part").forEach(addBlanks);
  if (shown().at(-1)?.matches(".blank")) shown().at(-1)?.remove();

  const leaves = shown();
  leaves.forEach((leaf, index) => {
    leaf.classList.toggle("last", leaf === leaves.at(-1));
    for (const folio of all(leaf, ".folio")) folio.textContent = `${index + 1}/${leaves.length}`;
  });
  for (const box of boxes) {
    const count = all(byId(`part-${box.value}`), ".leaf:not([hidden], .blank)").length;
    box.parentElement?.querySelector("small")?.replaceChildren(inWords(count));
  }
  for (const advice of all(main, "[data-backs]")) {
    advice.hidden = advice.dataset.backs !== backs || !twoSided;
    advice.textContent = advice.dataset.words?.replace("{last}", String(twoSided)) ?? "";
  }
  byId("total").textContent = inWords(leaves.length);
  byId("print").toggleAttribute("disabled", !leaves.length);
}

/** The address keeps every choice. Python draws the sheets anew for another paper or ink. @param {Event} event */
function choose({ target }) {
  const address = new URL(location.href);
  const without = all(main, "[type=checkbox]:not(:checked)").map((box) => box.value);
  if (without.length) address.searchParams.set("without", String(without));
  else address.searchParams.delete("without");
  if (target instanceof HTMLSelectElement) address.searchParams.set(target.name, target.value);
  if (target instanceof HTMLSelectElement && target.name !== "backs") return location.replace(address);
  history.replaceState(history.state, "", address);
  arrange();
}

const shrinking = new ResizeObserver((changes) => {
  const pages = changes.map(({ target }) => /** @type {HTMLElement} */ (target.firstElementChild));
  const scales = changes.map(({ contentRect }, index) => contentRect.width / (pages[index]?.offsetWidth || 1));
  pages.forEach((page, index) => {
    page.style.scale = String(scales[index]);
  });
});

/** The paper's size and the game's inks follow the choices, and the pocket's stylesheets are all made beforehand. */
function addChosenStyle() {
  const sheet = [...document.styleSheets].find(({ href }) => href?.includes("/css/print."));
  sheet?.insertRule(`@media all { ${byId("sheets").dataset.css} }`, sheet.cssRules.length);
}

/** The form that these pages came from has the players too, and a file that no address could hold. */
function linkToForm() {
  const [form, here] = [read(`${main.dataset.game} form`), new URLSearchParams(location.search)];
  const isTheirs = form && (here.has("own_file") || [...new URLSearchParams(form.query)].every(([name, value]) => here.get(name) === value));
  if (isTheirs) byId("to-options").setAttribute("href", form.address);
}

function show() {
  linkToForm();
  addChosenStyle();
  for (const leaves of all(main, ".leaves:has(.text)")) paginate(leaves, leaves.matches("[data-kind=page] *"));
  for (const leaf of all(main, ".leaf")) {
    shrinking.observe(leaf);
    leaf.addEventListener("click", () => {
      leaf.classList.toggle("enlarged");
      leaf.scrollIntoView({ block: "nearest", inline: "center" });
    });
  }
  arrange();
  main.addEventListener("change", choose);
  byId("print").addEventListener("click", () => window.print());
  main.removeAttribute("aria-busy");
}

/** A user's track or mission is too large for an address, so the set-up form leaves it with the tab. @param {HTMLElement} awaited */
async function drawOwnFile(awaited) {
  const files = recall(`print ${main.dataset.game}`, "sessionStorage");
  try {
    if (!files) throw new Refusal("lost", awaited.dataset.lost ?? "");
    main.innerHTML = (await call(`/print/${main.dataset.game}${location.search}`, { files: JSON.parse(files) })).preview;
    show();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    awaited.textContent = error.message;
    main.removeAttribute("aria-busy");
  }
}

const awaited = document.getElementById("awaited");
if (awaited) drawOwnFile(awaited);
else show();
