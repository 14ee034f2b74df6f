// The labels over a preview's map. Each keeps its size at any zoom, and stands clear of the others.

const GAPS = [6, 14, 24, 36, 52, 72];
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((twelfths) => (twelfths * Math.PI) / 6);
const FINGER = 8;
const SPARED = 11;

/** @typedef {{x: number, y: number, width: number, height: number}} Plate by its middle */

const pins = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#pins .pin")]);
/** @param {string | undefined} text */
const numbers = (text) => (text ? text.split(" ").map(Number) : []);

/** @param {Plate} one @param {Plate} other */
const overlap = (one, other) =>
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 + 1 && Math.abs(one.y - other.y) < (one.height + other.height) / 2 + 1;

/** @param {SVGSVGElement} map */
export function placePins(map) {
  const frame = map.getBoundingClientRect();
  const view = map.viewBox.baseVal;
  const span = Math.max(view.width / frame.width, view.height / frame.height);
  map.style.setProperty("--span", span.toFixed(1));
  const buttons = map.parentElement?.querySelector(".zoom")?.getBoundingClientRect() ?? new DOMRect();
  /** @param {string | undefined} text */
  const onScreen = (text) => {
    const [x = 0, y = 0] = numbers(text);
    return { x: (x - view.x - view.width / 2) / span + frame.width / 2, y: (y - view.y - view.height / 2) / span + frame.height / 2 };
  };
  const marks = pins().map((pin) => {
    const at = onScreen(pin.dataset.at);
    const to = pin.dataset.side ? onScreen(pin.dataset.side) : { x: at.x + 1, y: at.y - 1 };
    return { pin, at, side: Math.atan2(to.y - at.y, to.x - at.x), width: pin.offsetWidth, height: pin.offsetHeight };
  });
  const spared = (document.getElementById("pins")?.dataset.spared ?? "").split(",").filter(Boolean);
  const bare = spared.map((text) => ({ ...onScreen(text), width: SPARED, height: SPARED }));
  /** @type {Plate[]} */
  const taken = marks.map(({ at }) => ({ ...at, width: 4, height: 4 }));
  taken.push({ x: buttons.x - frame.x + buttons.width / 2, y: buttons.y - frame.y + buttons.height / 2, width: buttons.width, height: buttons.height });
  /** @param {Plate} plate */
  const isInFrame = ({ x, y, width, height }) =>
    Math.abs(2 * x - frame.width) <= frame.width - width && Math.abs(2 * y - frame.height) <= frame.height - height;

  for (const { pin, at, side, width, height } of marks) {
    const isSeen = isInFrame({ ...at, width: 0, height: 0 });
    pin.style.visibility = isSeen ? "" : "hidden";
    const places = GAPS.flatMap((gap) =>
      TURNS.map((turn) => {
        const [across, down] = [Math.cos(side + turn), Math.sin(side + turn)];
        const edge = Math.min(width / 2 / Math.abs(across), height / 2 / Math.abs(down));
        return { x: at.x + across * (edge + gap), y: at.y + down * (edge + gap), width, height, edge, gap, angle: side + turn };
      }),
    );
    const free = places.filter((plate) => isInFrame(plate) && !taken.some((other) => overlap(plate, other)));
    const place = free.find((plate) => !bare.some((other) => overlap(plate, other))) ?? free[0] ?? places[0];
    if (!isSeen || !place) continue;
    taken.push(place);
    Object.assign(pin.style, { left: `${place.x - width / 2}px`, top: `${place.y - height / 2}px` });
    const line = { "--bearing": `${place.angle + Math.PI}rad`, "--edge": `${place.edge}px`, "--reach": `${place.gap}px` };
    for (const [name, value] of Object.entries(line)) pin.style.setProperty(name, value);
  }
}

/** The id of the tool whose pin was touched. Pins take no events, so that the map can be dragged by them. @param {MouseEvent} event */
export function toolTouched({ clientX: x, clientY: y }) {
  const touched = (/** @type {number} */ reach) =>
    pins().find((pin) => {
      const box = pin.getBoundingClientRect();
      return !pin.style.visibility && x > box.left - reach && x < box.right + reach && y > box.top - reach && y < box.bottom + reach;
    });
  return (touched(0) ?? touched(FINGER))?.dataset.tool;
}

/** Lights a tool and its pin together. @param {string} id */
export function light(id) {
  for (const lit of document.querySelectorAll("#preview .pointed")) lit.classList.remove("pointed");
  for (const each of [document.getElementById(id), ...pins().filter((pin) => pin.dataset.tool === id)]) each?.classList.add("pointed");
}
