// The table's chat. What people write is only ever set as text.

import { keepDraft } from "./drafts.js";
import { readingTime } from "./reading.js";
import { address } from "./scenes.js";
import { byId, call, report } from "./server.js";
import { onTouch } from "./touches.js";
import { announce } from "./voice.js";

const PREVIEWED = 100;

const chat = byId("chat");
const messages = byId("messages");
const unread = byId("unread");
const opener = byId("open-chat");
const form = /** @type {HTMLFormElement} */ (byId("say"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
const preview = byId("heard");
let heard = 0;
let previewTimer = 0;

/** @param {import("./live.js").News["chat"]} lines @param {boolean} areOld */
export function hearChat(lines, areOld) {
  for (const { number, seat, name, text } of lines) {
    if (number <= heard) continue;
    heard = number;
    const line = messages.appendChild(document.createElement("p"));
    const who = line.appendChild(document.createElement("b"));
    who.className = seat === null ? "spectator" : `who seat-${seat}`;
    who.textContent = name;
    line.append(" ");
    line.appendChild(document.createElement("bdi")).textContent = text;
    messages.scrollTop = messages.scrollHeight;
    if (chat.hidden && !areOld) {
      unread.hidden = false;
      unread.textContent = String(Number(unread.textContent) + 1);
      showPreview(`${name} — ${text}`);
    }
  }
}

/** @param {string} words */
function showPreview(words) {
  preview.textContent = words;
  preview.hidden = false;
  announce(words);
  clearTimeout(previewTimer);
  previewTimer = setTimeout(() => preview.setAttribute("hidden", ""), readingTime(words.slice(0, PREVIEWED)));
}

function toggle() {
  preview.hidden = true;
  chat.hidden = !chat.hidden;
  opener.setAttribute("aria-expanded", String(!chat.hidden));
  unread.hidden = true;
  unread.textContent = "";
  messages.scrollTop = messages.scrollHeight;
  (chat.hidden ? opener : field).focus();
}

onTouch({ chat: toggle });
chat.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.stopPropagation();
  toggle();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = field.value;
  field.value = "";
  keepDraft();
  try {
    await call(`${address}/chat`, { text });
  } catch (error) {
    field.value ||= text;
    report(error);
  }
});
