// The table on a television, which nobody touches: it goes on to the next game by itself.

import "./table.js";
import { onSettled } from "./scenes.js";
import { byId } from "./server.js";

function follow() {
  const next = document.getElementById("onward-link")?.getAttribute("href");
  if (next) location.replace(`${next.replace(/^#/, "")}/screen`);
}

const button = byId("full-screen");
button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () => document.documentElement.requestFullscreen().catch(() => {}));
onSettled(follow);
follow();
