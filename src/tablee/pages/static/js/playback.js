// The pace at which a change is shown: the player may hurry it, pause it, step through it or skip it.

import { clearTraces, play, wait } from "./cues.js";
import { recall } from "./kept.js";
import { byId } from "./server.js";

/** @typedef {{line: string | null, cues: import("./cues.js").Cue[]}} Beat */

const HURRIED_SPEED = 2.5;
const UNSEEN_MS = 600;
const LONG_LINES = 4;

const table = byId("table");
const caption = byId("caption");
let pace = Number(recall("pace")) || 1;
let hurried = false;
let skipping = false;
let paused = false;
/** A step asked for while a beat still plays: that beat is hurried, and the next one follows it. */
let stepAhead = false;
let proceed = () => {};

/** @param {number} speed */
export function setPace(speed) {
  pace = speed;
}

export function hurry() {
  hurried = true;
}

/** @param {string} how "pause", "resume", "step" or "skip" */
export function control(how) {
  stepAhead = how === "step" && paused && table.dataset.waiting === undefined;
  skipping ||= how === "skip";
  paused = !skipping && (how === "pause" || how === "step");
  table.classList.toggle("paused", paused);
  if (how !== "pause") proceed();
}

/** Once the page has caught up, the next change plays at the usual pace. */
export function settle() {
  hurried = skipping = false;
  delete table.dataset.long;
  control("resume");
}

/**
 * @param {Beat[]} beats
 * @param {boolean} isLate whether many more changes are waiting
 * @param {(line: string) => void} toLog
 */
export async function playBeats(beats, isLate, toLog) {
  /** @param {Beat} beat */
  const tell = ({ line }) => {
    if (!line) return;
    caption.innerHTML = line;
    toLog(line);
  };
  if (beats.filter((beat) => beat.line).length > LONG_LINES) table.dataset.long = "";
  for (const beat of beats) {
    if (beat.line) {
      await leaveToGoOn();
      clearTraces();
    }
    // The line must not give a roll away before its die has landed.
    const landing = beat.cues.filter((cue) => (cue.faces?.length ?? 0) > 1 && !cue.meanwhile).at(-1);
    if (!landing) tell(beat);
    for (const cue of beat.cues) {
      const speed = pace * (hurried || isLate || stepAhead ? HURRIED_SPEED : 1);
      if (!document.hidden && !skipping) await play([cue], speed);
      if (cue === landing) tell(beat);
    }
  }
  await leaveToGoOn();
  if (document.hidden) await wait(UNSEEN_MS);
  caption.replaceChildren();
}

async function leaveToGoOn() {
  const mayGoOn = !paused || stepAhead || !caption.hasChildNodes();
  stepAhead = false;
  if (mayGoOn) return;
  table.dataset.waiting = "";
  await new Promise((resolve) => {
    proceed = () => resolve(undefined);
  });
  delete table.dataset.waiting;
}
