// One touch starts a game against bots, opens a saved one, or removes a table.

import { recall } from "./kept.js";
import { call, goTo, report } from "./server.js";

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
  if (file) await goTo((await file.slice(0, 2).text()) === "PK" ? "/uploads/games" : "/uploads/record", file);
  picker.value = "";
});

// Back may bring the lobby out of the browser's memory, without the tables made since.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted && location.pathname === "/") location.reload();
});
