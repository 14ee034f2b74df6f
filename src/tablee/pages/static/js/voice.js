// What a screen reader is told, as plain sentences. The log and the prompt are not live themselves: their names would
// each be read twice, and a log that is drawn afresh would be read from the start.

import { byId } from "./server.js";

const SENTENCES_KEPT = 40;

const voice = byId("voice");

/** @param {Element} element */
export const wordsOf = (element) => (element.textContent ?? "").replace(/\s+/g, " ").trim();

/** @param {string} words */
export function announce(words) {
  voice.appendChild(document.createElement("p")).textContent = words;
  if (voice.children.length > SENTENCES_KEPT) voice.firstElementChild?.remove();
}
