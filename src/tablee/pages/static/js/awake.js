// Keeps the screen on while a game lasts, where the browser allows: it takes HTTPS or localhost.

import { onDrawn } from "./scenes.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function keepAwake() {
  if (document.hidden || document.querySelector(".ended")) {
    lock?.then((held) => held?.release());
    lock = undefined;
    return;
  }
  lock ??= navigator.wakeLock?.request("screen").catch(() => {
    lock = undefined; // Safari wants a touch first
    return undefined;
  });
}

onDrawn(keepAwake);
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("click", keepAwake);
keepAwake();
