// Plays the animation that the server describes. It knows no game.

import { look } from "./camera.js";
import { sound } from "./sounds.js";

/**
 * @typedef {object} Cue
 * @property {string} do
 * @property {number} ms
 * @property {string} [piece]
 * @property {string} [art]
 * @property {string} [points]
 * @property {string} [look]
 * @property {string} [start]
 * @property {string} [end]
 * @property {number} [size]
 * @property {number[]} [box]
 * @property {string[]} [poses]
 * @property {string[]} [faces]
 * @property {boolean} [fades]
 * @property {boolean} [meanwhile]
 */

const SVG = "http://www.w3.org/2000/svg";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const STILL_MS = 200;
/** @type {Record<string, string>} */
const SOUNDS = { tumble: "dice", travel: "move", toss: "move", hit: "hit" };

/** Animations that hold a piece where it went, until the next drawing puts it there. @type {Animation[]} */
let holding = [];

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Cue} cue */
const pieceOf = (cue) => document.getElementById(cue.piece ?? "");

/** @param {string} tag @param {Record<string, string | undefined>} attributes */
function addEffect(tag, attributes) {
  const effect = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) effect.setAttribute(name, value ?? "");
  document.getElementById("effects")?.append(effect);
  return effect;
}

/** @type {Record<string, (cue: Cue, ms: number) => void>} */
const players = {
  travel(cue, ms) {
    const piece = pieceOf(cue);
    if (!piece || !cue.poses) return;
    const frames = [piece.dataset.pose ?? "", ...cue.poses].map((transform) => ({ transform, easing: "ease-in-out" }));
    holding.push(piece.animate(frames, { duration: ms, fill: "forwards" }));
    piece.dataset.pose = cue.poses.at(-1) ?? "";
  },

  sprite(cue, ms) {
    const sprite = addEffect("use", { href: `#${cue.art}` });
    const last = (cue.poses?.length ?? 0) - 1;
    const frames = cue.poses?.map((transform, index) => ({ transform, opacity: cue.fades && index === last ? 0 : 1 }));
    sprite.animate(frames ?? [], { duration: ms, fill: "forwards" });
    setTimeout(() => sprite.remove(), ms);
  },

  appear(cue) {
    pieceOf(cue)?.remove();
    const piece = addEffect("use", { id: cue.piece, href: `#${cue.art}`, "data-pose": cue.poses?.[0] });
    holding.push(piece.animate({ transform: [cue.poses?.[0] ?? "", cue.poses?.[0] ?? ""] }, { fill: "forwards" }));
  },

  trace(cue) {
    addEffect("polyline", { points: cue.points, class: `${cue.look} trace` });
  },

  toss(cue, ms) {
    const [start, end] = [cue.start, cue.end].map((id) => document.getElementById(id ?? "")?.getBoundingClientRect());
    if (!start || !end) return;
    const card = document.createElementNS(SVG, "svg");
    card.classList.add("tossed");
    card.style.width = card.style.height = `${cue.size}px`;
    card.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${cue.art}`);
    document.body.append(card);
    const translate = [start, end, end].map(
      (box) => `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`,
    );
    card.animate({ translate, offset: [0, 0.7, 1], easing: "ease-in-out" }, { duration: ms, fill: "forwards" });
    setTimeout(() => card.remove(), ms);
  },

  look: (cue, ms) => look(cue.box ?? [], ms),

  vanish(cue) {
    const piece = pieceOf(cue);
    if (piece) holding.push(piece.animate({ opacity: 0 }, { fill: "forwards" }));
  },

  tumble(cue, ms) {
    const die = pieceOf(cue);
    const faces = cue.faces ?? [];
    die?.animate({ rotate: ["0deg", "200deg", "360deg"], scale: [1, 0.8, 1] }, { duration: ms, easing: "ease-out" });
    faces.forEach((face, index) => {
      setTimeout(() => die?.setAttribute("href", `#${face}`), (ms * index) / faces.length);
    });
  },
};

/**
 * With reduced motion nothing moves: pieces are put where they go, with a breath between cues.
 * @param {Cue[]} cues
 * @param {number} speed
 */
export async function play(cues, speed) {
  for (const cue of cues) {
    const ms = stillness.matches ? 0 : cue.ms / speed;
    players[cue.do]?.(cue, ms);
    // A die with one face is only being set.
    if (cue.faces?.length !== 1) sound(SOUNDS[cue.do] ?? "");
    if (!cue.meanwhile) await wait(stillness.matches ? Math.min(cue.ms, STILL_MS) / speed : ms);
  }
}

export function clearTraces() {
  for (const line of document.querySelectorAll("#effects .trace")) line.remove();
}

export function release() {
  for (const animation of holding) animation.cancel();
  holding = [];
}
