// Who sits where and who is here: sitting down, the host's settings, and moving a seat to another device.

import { keep, recall } from "./kept.js";
import { address, onDrawn, redraw } from "./scenes.js";
import { send } from "./sending.js";
import { byId, call, notify, report } from "./server.js";
import { onTouch } from "./touches.js";

const table = byId("table");
const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
const ticket = /** @type {HTMLDialogElement} */ (byId("ticket"));
/** @type {number[] | null} */
let here = null;
let absence = "";
let ticketSeat = "";

/** @param {import("./live.js").News} news */
export function showPresence(news) {
  here = news.here;
  const now = JSON.stringify([news.away, news.host_is_away]);
  if (absence ? now !== absence : news.away.length || news.host_is_away) redraw();
  absence = now;
  byId("watching").hidden = news.watching === 0;
  byId("watching").lastElementChild?.replaceChildren(String(news.watching));
  markPresence();
}

function markPresence() {
  for (const mark of here ? document.querySelectorAll("[data-presence]") : []) {
    mark.setAttribute("data-is", here?.includes(Number(mark.getAttribute("data-presence"))) ? "here" : "away");
  }
}

function offerName() {
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector("#sit-now input"));
  if (field && !field.value) field.value = recall("name");
}

/** A link from another device. Its code is taken out of the address at once, so that it is not shared by mistake. */
async function takeOverSeat() {
  const code = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  try {
    await call(`${address}/ticket`, { code });
    location.reload();
  } catch (error) {
    report(error);
  }
}

onTouch({
  send: (route, thing) => send(route, {}, thing),
  async ticket(seat, thing) {
    const answer = await send(`seats/${seat}/ticket`, {}, thing);
    if (!answer) return;
    ticketSeat = seat;
    byId("ticket-qr").innerHTML = answer.qr;
    /** @type {HTMLInputElement} */ (byId("ticket-link")).value = answer.link;
    menu.close();
    ticket.showModal();
  },
  copy(id) {
    /** @type {HTMLInputElement} */ (byId(id)).select();
    // The newer clipboard needs HTTPS, which a home network lacks.
    if (document.execCommand("copy")) notify(table.dataset.copied ?? "");
  },
});

document.addEventListener("submit", async (event) => {
  if (!(event.target instanceof HTMLFormElement && event.target.matches("[data-sit]"))) return;
  event.preventDefault();
  const name = String(new FormData(event.target).get("name"));
  if ((await send(`seats/${event.submitter?.getAttribute("value")}`, { name }, event.submitter)) && event.target.id === "sit-now") keep("name", name);
});

menu.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.dataset.rename)) return;
  const isOnlySeat = menu.querySelectorAll("[data-rename]").length === 1;
  const name = target.value;
  if ((await send(`seats/${target.dataset.rename}/name`, { name })) && isOnlySeat) keep("name", name);
});

menu.addEventListener("change", async (event) => {
  const form = event.target instanceof Element ? event.target.closest("form") : null;
  if (!form?.matches("[data-settings]")) return;
  const chosen = new FormData(form);
  if (!(await send("settings", { timer: Number(chosen.get("timer")), hints: chosen.has("hints"), real_dice: chosen.has("real_dice") }))) form.reset();
});

onDrawn(() => {
  markPresence();
  if (!menu.querySelector(`[data-ticket="${ticketSeat}"]`)) ticket.close();
});
window.addEventListener("hashchange", takeOverSeat);
if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname);
  menu.showModal();
}
offerName();
takeOverSeat();
