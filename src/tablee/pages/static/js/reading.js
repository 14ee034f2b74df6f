// How long a notice stays, so that a slow reader gets to its end.

const SHORTEST_MS = 6000;
const MS_A_LETTER = 80;

/** @param {string} text */
export const readingTime = (text) => Math.max(SHORTEST_MS, text.length * MS_A_LETTER);
