// One touch starts a game against bots, under its usual rules or a kept variant, opens a saved one, or removes a table.

import { recall } from "./kept.js";
import { call, goTo, report } from "./server.js";
import { forgetVariant, formOf, goToKept, naming, variantsOf } from "./variants.js";

/** @param {HTMLElement} button @param {string} route */
async function remove(button, route) {
  button.setAttribute("aria-busy", "true");
  try {
    await call(route, {});
    location.reload();
  } catch (error) {
    button.removeAttribute("aria-busy");
    report(error);
  }
}

/** @param {import("./variants.js").Variant} variant */
function rowOf(variant) {
  const model = /** @type {HTMLTemplateElement} */ (document.getElementById("kept-variant"));
  const row = /** @type {HTMLElement} */ (model.content.firstElementChild?.cloneNode(true));
  const [play, forget] = row.querySelectorAll("button");
  for (const part of row.querySelectorAll("[aria-label]")) part.ariaLabel = naming(part.ariaLabel ?? "", variant);
  play?.append(variant.name);
  Object.assign(play?.dataset ?? {}, { quick: variant.game, players: variant.players, options: JSON.stringify(variant.options) });
  row.querySelector("a")?.setAttribute("href", formOf(variant));
  forget?.addEventListener("click", () => {
    if (confirm(naming(model.dataset.forget, variant)) && forgetVariant(variant)) row.remove();
  });
  return row;
}

for (const list of document.querySelectorAll("[data-variants]")) {
  list.replaceChildren(...variantsOf(list.getAttribute("data-variants") ?? "").map(rowOf));
}

for (const button of document.querySelectorAll("button")) {
  const { quick, players, options, guided, delete: doomed, remove: route, confirm: question } = button.dataset;
  button.addEventListener("click", () => {
    if (button.hasAttribute("aria-busy") || (question && !confirm(question))) return;
    if (route) remove(button, route);
    else if (doomed) goTo(`/t/${doomed}/delete`, {});
    else if (quick) {
      const isGuided = guided !== undefined;
      const seats = ["me", ...Array(Number(players) - 1).fill(isGuided ? "easy" : "normal")];
      const table = { game: quick, options: JSON.parse(options ?? "{}"), seats, names: [recall("name")] };
      goTo("/tables", table, isGuided ? "#guided" : "");
    }
  });
}

const picker = /** @type {HTMLInputElement | null} */ (document.getElementById("record"));
picker?.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file && /\.toml\b/i.test(file.name)) {
    const read = await call(`/uploads/variant?${new URLSearchParams({ name: file.name })}`, file).catch(report);
    if (read) goToKept(read.variant, picker.dataset.noRoom);
  } else if (file) await goTo((await file.slice(0, 2).text()) === "PK" ? "/uploads/games" : "/uploads/record", file);
  picker.value = "";
});

// Back may bring the lobby out of the browser's memory, without the tables made since.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted && location.pathname === "/") location.reload();
});
