// The set-up form's way to the preview of a track or a mission, and back with what was made of it there.

import { isFile, newId, read, Work, withFaults, write } from "./preview_work.js";
import { byId, call, report } from "./server.js";

const form = /** @type {HTMLFormElement} */ (byId("setup"));
const game = form.dataset.game ?? "";

/** @param {HTMLElement} row @param {string} id */
const addressOf = (row, id) => `/preview/${game}/${row.dataset.option}?${new URLSearchParams({ of: id })}`;

/** For the preview and the printed pages, which lead back to this very form, and so to all that was chosen in it. */
function noteForm() {
  const query = byId("print").getAttribute("href")?.split("?")[1];
  if (query) write(`${game} form`, { address: location.pathname + location.search, query });
}

/** @type {Map<string, import("./preview_work.js").Version>} the file that was last refused, by what stands for it */
const refused = new Map();

/** @param {HTMLElement} row @param {File} file @param {unknown} error why the file was refused */
export async function offerFaults(row, file, error) {
  const [link, version, id] = [row.querySelector(".to-faults"), await withFaults(file, error), newId()];
  link?.toggleAttribute("hidden", !version);
  link?.setAttribute("href", addressOf(row, id));
  refused.clear();
  if (version) refused.set(id, version);
}

/** @type {WeakMap<Element, object | undefined>} the document that each link shows, or is about to */
const pictured = new WeakMap();

/** A user's file is seen before it is played. @param {Element} link @param {string} route @param {object} [document] */
async function showThumbnail(link, route, document) {
  const image = link.querySelector("img");
  if (!image || pictured.get(link) === document) return;
  pictured.set(link, document);
  image.removeAttribute("src");
  image.hidden = !document; // it takes its room at once, so that nothing moves under a finger later
  const answer = document && (await call(route, { document }).catch(() => null));
  if (answer && pictured.get(link) === document) image.src = answer.image;
}

/**
 * @param {Map<string, any>} uploaded the form's files
 * @param {(value: string, upload: any) => void} listFile
 * @param {(json: string, isImplied: boolean) => void} writeOptions
 */
export function linkPreviews(uploaded, listFile, writeOptions) {
  /** @param {HTMLElement} row @param {string} id */
  function leave(row, id) {
    const [work, version] = [new Work(game, row.dataset.option ?? "", id), uploaded.get(id) ?? refused.get(id)];
    if (version && !work.version) work.add(version);
    work.keep();
    noteForm();
  }

  /** In every list that has it, a file gives way to its latest version. @param {Work} work @param {{document?: any}} version */
  function choose({ id, option }, version) {
    const lists = [...form.querySelectorAll("select")].filter((list) => list.value === id || list.id === `option-${option}`);
    const isOurs = typeof version.document === "string";
    if (isFile(id)) {
      for (const entry of form.querySelectorAll("option")) if (entry.value === id) entry.remove();
      uploaded.delete(id);
    }
    if (!isOurs) listFile(id, { ...version, option });
    for (const list of lists) list.value = isOurs ? version.document : id;
    byId(`option-${option}`).dispatchEvent(new Event("change", { bubbles: true }));
  }

  async function comeBack() {
    const left = read(`${game} left`);
    const row = left && document.getElementById(`option-${left.option}`)?.closest("[data-option]");
    if (!(row instanceof HTMLElement)) return;
    const work = new Work(game, left.option, left.id);
    row.setAttribute("aria-busy", "true");
    work.leaveField();
    let isWhole = true;
    try {
      while (work.waiting.length) await work.makeEdit();
    } catch (error) {
      isWhole = false;
      setTimeout(() => report(error));
    }
    row.removeAttribute("aria-busy");
    write(`${game} left`, null);
    work.keep();
    const version = work.past.find((each) => each.document);
    if (!version) return;
    choose(work, version);
    writeOptions(JSON.stringify(left.options), false);
    form.dispatchEvent(new Event("change"));
    if (left.starts && isWhole && !row.hidden && !row.matches(".varied")) form.requestSubmit(form.querySelector("button.primary"));
  }

  for (const link of form.querySelectorAll(".to-preview")) {
    const row = /** @type {HTMLElement} */ (link.closest("[data-option]"));
    const list = /** @type {HTMLSelectElement} */ (row.querySelector("select"));
    const follow = () => {
      link.setAttribute("href", addressOf(row, list.value));
      link.classList.toggle("button", isFile(list.value));
      showThumbnail(link, `/preview/${game}/${row.dataset.option}/thumbnail`, uploaded.get(list.value)?.document);
    };
    list.addEventListener("change", follow);
    link.addEventListener("click", () => leave(row, list.value));
    row.querySelector(".to-faults")?.addEventListener("click", () => leave(row, [...refused.keys()].join()));
    follow();
  }
  byId("print").addEventListener("click", noteForm);
  window.addEventListener("pageshow", ({ persisted }) => persisted && comeBack());
  comeBack();
}
