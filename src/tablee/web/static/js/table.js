// A table's page: sends the moves that are touched, and passes the table's news on.

import "./arrows.js";
import { hearChat } from "./chat.js";
import { showPresence } from "./company.js";
import "./hints.js";
import { keep, recall } from "./kept.js";
import "./lessons.js";
import { listen } from "./live.js";
import { hurry, setPace } from "./playback.js";
import { address, catchUp, isBehind, onDrawn, redraw, shown } from "./scenes.js";
import { isSending, send } from "./sending.js";
import { byId, goTo } from "./server.js";
import { onTouch } from "./touches.js";
import { hearTurn } from "./turn.js";

const table = byId("table");
const offline = byId("offline");
let isCatchingUp = false;

/** @param {string} focus */
function focusOn(focus) {
  if (isBehind() || isSending()) return;
  shown.focus = focus;
  redraw();
}

onTouch({
  play(moves) {
    if (!isBehind()) send("moves", { seq: shown.seq, moves: JSON.parse(moves) });
  },
  focus: focusOn,
  uncover(seat) {
    shown.seat = Number(seat);
    redraw();
  },
  undo: () => send("undo", { seq: shown.seq }),
  vote: (vote) => send("vote", JSON.parse(vote)),
  rematch: () => goTo(`${address}/rematch`, {}),
  delete: () => goTo(`${address}/delete`, {}),
  dismiss: (id) => table.classList.add(`without-${id}`),
});

byId("board").addEventListener("click", (event) => {
  if (!isBehind() || (event.target instanceof Element && event.target.matches("[data-zoom]"))) return;
  event.stopPropagation();
  hurry();
  catchUp(shown.seq);
});

const pace = /** @type {HTMLSelectElement} */ (byId("pace"));
pace.value = recall("pace") || pace.value;
pace.addEventListener("change", () => {
  keep("pace", pace.value);
  setPace(Number(pace.value));
});

document.addEventListener("pointerdown", () => delete table.dataset.keyboard);

document.addEventListener("keydown", (event) => {
  table.dataset.keyboard = "";
  if (event.key === "Escape" && shown.focus) focusOn("");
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

byId("dock").prepend(byId("notice"));

let hasBeenConnected = false;
if (!shown.guided) table.removeAttribute("aria-busy");
onDrawn(endCatchingUp);
listen(
  `${address}/live`,
  (news, isFirst) => {
    catchUp(news.seq, isFirst);
    if (isFirst) {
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
