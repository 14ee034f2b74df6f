// The guided first game: the server says which tips fit the moment, and the page shows the first that is new.

import { keep, recall } from "./kept.js";
import { pin, unpin } from "./pins.js";
import { onDrawn, redraw, shown } from "./scenes.js";
import { byId } from "./server.js";
import { onTouch } from "./touches.js";
import { announce } from "./voice.js";

const key = `lessons.${byId("table").dataset.game}`;
const bubble = byId("lesson");
const toggle = /** @type {HTMLInputElement} */ (byId("guided"));
const ON = "on";
const learnt = new Set(recall(key).split("\n"));
/** @type {import("./scenes.js").Frame["lessons"]} */
let lessons = [];
let wasOffTurn = false;
let taughtOnTurn = { key: "", position: -1 };

/** @param {boolean} isOn */
function guide(isOn) {
  shown.guided = toggle.checked = isOn;
  if (!isOn) learnt.clear();
  learn(isOn ? ON : "");
  lessons = [];
  teach();
  if (isOn) redraw();
}

/** @param {string} lesson */
function learn(lesson) {
  learnt.add(lesson);
  keep(key, [...learnt].join("\n"));
}

const current = () => lessons.find((lesson) => !learnt.has(`:${lesson.key}`));

function teach() {
  const lesson = current();
  unpin("lesson");
  bubble.hidden = !lesson;
  if (!lesson) return;
  if (byId("lesson-text").textContent !== lesson.text) announce(lesson.text);
  byId("lesson-text").textContent = lesson.text;
  const target = lesson.points_at ? document.querySelector(`:is(#board, #tray) :is(${lesson.points_at})`) : null;
  if (target) pin(target, "lesson");
}

onTouch({
  lesson(choice) {
    if (choice === "stop") return guide(false);
    learn(`:${current()?.key}`);
    teach();
  },
});

onDrawn((frame) => {
  // To move with a tip in view is to have read it. One that came during the others' turns stays for the player's own.
  const hasMoved = taughtOnTurn.key && frame.position !== taughtOnTurn.position;
  if (hasMoved) learn(`:${taughtOnTurn.key}`);
  const unread = hasMoved || frame.over ? [] : lessons.filter((lesson) => lesson === current() && wasOffTurn);
  const fresh = frame.lessons.find((lesson) => lesson.key === unread[0]?.key);
  lessons = shown.guided ? [...(fresh ? [fresh] : unread), ...frame.lessons] : [];
  wasOffTurn = unread.length > 0 || !frame.playing;
  teach();
  taughtOnTurn = { key: frame.playing ? (current()?.key ?? "") : "", position: frame.position };
});

toggle.addEventListener("change", () => guide(toggle.checked));
if (location.hash === "#guided") {
  history.replaceState(null, "", location.pathname);
  learnt.clear();
  learnt.add(ON);
}
if (learnt.has(ON)) guide(true);
