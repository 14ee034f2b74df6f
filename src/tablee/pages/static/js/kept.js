// What this device remembers. A browser may refuse to, and the page then does without.

/** @typedef {"localStorage" | "sessionStorage"} Place the whole device's, or this tab's */

/** @param {string} key @param {Place} [place] */
export function recall(key, place = "localStorage") {
  try {
    return window[place].getItem(`tablee.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** False if there was no room. @param {string} key @param {string} value @param {Place} [place] */
export function keep(key, value, place = "localStorage") {
  try {
    window[place].setItem(`tablee.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
