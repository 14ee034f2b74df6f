// Writes the static site: node scripts/site/build.mjs LIBRARIES SITE. `make site` gets what it needs first.
//
// Its two folders are named for their content, so that a host's cache can never mix two versions.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { bundlePages, bundleServiceWorker, bundleShell } from "./bundle.mjs";

// Node would first print the line of Pyodide that threw, which is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [libraries, finished] = process.argv.slice(2);
const site = `${finished}.unfinished`;
const [app, runtime] = [`${site}/app`, `${site}/runtime`];

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(`${folder}/${path}`).isFile())
    .sort();

function nameForContent(folder, salt = "") {
  const hash = createHash("sha256").update(salt);
  for (const path of filesIn(folder)) hash.update(path).update(readFileSync(`${folder}/${path}`));
  const named = `${folder}-${hash.digest("hex").slice(0, 12)}`;
  renameSync(folder, named);
  return `${named.slice(site.length + 1)}/`;
}

rmSync(site, { recursive: true, force: true });
for (const folder of [app, runtime]) mkdirSync(folder, { recursive: true });

// Only the Python that will run the bytecode can write it.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYDANTIC_DISABLE_PLUGINS: "1" } });
for (const [place, folder] of Object.entries({ project: ".", libraries, site })) python.mountNodeFS(`/${place}`, resolve(folder));
python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/project/scripts/site')");
python.pyimport("packs").write_all();
const front = python.pyimport("tablee.pocket.front");

cpSync("node_modules/pyodide/pyodide.asm.wasm", `${runtime}/wasm.pack`);
for (const name of ["pyodide.mjs", "pyodide.asm.mjs"]) cpSync(`node_modules/pyodide/${name}`, `${runtime}/${name}`);
for (const path of filesIn(site).filter((each) => each.endsWith(".pack"))) {
  writeFileSync(`${site}/${path}`, gzipSync(readFileSync(`${site}/${path}`), { level: 9 }));
}

const isNoScript = (path) => !path.endsWith(".js");
for (const owner of ["pages", "display"]) cpSync(`src/tablee/${owner}/static`, `${app}/static`, { recursive: true, filter: isNoScript });
cpSync("src/tablee/pocket/static", app, { recursive: true, filter: isNoScript });
await Promise.all([bundlePages(app), bundleShell(app)]);

const runtimeName = nameForContent(runtime);
const appName = nameForContent(app, runtimeName);
const packs = filesIn(site).filter((path) => path.endsWith(".pack"));
const sizes = Object.fromEntries(packs.map((path) => [path, statSync(`${site}/${path}`).size]));
writeFileSync(`${site}/manifest.json`, front.manifest(appName));

const integrityOf = (path) => `sha256-${createHash("sha256").update(readFileSync(`${site}/${path}`)).digest("base64")}`;
const kept = filesIn(site).filter((path) => path !== "licences.txt");
await bundleServiceWorker(site, { app: appName, files: Object.fromEntries(kept.map((path) => [path, integrityOf(path)])) });
writeFileSync(`${site}/index.html`, front.index(appName, runtimeName, python.toPy(sizes)));

rmSync(finished, { recursive: true, force: true });
renameSync(site, finished);
