// What the player has typed or half chosen outlives a reload, a change of language and Back.

import { keep, recall } from "./kept.js";
import { address, onDrawn, redraw, shown } from "./scenes.js";

const FIELDS = "#say input, .sit input";

const key = `draft.${address}`;
/** @type {{position?: number, focus?: string, typed: Record<string, string>}} */
const draft = JSON.parse(recall(key, "sessionStorage") || '{"typed": {}}');

const fields = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(FIELDS)]);

export function keepDraft() {
  Object.assign(draft, { position: shown.position, focus: shown.focus });
  for (const field of fields()) draft.typed[field.form?.id ?? ""] = field.value;
  keep(key, JSON.stringify(draft), "sessionStorage");
}

function restoreTyped() {
  for (const field of fields()) field.value ||= draft.typed[field.form?.id ?? ""] ?? "";
}

restoreTyped();
if (draft.focus && draft.position === shown.position) {
  shown.focus = draft.focus;
  queueMicrotask(redraw);
}
onDrawn(() => {
  restoreTyped();
  keepDraft();
});
document.addEventListener("input", keepDraft);
window.addEventListener("pagehide", keepDraft);
