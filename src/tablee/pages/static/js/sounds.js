// Short sounds, made on the spot. All are off until the player turns them on.

import { recall } from "./kept.js";

/** @typedef {[start: number, seconds: number, fromHertz: number, toHertz: number, wave: OscillatorType]} Note */

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  turn: [
    [0, 0.5, 660, 660, "sine"],
    [0.14, 0.5, 880, 880, "sine"],
  ],
  dice: [
    [0, 0.04, 1500, 700, "triangle"],
    [0.08, 0.04, 1900, 900, "triangle"],
    [0.14, 0.04, 1300, 600, "triangle"],
    [0.24, 0.06, 1700, 500, "triangle"],
  ],
  move: [[0, 0.09, 520, 260, "sine"]],
  hit: [
    [0, 0.22, 320, 60, "sawtooth"],
    [0.02, 0.12, 900, 150, "square"],
  ],
};
const VOLUME = 0.2;

/** @type {AudioContext | undefined} */
let audio;

/** The setting that turns it on. @param {string} name */
export const settingFor = (name) => (name === "turn" ? "sound" : "sounds");

/** @param {string} name */
export function sound(name) {
  if (!SOUNDS[name] || recall(settingFor(name)) !== "on") return;
  audio ??= new AudioContext();
  for (const [delay, seconds, frequency, last, type] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const [note, volume] = [new OscillatorNode(audio, { frequency, type }), new GainNode(audio)];
    note.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(last, start + seconds);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + seconds);
  }
}

// A phone lets a page make sounds only once it has been touched.
document.addEventListener("click", () => {
  if (!recall("sound") && !recall("sounds")) return;
  audio ??= new AudioContext();
  audio.resume();
});
