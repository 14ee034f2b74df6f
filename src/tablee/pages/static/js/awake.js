// Keeps the screen on while a game lasts, where the browser allows: it takes HTTPS or localhost.

import { onDrawn } from "./scenes.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function release() {
  lock?.then((held) => held?.release());
  lock = undefined;
}

function keepAwake() {
  if (document.hidden || document.querySelector(".ended")) return release();
  lock ??= navigator.wakeLock?.request("screen").catch(() => {
    lock = undefined; // Safari wants a touch first
    return undefined;
  });
}

onDrawn(keepAwake);
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("click", keepAwake);
window.addEventListener("pagehide", release);
keepAwake();
