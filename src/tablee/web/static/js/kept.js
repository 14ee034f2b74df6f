// What this device remembers. A browser may refuse to, and the page then does without.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`tablee.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function keep(key, value) {
  try {
    localStorage.setItem(`tablee.${key}`, value);
  } catch {
    // It lasts as long as the page, then.
  }
}
