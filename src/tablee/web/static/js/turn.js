// Says that it is your turn, in the tab's title and by a chime, and counts down the time left.

import { keep, recall } from "./kept.js";
import { onDrawn } from "./scenes.js";
import { byId } from "./server.js";

const CHIME_HERTZ = [660, 880];
const URGENT_SECONDS = 10;

const table = byId("table");
const clock = byId("clock");
const sound = /** @type {HTMLInputElement} */ (byId("sound"));
const title = document.title;
/** @type {AudioContext | undefined} */
let audio;
/** @type {number | null} */
let deadline = null;
let wasYours = true;

/** @param {import("./live.js").News} news */
export function hearTurn(news) {
  deadline = news.seconds === null ? null : Date.now() + 1000 * news.seconds;
  tick();
  // A page in view first shows the moves that lead up to the turn.
  if (document.hidden || !news.yours) signal(news.yours);
}

/** @param {boolean} isYours */
function signal(isYours) {
  document.title = isYours ? `● ${table.dataset.turn} · ${title}` : title;
  if (isYours && !wasYours && sound.checked) chime();
  wasYours = isYours;
}

function chime() {
  audio ??= new AudioContext();
  for (const [beat, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + 0.14 * beat;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}

function tick() {
  clock.hidden = deadline === null;
  const left = Math.max(0, Math.ceil(((deadline ?? 0) - Date.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.classList.toggle("urgent", left <= URGENT_SECONDS);
}

const showsYourTurn = () => table.querySelector(".yours, #cover, #request .primary") !== null;

sound.checked = recall("sound") === "on";
sound.addEventListener("change", () => {
  keep("sound", sound.checked ? "on" : "");
  if (sound.checked) chime();
});
// A phone lets a page make sounds only once it has been touched.
document.addEventListener("click", () => {
  if (!sound.checked) return;
  audio ??= new AudioContext();
  audio.resume();
});
onDrawn(() => (showsYourTurn() || !document.hidden) && signal(showsYourTurn()));
signal(showsYourTurn());
setInterval(() => deadline !== null && tick(), 250);
