// Hears of a table's changes, and keeps trying when the connection is lost.

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;

/**
 * @param {string} tableId
 * @param {(seq: number) => void} onChange
 * @param {(connected: boolean) => void} onConnection
 */
export function listen(tableId, onChange, onConnection) {
  let retry = FIRST_RETRY_MS;

  function connect() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/tables/${tableId}/live`);
    socket.addEventListener("open", () => socket.send(JSON.stringify({ token: null })));
    socket.addEventListener("message", (message) => {
      const { seq } = JSON.parse(message.data);
      if (seq === undefined) return;
      retry = FIRST_RETRY_MS;
      onConnection(true);
      onChange(seq);
    });
    socket.addEventListener("close", () => {
      if (retry > FIRST_RETRY_MS) onConnection(false);
      setTimeout(connect, retry);
      retry = Math.min(2 * retry, LONGEST_RETRY_MS);
    });
  }

  connect();
}
