// Keeps the site on the device: the service worker, its updates, the home screen, and storage that lasts.

import { home } from "./site.js";

const { dataset } = document.documentElement;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
/** @type {(Event & {prompt?: () => void}) | null} */
let offer = null;
let isOutdated = false;

/** Once Python has come, so that it is fetched once and has the whole line. @param {() => boolean} isAtLobby */
export async function goOffline(isAtLobby) {
  const registration = await workers?.register(`${home}service-worker.js`).catch(() => null);
  if (!registration) return;
  await workers?.ready;
  dataset.offline = "";
  takeUpdate(isAtLobby);
}

/** On coming to the lobby, and nowhere else: a version that has arrived whole starts. @param {() => boolean} isAtLobby */
export async function takeUpdate(isAtLobby) {
  if (isOutdated) return location.reload();
  const registration = await workers?.getRegistration(home).catch(() => null);
  if (!workers?.controller || registration?.scope !== home) return;
  if (!registration.waiting) return registration.update().catch(() => {});
  workers.oncontrollerchange = () => {
    isOutdated = true;
    if (isAtLobby() && !document.querySelector("[aria-busy]")) location.reload();
  };
  // Games that the browser refuses to keep would go with the page.
  if (isAtLobby() && !document.getElementById("forgetful")) registration.waiting.postMessage("take over");
}

/** Once there is a game to keep: Firefox asks the visitor. */
export async function askToKeepGames() {
  if (dataset.kept === undefined && (await navigator.storage?.persist?.().catch(() => false))) dataset.kept = "";
}

navigator.storage?.persisted?.().then(
  (isKept) => isKept && Object.assign(dataset, { kept: "" }),
  () => {},
);
// Only Safari on iOS has this, and it makes no offer of its own.
if ("standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints) dataset.ios = "";

window.addEventListener("beforeinstallprompt", (event) => {
  offer = event;
  dataset.installable = "";
});
window.addEventListener("appinstalled", () => delete dataset.installable);
window.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-install]"))) return;
  offer?.prompt?.();
  delete dataset.installable;
});
