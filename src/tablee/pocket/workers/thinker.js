// The second Python, for searches, reviews and users' files. The tables never wait for it to draw.

import { startPython } from "./python.js";

/** @type {Promise<any> | undefined} */
let starting;

addEventListener("message", async ({ data }) => {
  try {
    starting ??= startPython(data.files, () => {});
    const python = await starting;
    const parcel = python.toPy(data.parcel);
    const answer = python.pyimport("tablee.pocket.pools").think(parcel);
    postMessage(answer.toJs());
    for (const proxy of [parcel, answer]) proxy.destroy();
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
