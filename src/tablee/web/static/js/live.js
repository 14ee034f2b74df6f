// Hears of a table's changes, and keeps trying when the connection is lost.

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
const FINAL = ["unknown_table", "broken_table"];

/**
 * @param {string} tableId
 * @param {(seq: number) => void} onChange
 * @param {(connected: boolean, refusal?: string) => void} onConnection
 */
export function listen(tableId, onChange, onConnection) {
  let retry = FIRST_RETRY_MS;
  let refused = false;

  function connect() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/tables/${tableId}/live`);
    socket.addEventListener("open", () => socket.send(JSON.stringify({ token: null })));
    socket.addEventListener("message", (message) => {
      const { seq, code } = JSON.parse(message.data);
      if (FINAL.includes(code)) {
        refused = true;
        onConnection(false, code);
      }
      if (code) return;
      retry = FIRST_RETRY_MS;
      onConnection(true);
      onChange(seq);
    });
    socket.addEventListener("close", () => {
      if (refused) return;
      if (retry > FIRST_RETRY_MS) onConnection(false);
      setTimeout(connect, retry);
      retry = Math.min(2 * retry, LONGEST_RETRY_MS);
    });
  }

  connect();
}
