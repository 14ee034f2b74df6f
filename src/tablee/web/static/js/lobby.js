// One touch starts a game against bots.

import { goToNewTable } from "./server.js";

for (const button of document.querySelectorAll("button")) {
  const { quick, players } = button.dataset;
  if (!quick) continue;
  button.addEventListener("click", async () => {
    const seats = ["me", ...Array(Number(players) - 1).fill("normal")];
    button.disabled = true;
    await goToNewTable("/tables", { game: quick, options: {}, seats, names: [] });
    button.disabled = false;
  });
}
