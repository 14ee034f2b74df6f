// Gets frames over the table's socket, where only what has changed is sent, or else by plain requests.

import { call } from "./server.js";

/**
 * @typedef {import("./scenes.js").Frame} Frame
 * @typedef {Frame & {number: number, changes: Record<string, (number | string)[]>}} SentFrame
 * @typedef {{position: number, after: number | null, seat: number | null, focus: string, guided: boolean, lists: boolean, watching: boolean}} Wish
 */

const PATIENCE_MS = 2000;

/** @type {((text: string) => boolean) | null} */
let say = null;
/** Each part's lines, as last sent over this connection. @type {Record<string, string[]>} */
let lines = {};
let count = 0;
/** @type {{number: number, wish: string, answer: Promise<Frame | null>, settle: (frame: Frame | null) => void} | null} */
let asked = null;

/** @param {SentFrame | null} frame @param {boolean} isFirst of a connection @param {(text: string) => boolean} reply */
export function hearFrame(frame, isFirst, reply) {
  say = reply;
  if (isFirst) {
    lines = {};
    forget();
  }
  if (!frame) return;
  for (const [id, changed] of Object.entries(frame.changes)) {
    lines[id] = changed.map((line) => (typeof line === "number" ? (lines[id]?.[line] ?? "") : line));
  }
  frame.parts = Object.fromEntries(Object.entries(lines).map(([id, each]) => [id, each.join("\n")]));
  if (frame.number === asked?.number) asked.settle(frame);
}

/** Has the next change drawn as soon as it is made, and tells the server that the player can play. @param {Wish} wish */
export const askAhead = (wish) => ask(wish, wish.after ?? 0, true);

/**
 * @param {string} address @param {Wish} wish @param {number} latest the highest seq that the page has heard of
 * @returns {Promise<Frame>}
 */
export async function frameFor(address, wish, latest) {
  const isOnItsWay = asked?.wish === JSON.stringify(wish) && latest > (wish.after ?? latest);
  if (!isOnItsWay) ask(wish, latest, false);
  const patience = setTimeout(() => {
    say = null;
    forget();
  }, PATIENCE_MS);
  const frame = await asked?.answer;
  clearTimeout(patience);
  asked = null;
  const given = Object.entries(wish).filter(([name, value]) => value !== null && name !== "lists");
  return frame ?? call(`${address}/scene?${new URLSearchParams(given.map((pair) => pair.map(String)))}`);
}

/** @param {Wish} wish @param {number} latest @param {boolean} waits */
function ask(wish, latest, waits) {
  forget();
  const number = ++count;
  if (!say?.(JSON.stringify({ ...wish, number, latest, waits }))) return;
  /** @type {(frame: Frame | null) => void} */
  let settle = () => {};
  const answer = new Promise((resolve) => {
    settle = resolve;
  });
  asked = { number, wish: JSON.stringify(wish), answer, settle };
}

function forget() {
  asked?.settle(null);
  asked = null;
}
