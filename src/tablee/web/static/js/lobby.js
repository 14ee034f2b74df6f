// One touch starts a game against bots, or opens a saved one.

import { recall } from "./kept.js";
import { goTo } from "./server.js";

for (const button of document.querySelectorAll("button")) {
  const { quick, players, options, guided, delete: doomed, confirm: question } = button.dataset;
  button.addEventListener("click", async () => {
    button.disabled = true;
    if (quick) {
      const seats = ["me", ...Array(Number(players) - 1).fill("normal")];
      const table = { game: quick, options: JSON.parse(options ?? "{}"), seats, names: [recall("name")] };
      await goTo("/tables", table, guided === undefined ? "" : "#guided");
    } else if (doomed && confirm(question)) await goTo(`/t/${doomed}/delete`, {});
    button.disabled = false;
  });
}

const picker = /** @type {HTMLInputElement | null} */ (document.getElementById("record"));
picker?.addEventListener("change", async () => {
  if (picker.files?.[0]) await goTo("/uploads/record", picker.files[0]);
  picker.value = "";
});
