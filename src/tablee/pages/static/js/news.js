// What matters more than a line of the log stays until it has been read, and what was dismissed stays away.

import { keep, recall } from "./kept.js";
import { readingTime } from "./reading.js";
import { address, onDrawn } from "./scenes.js";
import { byId } from "./server.js";
import { onTouch } from "./touches.js";

const MOST_SHOWN = 2;
const LASTING = ["seen-", "full"];

const news = byId("news");
const key = `dismissed.${address}`;
const dismissed = new Set(recall(key, "sessionStorage").split(" ").filter(Boolean));
/** @type {Set<Element>} */
const read = new Set();

function sweep() {
  for (const line of read) line.remove();
  read.clear();
  while (news.children.length > MOST_SHOWN) news.firstElementChild?.remove();
  news.hidden = !news.children.length;
}

/** @param {string} html */
function tell(html) {
  const line = news.appendChild(document.createElement("li"));
  line.innerHTML = html;
  setTimeout(
    () => {
      read.add(line);
      // Its going moves the board, which must keep still under a finger that is choosing.
      if (!document.querySelector(".yours")) sweep();
    },
    readingTime(line.textContent ?? ""),
  );
}

function hideDismissed() {
  for (const id of dismissed) document.getElementById(id)?.setAttribute("hidden", "");
}

let position = -1;
onDrawn((frame) => {
  frame.news.forEach(tell);
  if (frame.news.length || frame.position !== position) sweep();
  position = frame.position;
  hideDismissed();
});
onTouch({
  dismiss(id) {
    dismissed.add(id);
    const lasting = [...dismissed].filter((each) => LASTING.some((start) => each.startsWith(start)));
    keep(key, lasting.join(" "), "sessionStorage");
    hideDismissed();
  },
});
hideDismissed();
