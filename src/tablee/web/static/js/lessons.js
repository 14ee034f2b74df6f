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
let taughtOnTurn = { key: "", seq: -1 };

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
  // To move with a tip in view is to have read it.
  if (taughtOnTurn.key && frame.seq !== taughtOnTurn.seq) learn(`:${taughtOnTurn.key}`);
  lessons = shown.guided ? frame.lessons : [];
  teach();
  taughtOnTurn = { key: frame.playing ? (current()?.key ?? "") : "", seq: frame.seq };
});

toggle.addEventListener("change", () => guide(toggle.checked));
if (location.hash === "#guided") {
  history.replaceState(null, "", location.pathname);
  learnt.clear();
  learnt.add(ON);
}
if (learnt.has(ON)) guide(true);
