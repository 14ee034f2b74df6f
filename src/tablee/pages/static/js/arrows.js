// The arrow keys go from one thing on the board to the nearest in that direction: Tab is slow over eighty squares.

/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, isShown: width > 0 };
}

document.addEventListener("keydown", (event) => {
  const way = WAYS[event.key];
  if (!way || event.altKey || !(event.target instanceof Element)) return;
  const from = middleOf(event.target);
  const things = event.target.closest("#board, #tray")?.querySelectorAll("[role=button], button:enabled") ?? [];
  let [nearest, least] = [/** @type {Element | null} */ (null), Infinity];
  for (const thing of things) {
    const { x, y, isShown } = middleOf(thing);
    const along = (x - from.x) * way[0] + (y - from.y) * way[1];
    const cost = along + 2 * Math.abs((x - from.x) * way[1] + (y - from.y) * way[0]);
    if (isShown && along > 2 && cost < least && !thing.matches("[data-zoom]")) [nearest, least] = [thing, cost];
  }
  if (!(nearest instanceof HTMLElement || nearest instanceof SVGElement)) return;
  event.preventDefault();
  nearest.focus({ preventScroll: nearest instanceof SVGElement });
});
