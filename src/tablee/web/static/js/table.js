// A table's page: sends what is touched. What a thing does is in its attributes, which the server wrote.

import { zoomBy } from "./camera.js";
import { listen } from "./live.js";
import { control, hurry } from "./playback.js";
import { catchUp, isBehind, redraw, shown } from "./scenes.js";
import { byId, call, goToNewTable, notify, Refusal, report } from "./server.js";

const table = byId("table");
const address = `/t/${table.dataset.id}`;
let sending = false;

/** @param {string} route @param {object} body */
async function send(route, body) {
  if (sending) return;
  sending = true;
  try {
    const { seq } = await call(`${address}/${route}`, body);
    catchUp(seq);
  } catch (error) {
    if (error instanceof Refusal && error.code === "stale") notify(table.dataset.stale ?? "");
    else report(error);
    redraw();
  } finally {
    sending = false;
  }
}

/** @type {Record<string, (value: string, element: Element) => void>} */
const touches = {
  play(moves) {
    if (!isBehind()) send("moves", { seq: shown.seq, moves: JSON.parse(moves) });
  },
  focus(focus) {
    if (isBehind() || sending) return;
    shown.focus = focus;
    redraw();
  },
  uncover(seat) {
    shown.seat = Number(seat);
    redraw();
  },
  explain: notify,
  playback: control,
  zoom: zoomBy,
  rematch: () => goToNewTable(`${address}/rematch`, {}),
  dismiss: (_, element) => element.parentElement?.remove(),
  opens: (id) => /** @type {HTMLDialogElement} */ (byId(id)).showModal(),
};

const TOUCHABLE = Object.keys(touches)
  .map((name) => `[data-${name}]`)
  .join();

/** @param {EventTarget | null} target */
function touch(target) {
  const element = target instanceof Element ? target.closest(TOUCHABLE) : null;
  for (const [name, act] of Object.entries(touches)) {
    const value = element?.getAttribute(`data-${name}`);
    if (element && typeof value === "string") act(value, element);
  }
}

/** A double tap must not make the move that its first half put under the finger. @param {MouseEvent} event */
const isSecondTap = (event) => event.detail > 1 && event.target instanceof Element && event.target.closest("[data-play]");

document.addEventListener("click", (event) => {
  const onBoard = event.target instanceof Element && event.target.matches("#board :not([data-zoom])");
  if (isBehind() && onBoard) {
    hurry();
    catchUp(shown.seq);
  } else if (!isSecondTap(event)) touch(event.target);
});

document.addEventListener("pointerdown", () => delete table.dataset.keyboard);

document.addEventListener("keydown", (event) => {
  table.dataset.keyboard = "";
  if (event.key === "Escape" && shown.focus) touches.focus?.("", table);
  const drawnButton = event.target instanceof Element && event.target.matches("[role=button]:not(button)");
  if (drawnButton && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    touch(event.target);
  }
});

table.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement)) return;
  event.preventDefault();
  send(`seats/${event.target.dataset.sit}`, { name: new FormData(event.target).get("name") });
});

listen(table.dataset.id ?? "", catchUp, (connected, refusal) => {
  const notice = byId("offline");
  notice.hidden = connected;
  if (refusal) notice.textContent = table.dataset.gone ?? "";
});
