// The player's touches on the game. Each shows at once, none is lost to a slow network, and none is made by accident.

import { keepDraft } from "./drafts.js";
import { hurry } from "./playback.js";
import { catchUp, isBusy, onSettled, redraw, shown, skipToTheEnd } from "./scenes.js";
import { isSending, send } from "./sending.js";
import { byId } from "./server.js";
import { acknowledge, onTouch, touch } from "./touches.js";

const DRUMMING_MS = 1000;
const DRUMMING_PIXELS = 48;

const table = byId("table");
/** Touches made on a drawing that was about to be replaced. @type {{thing: Element, play: string | null, position: number, isSecond: boolean}[]} */
const early = [];
let focusBefore = "";
/** The last of a run of taps that began as hurrying the others' moves. */
let drumming = { x: 0, y: 0, at: -Infinity };
let isSecondTap = false;

/** True if the touch must wait for the next drawing. @param {Element} thing */
function waits(thing) {
  if (isSending() || table.classList.contains("animating")) return true;
  acknowledge(thing);
  if (!isBusy()) return false;
  early.push({ thing, play: thing.getAttribute("data-play"), position: shown.position, isSecond: isSecondTap });
  return true;
}

/** A move is made only if it is still the very one that was touched. */
function touchAgain() {
  while (early.length && !isBusy()) {
    const { thing, play, position, isSecond } = /** @type {(typeof early)[number]} */ (early.shift());
    const now = thing.id ? document.getElementById(thing.id) : thing.isConnected ? thing : null;
    isSecondTap = isSecond;
    if (now && position === shown.position && now.getAttribute("data-play") === play) touch(now, true);
  }
}

/** @param {string} focus */
function focusOn(focus) {
  shown.focus = focus;
  keepDraft();
  redraw();
}

onTouch({
  play(moves, thing) {
    if (!waits(thing)) send("moves", { seq: shown.seq, moves: JSON.parse(moves) }, thing);
  },
  focus(focus, thing) {
    if (waits(thing)) return;
    // The second half of a double tap must not undo the first.
    const next = isSecondTap && focus === focusBefore ? shown.focus : focus;
    focusBefore = shown.focus;
    focusOn(next);
  },
  uncover(seat, thing) {
    acknowledge(thing);
    shown.seat = Number(seat);
    redraw();
  },
  skip(_, thing) {
    acknowledge(thing);
    skipToTheEnd();
  },
});
onSettled(touchAgain);

document.addEventListener(
  "click",
  (event) => {
    const target = event.target instanceof Element ? event.target : null;
    const [x, y, at] = [event.clientX, event.clientY, event.timeStamp];
    isSecondTap = event.detail === 2;
    if (!event.detail || target?.closest("[data-zoom], [data-playback], [data-skip]")) return;
    const isMine = table.querySelector(".yours") !== null && !table.classList.contains("animating");
    const hurries = target?.closest("#board") && !isMine && isBusy();
    const goesOn = at - drumming.at < DRUMMING_MS && Math.hypot(x - drumming.x, y - drumming.y) < DRUMMING_PIXELS;
    drumming = { x, y, at: hurries || goesOn ? at : -Infinity };
    if (!hurries && !goesOn) return;
    event.stopPropagation();
    if (!hurries) return;
    hurry();
    catchUp(shown.seq);
  },
  true,
);

document.addEventListener("keydown", (event) => {
  isSecondTap = false;
  const isFree = !isSending() && !document.querySelector("dialog[open]");
  if (event.key === "Escape" && isFree && shown.focus !== shown.onEscape) focusOn(shown.onEscape);
});
