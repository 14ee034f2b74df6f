// The site is one document, so that Python keeps running. This shows Tablée's pages in it, at addresses after "#".

import { keep, recall } from "../../pages/static/js/kept.js";
import { save } from "../../pages/static/js/saving.js";
import { ask, whenStarted } from "./engine.js";
import { chooseLanguage, front, language } from "./language.js";
import { goOffline, takeUpdate } from "./offline.js";
import { PageScope } from "./page_scope.js";
import { prepare } from "./pages.js";
import { site } from "./site.js";
import { showStatus, waitingFor } from "./status.js";

const NOWHERE = "https://pocket.invalid";
const IDLE_MS = 1500;

/** @type {PageScope | null} */
let page = null;
let shownHtml = "";
let visits = 0;
let isLeaving = false;
/** A page in use is never replaced unasked: a file may be being chosen for it. */
let isTouched = false;

/** @param {URL} url */
const pathOf = (url) => url.pathname + url.search + url.hash;
/** @param {string | URL} address */
const resolved = (address) => new URL(address, page?.url ?? NOWHERE);
const addressed = () => new URL(NOWHERE + (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"));
const isAtLobby = () => !isLeaving && page?.url.pathname === "/";

/** @param {URL} url */
const inAddressBar = (url) => (pathOf(url) === "/" ? location.pathname + location.search : `#${pathOf(url)}`);

/** @param {URL} url @param {"push" | "replace" | "back"} how @param {string} [fileName] */
async function visit(url, how, fileName = "") {
  const number = ++visits;
  isLeaving = true;
  chooseLanguage(url.searchParams.get("lang"));
  const isEarly = url.pathname === "/" && !whenStarted.isDone;
  const answer = isEarly ? null : await waitingFor(ask("GET", pathOf(url), "", true));
  if (number !== visits) return;
  if (answer && answer.type !== "text/html") {
    isLeaving = false;
    return download(new File([answer.content], fileName || "tablee", { type: answer.type }));
  }
  await show(answer ? String(answer.content) : lastLobby(), url, how, number);
  if (isAtLobby()) takeUpdate(isAtLobby);
  if (answer?.status === 200 && url.pathname === "/") return keepLobby(String(answer.content), language());
  if (isEarly) await whenStarted.promise;
  setTimeout(() => number === visits && redrawLobby(), isEarly ? 0 : IDLE_MS);
}

/** @param {string} html @param {URL} url @param {"push" | "replace" | "back"} how @param {number} number */
async function show(html, url, how, number) {
  const next = await prepare(html);
  if (number !== visits) return next.discard();
  page?.end();
  if (how === "push") history.replaceState({ scrollY }, "");
  const isSamePage = how === "replace" && page?.url.pathname === url.pathname;
  const top = isSamePage ? scrollY : how === "back" ? (history.state?.scrollY ?? 0) : 0;
  if (how !== "back") history[how === "push" ? "pushState" : "replaceState"](null, "", inAddressBar(url));
  [page, shownHtml, isLeaving, isTouched] = [new PageScope(url, door), html, false, false];
  next.show(page);
  showStatus();
  scrollTo(0, top);
}

/** The lobby is shown as it last was until Python has started, so that nothing then moves under the finger. */
function lastLobby() {
  const [app, spoken, html] = JSON.parse(recall("lobby") || "[]");
  return app === site.app && spoken === language() ? html : front().lobby;
}

/** @param {string} html @param {string} spoken */
function keepLobby(html, spoken) {
  keep("lobby", JSON.stringify([site.app, spoken, html]));
}

async function redrawLobby() {
  const [number, spoken] = [visits, language()];
  const { status, content } = await ask("GET", "/", "", true);
  if (status === 200) keepLobby(String(content), spoken);
  if (page && isAtLobby() && number === visits && content !== shownHtml && !isTouched) {
    await show(String(content), page.url, "replace", number);
  }
}

/** @param {File} file */
function download(file) {
  save(file.name, file);
  for (const touched of document.querySelectorAll("a[download]")) touched.removeAttribute("aria-busy");
}

/** @type {import("./page_scope.js").Door} */
const door = {
  go: (address, how) => visit(resolved(address), how),
  rewrite(address) {
    const url = resolved(address);
    if (!isLeaving) history.replaceState(history.state, "", inAddressBar(url));
    return url;
  },
};

/** The page's own link that an event is about, and where it leads. @param {Event} event */
function linkOf({ target }) {
  const link = target instanceof Element ? target.closest("a[href]") : null;
  const address = link?.getAttribute("href")?.match(/^(?:#(?=\/))?([/?].*)/)?.[1];
  return link && address ? { link, url: resolved(address) } : null;
}

// A link that is opened in another tab, or copied, must be one that the host can serve.
for (const type of ["pointerdown", "contextmenu", "click"]) {
  window.addEventListener(type, (event) => {
    const found = linkOf(event);
    if (found && !found.link.hasAttribute("download")) found.link.setAttribute("href", `#${pathOf(found.url)}`);
  });
}

window.addEventListener("click", (event) => {
  const found = linkOf(event);
  const fileName = found?.link.getAttribute("download") ?? "";
  const isElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || found?.link.hasAttribute("target");
  if (!found || event.defaultPrevented || (!fileName && isElsewhere)) return;
  event.preventDefault();
  visit(found.url, page && pathOf(found.url) === pathOf(page.url) ? "replace" : "push", fileName);
});

for (const type of ["click", "change"]) {
  window.addEventListener(type, ({ target }) => {
    isTouched ||= target instanceof Element && target.closest("main :is(button, input, summary)") !== null;
  });
}

window.addEventListener("popstate", () => {
  if (!location.hash || location.hash.startsWith("#/")) visit(addressed(), "back");
});
document.addEventListener("visibilitychange", () => whenStarted.isDone && redrawLobby());
history.scrollRestoration = "manual";
showStatus();
visit(addressed(), "replace");
whenStarted.promise.then(() => goOffline(isAtLobby));
