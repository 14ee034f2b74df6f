// Sends one change of the table at a time.

import { address, catchUp, isBusy, redraw } from "./scenes.js";
import { byId, call, notify, Refusal, report } from "./server.js";
import { acknowledge, forgetTouches } from "./touches.js";

/** The routes that are on their way, or waiting their turn. @type {Set<string>} */
const pending = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

export const isSending = () => pending.size > 0;

/**
 * @param {string} route
 * @param {object} body
 * @param {Element | null} [thing] what was touched
 * @returns {Promise<any>} the answer, or nothing if the change was refused or is on its way already
 */
export async function send(route, body, thing = null) {
  if (pending.has(route) && thing) return;
  if (thing) acknowledge(thing);
  pending.add(route);
  const sent = queue.then(() => call(`${address}/${route}`, body));
  queue = sent.catch(() => {});
  try {
    const answer = await sent;
    catchUp(answer.seq);
    return answer;
  } catch (error) {
    if (error instanceof Refusal && error.code === "stale") notify(byId("table").dataset.stale ?? "");
    else report(error);
    redraw();
  } finally {
    pending.delete(route);
    if (!isBusy() && !isSending()) forgetTouches();
  }
}
