// Variants in the set-up form: one that comes by a link, a file or the lobby, and the one that the options make.

import { keep } from "./kept.js";
import { save } from "./saving.js";
import { byId, call, Refusal, report, tell } from "./server.js";
import { clashes, goToKept, keepVariant, naming, variantsOf } from "./variants.js";

/** @typedef {import("./variants.js").Described} Described */

/**
 * @param {HTMLFormElement} form
 * @param {() => object} readOptions
 * @param {(described: Described, isLate: boolean) => void} take
 * @param {boolean} isNew false if the form has come back with what the person had chosen
 */
export function offerVariants(form, readOptions, take, isNew) {
  const { game } = form.dataset;
  const [tools, opened] = [byId("variant"), byId("opened-variant")];
  const nameField = /** @type {HTMLInputElement} */ (byId("variant-name"));
  const linkField = /** @type {HTMLInputElement} */ (byId("variant-link"));
  const words = tools.dataset;

  /** @param {{name: string, options: object}} variant @returns {Promise<Described>} */
  const describe = ({ name, options }) => call(`/variants/${game}`, { name, options });
  const describeForm = () => describe({ name: nameField.value, options: readOptions() });

  /** The form does not start a game meanwhile. @param {Element} control @param {() => Promise<unknown>} work */
  async function busily(control, work) {
    if (control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    await work().catch(report);
    control.removeAttribute("aria-busy");
  }

  /** @param {string} title @param {string} about @param {boolean} isSound */
  function announce(title, about, isSound) {
    opened.querySelector("h2")?.replaceChildren(title);
    opened.querySelector("[role=status]")?.replaceChildren(about);
    opened.classList.toggle("refused", !isSound);
    opened.hidden = false;
  }

  /** @param {Described} described */
  function open(described, isLate = false) {
    nameField.value = Object.keys(described.variant.options).length ? described.variant.name : "";
    linkField.hidden = true;
    take(described, isLate);
  }

  function listKept() {
    const buttons = variantsOf(game).map((variant) => {
      const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
      button.append(variant.name);
      button.addEventListener("click", () =>
        busily(button, async () => {
          opened.hidden = true;
          open(await describe(variant));
        }),
      );
      return button;
    });
    byId("kept-variants").replaceChildren(...buttons);
  }

  /** @type {Record<string, (described: Described) => void>} */
  const actions = {
    keep({ variant }) {
      if (clashes(variant) && !confirm(naming(words.replace, variant))) return;
      tell(naming(keepVariant(variant) ? words.kept : words.noRoom, variant));
      listKept();
    },
    link({ link }) {
      if (!link) return tell(words.noLink ?? "");
      // The pocket's addresses come after the "#" of the site's.
      linkField.value = link.startsWith("/") ? `${document.URL.split("#")[0]}#${link}` : link;
      linkField.hidden = false;
      linkField.select();
      if (document.execCommand("copy")) tell(words.copied ?? "");
    },
    save: ({ variant, file }) => save(`${variant.name}.toml`, new Blob([file], { type: "application/toml" })),
    measure({ variant }) {
      if (!keep(`lab ${game}`, JSON.stringify({ brought: variant }), "sessionStorage")) return tell(words.noRoom ?? "");
      location.assign(`/lab/${game}`);
    },
  };

  for (const button of document.querySelectorAll("[data-variant]")) {
    const act = actions[button.getAttribute("data-variant") ?? ""];
    button.addEventListener("click", () => busily(button, async () => act?.(await describeForm())));
  }

  // Enter would start the game.
  nameField.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (tools.querySelector("[data-variant=keep]"))?.click();
  });

  const picker = /** @type {HTMLInputElement} */ (tools.querySelector("[type=file]"));
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    await busily(picker, async () => {
      const described = await call(`/uploads/variant?${new URLSearchParams({ name: file.name })}`, file);
      if (described.variant.game !== game) return goToKept(described.variant, words.noRoom);
      open(described);
      announce(described.variant.name, described.changes, true);
      opened.scrollIntoView({ block: "nearest" });
    });
    picker.value = "";
  });

  // What was said of the options is no longer true. A series has tracks or missions of its own.
  for (const type of ["input", "click"]) {
    form.addEventListener(type, ({ target }) => {
      const changers = type === "click" ? "[data-preset]" : "[data-option] *, [name=players], [name=series], #variant-name";
      if (target instanceof Element && target.matches(changers)) opened.hidden = linkField.hidden = true;
    });
  }

  let isEdited = false;
  form.addEventListener("input", () => {
    isEdited = true;
  });

  /** @param {{name: string, options: object}} asked */
  async function openAsked(asked) {
    try {
      const described = await describe(asked);
      if (isNew) open(described, true);
      const isIntact = (isNew && !isEdited) || (await describeForm().catch(() => null))?.file === described.file;
      if (isIntact && asked.name && !new FormData(form).get("series")) announce(described.variant.name, described.changes, true);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      announce(asked.name, error.message, false);
    }
  }

  listKept();
  const kept = variantsOf(game).find(({ name }) => name === new URLSearchParams(location.search).get("kept"));
  const asked = kept ?? JSON.parse(opened.dataset.asked ?? "null");
  if (asked && (asked.name || Object.keys(asked.options).length)) busily(isNew ? tools : opened, () => openAsked(asked));
  if (location.hash === "#variant") tools.closest("details")?.setAttribute("open", "");
}
