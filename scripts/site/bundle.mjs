// Builds the browser code for the site.

import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";

const PAGES = "src/tablee/pages";
const POCKET = "src/tablee/pocket";
const COMMON = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

// What page_scope.js stands in for.
const SAME_NAME = ["location", "history", "fetch", "WebSocket", "setTimeout", "setInterval", "requestAnimationFrame"];
const SCOPED = {
  ...Object.fromEntries([...SAME_NAME, "ResizeObserver", "AudioContext"].map((name) => [name, `pageScope.${name}`])),
  "window.addEventListener": "pageScope.onWindow",
  "document.addEventListener": "pageScope.onDocument",
  "document.cookie": "pageScope.cookie",
};

/** A module runs once in a document, so each of the pages' scripts becomes a function that can run again. */
export function bundlePages(folder) {
  const templates = readdirSync(`${PAGES}/templates`).map((name) => readFileSync(`${PAGES}/templates/${name}`, "utf8"));
  const scripts = templates.join().matchAll(/<script [^>]*src="([^"]+)"/g);
  return build({
    ...COMMON,
    entryPoints: [...new Set([...scripts].map(([, path]) => PAGES + path))],
    outdir: `${folder}/static/js`,
    format: "iife",
    define: SCOPED,
    banner: { js: "export default (pageScope) => {" },
    footer: { js: "};" },
  });
}

export function bundleShell(folder) {
  const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  return build({
    ...COMMON,
    entryPoints: [`${POCKET}/static/shell.js`, `${POCKET}/workers/worker.js`, `${POCKET}/workers/thinker.js`],
    entryNames: "[name]",
    outdir: folder,
    format: "esm",
    define: { LOCK_FILE: JSON.stringify(JSON.stringify({ info, packages: {} })) },
  });
}

export function bundleServiceWorker(folder, version) {
  const entryPoints = [`${POCKET}/workers/service-worker.js`];
  return build({ ...COMMON, entryPoints, outdir: folder, format: "iife", define: { VERSION: JSON.stringify(version) } });
}
