// Runs a Python file on the built site's own Python, under Node.js: node scripts/site/run.mjs FILE

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { PLACE, plant } from "../../src/tablee/pocket/workers/python.js";

const files = readdirSync("build/site", { recursive: true });
const pack = (name) => gunzipSync(readFileSync(`build/site/${files.find((path) => path.endsWith(`${name}.pack`))}`));

const scratch = mkdtempSync(`${tmpdir()}/tablee-site-`);
writeFileSync(`${scratch}/standard.zip`, pack("standard"));
const python = await loadPyodide({
  stdLibURL: `${scratch}/standard.zip`,
  env: { PYTHONPATH: PLACE },
  fsInit: (disk) => ["libraries", "tablee"].map((name) => plant(disk, pack(name))),
});
rmSync(scratch, { recursive: true });
try {
  python.runPython(readFileSync(process.argv[2], "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
