// A table's page: puts its parts together, and passes the table's news on.

import "./arrows.js";
import "./awake.js";
import { hearChat } from "./chat.js";
import "./choosing.js";
import { showPresence } from "./company.js";
import { hearFrame } from "./frames.js";
import "./hints.js";
import { keep, recall } from "./kept.js";
import "./lessons.js";
import { listen } from "./live.js";
import "./news.js";
import { setPace } from "./playback.js";
import { address, awaitChange, catchUp, isBehind, isBusy, onDrawn, onSettled, shown } from "./scenes.js";
import { isSending, send } from "./sending.js";
import { byId, goTo } from "./server.js";
import { forgetTouches, onTouch } from "./touches.js";
import { hearTurn } from "./turn.js";

const table = byId("table");
const offline = byId("offline");
let isCatchingUp = false;

onTouch({
  undo: (seat, thing) => send("undo", { seq: shown.seq, seat: seat ? Number(seat) : null }, thing),
  vote: (vote, thing) => send("vote", JSON.parse(vote), thing),
  rematch: () => goTo(`${address}/rematch`, {}),
  delete: () => goTo(`${address}/delete`, {}),
});

const pace = /** @type {HTMLSelectElement} */ (byId("pace"));
pace.value = recall("pace") || pace.value;
pace.addEventListener("change", () => {
  keep("pace", pace.value);
  setPace(Number(pace.value));
});

document.addEventListener("pointerdown", () => delete table.dataset.keyboard);
document.addEventListener("keydown", () => {
  table.dataset.keyboard = "";
});

/** @param {string} [message] */
function sayOfConnection(message) {
  offline.hidden = !message;
  offline.textContent = message ?? "";
}

function endCatchingUp() {
  if (!isCatchingUp || isBehind()) return;
  isCatchingUp = false;
  sayOfConnection();
}

let hasBeenConnected = false;
if (!shown.guided && !shown.focus) table.removeAttribute("aria-busy");
onDrawn(endCatchingUp);
const say = listen(
  `${address}/live`,
  (news, isFirst) => {
    hearFrame(news.frame, isFirst, say);
    catchUp(news.seq, isFirst);
    if (isFirst) {
      awaitChange();
      isCatchingUp = hasBeenConnected && isBehind();
      sayOfConnection(isCatchingUp ? table.dataset.catchingUp : "");
    }
    showPresence(news);
    hearTurn(news);
    hearChat(news.chat, !hasBeenConnected);
    hasBeenConnected = true;
  },
  (isFinal, refusal) => {
    isCatchingUp = false;
    sayOfConnection(isFinal ? table.dataset.gone : refusal || table.dataset.lost);
  },
);

onSettled(() => {
  if (!isSending() && !isBusy()) forgetTouches();
});
