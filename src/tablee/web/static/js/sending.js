// Sends one change of the table at a time.

import { address, catchUp, redraw } from "./scenes.js";
import { byId, call, notify, Refusal, report } from "./server.js";

let sending = false;

export const isSending = () => sending;

/**
 * @param {string} route
 * @param {object} body
 * @returns {Promise<any>} the answer, or nothing if the change was refused
 */
export async function send(route, body) {
  if (sending) return;
  sending = true;
  try {
    const answer = await call(`${address}/${route}`, body);
    catchUp(answer.seq);
    return answer;
  } catch (error) {
    if (error instanceof Refusal && error.code === "stale") notify(byId("table").dataset.stale ?? "");
    else report(error);
    redraw();
  } finally {
    sending = false;
  }
}
