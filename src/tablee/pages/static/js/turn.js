// Says that it is your turn, in the tab's title and by a chime, and counts down the time left.

import { keep, recall } from "./kept.js";
import { onDrawn } from "./scenes.js";
import { byId } from "./server.js";
import { settingFor, sound } from "./sounds.js";

const URGENT_SECONDS = 10;

const table = byId("table");
const clock = byId("clock");
const title = document.title;
/** @type {number | null} */
let deadline = null;
let allowed = 0;
let wasYours = true;

/** @param {import("./live.js").News} news */
export function hearTurn(news) {
  deadline = news.seconds === null ? null : Date.now() + 1000 * news.seconds;
  allowed = news.timer;
  tick();
  // A page in view first shows the moves that lead up to the turn.
  if (document.hidden || !news.yours) signal(news.yours);
}

/** @param {boolean} isYours */
function signal(isYours) {
  document.title = isYours ? `● ${table.dataset.turn} · ${title}` : title;
  if (isYours && !wasYours) sound("turn");
  wasYours = isYours;
}

function tick() {
  clock.hidden = deadline === null;
  // The deadline is further off while the player's page is still showing the moves before theirs.
  const left = Math.min(allowed, Math.max(0, Math.ceil(((deadline ?? 0) - Date.now()) / 1000)));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.classList.toggle("urgent", left <= URGENT_SECONDS);
}

const showsYourTurn = () => table.querySelector(".yours, #cover, #request .primary") !== null;

for (const sample of ["turn", "dice"]) {
  const box = /** @type {HTMLInputElement} */ (byId(settingFor(sample)));
  box.checked = recall(box.id) === "on";
  box.addEventListener("change", () => {
    keep(box.id, box.checked ? "on" : "");
    sound(sample);
  });
}
onDrawn(() => (showsYourTurn() || !document.hidden) && signal(showsYourTurn()));
signal(showsYourTurn());
setInterval(() => deadline !== null && tick(), 250);
