// The part of the set-up form that chooses one game or a series.

/** @param {ParentNode} parent @param {string} selector */
const all = (parent, selector) => /** @type {HTMLInputElement[]} */ ([...parent.querySelectorAll(selector)]);

const [choice] = all(document, "[name=series]");
const panels = all(document, "[data-series]");
const chosen = () => panels.find((panel) => panel.dataset.series === choice?.value);

/** @param {Element} panel */
const settingsOf = (panel) =>
  Object.fromEntries(
    all(panel, "[data-setting]").map((each) => [each.dataset.setting, each.type === "checkbox" ? each.checked : JSON.parse(each.value)]),
  );

/** What the series decides is hidden. A file can still be opened for what it varies. */
export function showSeries() {
  for (const panel of panels) {
    panel.hidden = panel !== chosen();
    for (const row of all(panel, "[data-game-number]")) row.hidden = Number(row.dataset.gameNumber) >= settingsOf(panel).games;
  }
  const { decides = "", varies } = chosen()?.dataset ?? {};
  for (const row of all(document, "[data-option]")) {
    row.hidden = decides.split(" ").includes(row.dataset.option ?? "");
    row.classList.toggle("varied", row.dataset.option === varies);
  }
}

/** @param {(value: string) => unknown} documentOf */
export function readSeries(documentOf) {
  const panel = chosen();
  const lists = panel ? all(panel, "[data-game-number]:not([hidden]) select") : [];
  return panel && { kind: choice?.value, settings: settingsOf(panel), documents: lists.map(({ value }) => documentOf(value)) };
}
