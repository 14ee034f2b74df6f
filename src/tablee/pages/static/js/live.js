// Hears the table's news, finds out when the connection has died in silence, and keeps trying when it is lost.

/**
 * @typedef {object} News
 * @property {number} seq
 * @property {boolean} yours
 * @property {number[]} here
 * @property {number} watching
 * @property {number | null} seconds
 * @property {number} timer
 * @property {number[]} away
 * @property {boolean} host_is_away
 * @property {import("./frames.js").SentFrame | null} frame
 * @property {{number: number, seat: number | null, name: string, text: string}[]} chat
 */

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
const PING_MS = 20000;
const PATIENCE_MS = 5000;
const PROBE = "/static/logo.svg";
const FINAL = ["unknown_table", "broken_table"];

/**
 * @param {string} path
 * @param {(news: News, isFirst: boolean) => void} onNews
 * @param {(isFinal: boolean, refusal?: string) => void} onLoss
 * @returns {(text: string) => boolean} says something to the server; false if it cannot be reached
 */
export function listen(path, onNews, onLoss) {
  /** @type {WebSocket | undefined} */
  let socket;
  let listening = new AbortController();
  let retry = FIRST_RETRY_MS;
  let timer = 0;
  let refusal = "";

  function connect() {
    let isFirst = true;
    listening = new AbortController();
    const { signal } = listening;
    socket = new WebSocket(`${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`);
    after(2 * PATIENCE_MS, lose);
    socket.addEventListener("close", lose, { signal });
    /** @param {MessageEvent} message */
    const hear = (message) => {
      const news = JSON.parse(message.data);
      refusal = news.message ?? "";
      if (FINAL.includes(news.code)) {
        hangUp();
        onLoss(true);
      }
      if (news.code) return;
      retry = FIRST_RETRY_MS;
      after(PING_MS, ping);
      onNews(news, isFirst);
      isFirst = false;
    };
    socket.addEventListener("message", hear, { signal });
  }

  /** Each failed handshake makes Firefox hold the next one back, by up to 60 s. A failed request costs nothing. */
  async function reconnect() {
    const probe = fetch(PROBE, { cache: "no-store", signal: AbortSignal.timeout(2 * PATIENCE_MS) });
    if ((await probe.catch(() => null))?.ok) connect();
    else lose();
  }

  function ping() {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    after(PATIENCE_MS, lose);
  }

  function lose() {
    hangUp();
    if (retry > FIRST_RETRY_MS) onLoss(false, refusal);
    after(retry, reconnect);
    retry = Math.min(2 * retry, LONGEST_RETRY_MS);
  }

  function hangUp() {
    clearTimeout(timer);
    listening.abort();
    socket?.close();
  }

  /** @param {number} ms @param {() => void} action */
  function after(ms, action) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  for (const woken of ["online", "offline", "pageshow"]) window.addEventListener(woken, ping);
  document.addEventListener("visibilitychange", ping);
  connect();
  return (text) => {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(text);
    return true;
  };
}
