// Serves one version of the site from the device. It takes over only once it has all of that version's files.

import { cacheName } from "./cache_name.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const name = cacheName(home, VERSION.app);

async function install() {
  const cache = await caches.open(name);
  await Promise.all(
    Object.entries(VERSION.files).map(async ([path, integrity]) => {
      if (await cache.match(home + path)) return;
      // A folder is named for its content, so an earlier version's copy of a file in one is the same file.
      const earlier = path.includes("/") ? await caches.match(home + path) : null;
      await cache.put(home + path, earlier ?? (await fetch(home + path, { integrity, cache: path.includes("/") ? "default" : "no-cache" })));
    }),
  );
  // Some hosts add to a page, so it is known by the folder that it names.
  const page = await (await fetch(home, { cache: "no-cache" })).text();
  if (!page.includes(VERSION.app)) throw new Error("the host has another version's page");
  await cache.put(home, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** The version before stays, for a page that is still on it. */
async function activate() {
  const others = (await caches.keys()).filter((each) => each.startsWith(cacheName(home, "")) && each !== name);
  await Promise.all(others.slice(0, -1).map((each) => caches.delete(each)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const own = await caches.match(address === `${home}index.html` ? home : address, { cacheName: name });
  return own ?? (await caches.match(address)) ?? fetch(request);
}

/** Another tab may be in the middle of a game. */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => [home, `${home}index.html`].includes(tab.url.replace(/[?#].*/, ""))).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(home)) event.respondWith(answer(event.request));
});
