// Fetches and starts Python, with Tablée on its disk. Both workers do.

import { cacheName } from "./cache_name.js";

/** @typedef {{home: string, app: string, runtime: string, packs: Record<string, number>}} Files */

export const PLACE = "/pocket";
const OBJECTS_BETWEEN_COLLECTIONS = 100000; // what imports make is never garbage

/** @param {Files} files @param {(share: number) => void} onProgress */
export async function startPython({ home, app, runtime, packs }, onProgress) {
  const total = Object.values(packs).reduce((sum, size) => sum + size);
  let fetched = 0;
  /** @param {string} path */
  const pack = (path) =>
    unpacked(home + path, cacheName(home, app), (size) => {
      fetched += size;
      onProgress(Math.min(1, fetched / total));
    });
  const folder = home + runtime;
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, standard, ...trees] = await Promise.all([
    import(`${folder}pyodide.mjs`),
    import(`${folder}pyodide.asm.mjs`),
    ...[`${runtime}wasm.pack`, `${runtime}standard.pack`, `${runtime}libraries.pack`, `${app}tablee.pack`].map(pack),
  ]).catch((cause) => {
    throw Object.assign(new Error("the games could not be fetched", { cause }), { name: "Unreachable" });
  });

  // Hosts differ in what they compress and in the type that they give WebAssembly, so Pyodide gets its files from us.
  const ours = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": standard };
  self.fetch = async (url) => {
    const name = /** @type {keyof typeof ours} */ (String(url).slice(folder.length));
    const content = ours[name];
    delete ours[name];
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  const python = await loadPyodide({
    indexURL: folder,
    createPyodideModule,
    stderr: console.error,
    lockFileContents: LOCK_FILE,
    env: { PYTHONPATH: PLACE, PYDANTIC_DISABLE_PLUGINS: "1" },
    async fsInit(/** @type {any} */ disk) {
      for (const tree of trees) plant(disk, tree);
    },
  });
  python.pyimport("gc").set_threshold(OBJECTS_BETWEEN_COLLECTIONS);
  return python;
}

/**
 * A pack is gzipped. It joins the service worker's cache once it has proved whole.
 * @param {string} url @param {string} name of the cache @param {(size: number) => void} onChunk
 */
async function unpacked(url, name, onChunk) {
  const cache = await self.caches?.open(name).catch(() => null);
  const kept = await cache?.match(url).catch(() => null);
  const response = kept ?? (await fetch(url));
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const counter = new TransformStream({
    transform(chunk, stream) {
      if (!kept) chunks.push(chunk);
      onChunk(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const content = await new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  if (!kept) cache?.put(url, new Response(new Blob(chunks))).catch(() => {});
  return content;
}

/** A tree is a line of JSON with each file's name and size, then their contents. @param {any} disk @param {ArrayBuffer} tree */
export function plant(disk, tree) {
  const bytes = new Uint8Array(tree);
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    disk.mkdirTree(`${PLACE}/${name}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`${PLACE}/${name}`, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
