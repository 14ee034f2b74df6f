// Pan and zoom for a board larger than its frame: by mouse, touch and buttons, and by following the play.

/** @typedef {{x: number, y: number, span: number}} Aim The middle of the frame, and the board units in one pixel. */

const GLIDE_MS = 450;
const DRAG_PIXELS = 8;
const CLOSEST = 16;
const ZOOM_STEP = 1.5;
const WHEEL_PIXELS = 200;
const PINCH_PIXELS = 40;
const LINE_PIXELS = 32;
const SIGN_PIXELS = 32;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const map = () => /** @type {SVGSVGElement | null} */ (document.querySelector("svg[data-world]"));
/** @param {string | undefined} text */
const numbers = (text) => (text ?? "").split(" ").map(Number);

/** @type {Aim | null} */
let aim = null;
let followed = "";
/** How much wider than asked the player likes to see: their zoom outlasts the camera's moves. */
let widening = 1;
let gliding = 0;
let dragged = false;
/** @type {Map<number, {x: number, y: number}>} */
const fingers = new Map();

/** @param {SVGSVGElement} svg @param {number[]} box @returns {Aim} */
function fitting(svg, [left = 0, top = 0, width = 1, height = 1]) {
  const frame = svg.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, span: Math.max(width / frame.width, height / frame.height) };
}

/**
 * A box that the play asks for. A large frame shows more around it, rather than magnify it beyond `data-magnify`.
 * @param {SVGSVGElement} svg @param {number[]} box @returns {Aim}
 */
function framing(svg, box = numbers(svg.dataset.camera)) {
  const fitted = fitting(svg, box);
  return { ...fitted, span: Math.max(fitted.span, 1 / Number(svg.dataset.magnify ?? Infinity)) };
}

/** @param {SVGSVGElement} svg @param {Aim} wanted @returns {Aim} */
function withinWorld(svg, wanted) {
  const box = numbers(svg.dataset.world);
  const world = fitting(svg, box);
  const frame = svg.getBoundingClientRect();
  const closest = Math.min(world.span / CLOSEST, framing(svg).span / ZOOM_STEP);
  const span = Math.min(Math.max(wanted.span, closest), world.span);
  /** @param {number} value @param {number} middle @param {number} slack */
  const held = (value, middle, slack) => middle + Math.max(-slack, Math.min(slack, value - middle));
  return {
    x: held(wanted.x, world.x, Math.max(0, (box[2] ?? 0) - frame.width * span) / 2),
    y: held(wanted.y, world.y, Math.max(0, (box[3] ?? 0) - frame.height * span) / 2),
    span,
  };
}

/** @param {Aim} wanted */
function point(wanted) {
  const svg = map();
  const frame = svg?.getBoundingClientRect();
  if (!svg || !frame?.width || !frame.height) return;
  aim = withinWorld(svg, wanted);
  const [width, height] = [frame.width * aim.span, frame.height * aim.span];
  svg.setAttribute("viewBox", `${aim.x - width / 2} ${aim.y - height / 2} ${width} ${height}`);
  // To the nearest power of two, so that a game's style can enlarge what must still be seen from afar.
  const span = String(2 ** Math.round(Math.log2(aim.span)));
  if (svg.parentElement && svg.parentElement.dataset.span !== span) svg.parentElement.dataset.span = span;
  placeSigns(svg, aim);
}

/**
 * While the point in its `data-toward` is out of view, a sign stands at the edge, and its `.needle` points there.
 * It is drawn about the origin, in pixels.
 * @param {SVGSVGElement} svg @param {Aim} now
 */
function placeSigns(svg, { x, y, span }) {
  const signs = svg.querySelectorAll("[data-toward]");
  if (!signs.length) return;
  const frame = svg.getBoundingClientRect();
  const buttons = svg.parentElement?.querySelector(".zoom")?.getBoundingClientRect();
  // From here on, pixels count from the middle of the frame.
  const buttonsLeft = (buttons?.left ?? Infinity) - frame.x - frame.width / 2;
  const buttonsBottom = (buttons?.bottom ?? 0) - frame.y - frame.height / 2;
  for (const sign of signs) {
    const [toX = 0, toY = 0] = numbers(sign.getAttribute("data-toward") ?? "");
    const [dx, dy] = [(toX - x) / span, (toY - y) / span];
    const isInFrame = Math.abs(dx) < frame.width / 2 && Math.abs(dy) < frame.height / 2;
    const isInView = isInFrame && !(dx > buttonsLeft && dy < buttonsBottom);
    sign.setAttribute("display", isInView ? "none" : "inline");
    if (isInView) continue;
    const [halfWidth, halfHeight] = [frame.width / 2 - SIGN_PIXELS, frame.height / 2 - SIGN_PIXELS];
    const share = Math.min(halfWidth / Math.abs(dx), halfHeight / Math.abs(dy));
    const [across, top] = [dx * share, dy * share];
    const down = across > buttonsLeft - SIGN_PIXELS ? Math.max(top, buttonsBottom + SIGN_PIXELS) : top;
    sign.setAttribute("transform", `translate(${x + across * span} ${y + down * span}) scale(${span})`);
    const degrees = (Math.atan2(dy - down, dx - across) * 180) / Math.PI;
    sign.querySelector(".needle")?.setAttribute("transform", `rotate(${degrees})`);
  }
}

/** @param {Aim} wanted @param {number} ms */
function glide(wanted, ms) {
  const [from, svg, start] = [aim, map(), performance.now()];
  cancelAnimationFrame(gliding);
  if (!from || !svg || !ms || stillness.matches || document.hidden) return point(wanted);
  const to = withinWorld(svg, wanted);
  const step = () => {
    const done = Math.min(1, (performance.now() - start) / ms);
    /** @param {keyof Aim} key */
    const between = (key) => from[key] + (to[key] - from[key]) * done * done * (3 - 2 * done);
    point({ x: between("x"), y: between("y"), span: between("span") });
    if (done < 1) gliding = requestAnimationFrame(step);
  };
  step();
}

/** @param {number[]} box @param {number} ms */
export function look(box, ms) {
  const svg = map();
  followed = "";
  if (!svg || fingers.size) return;
  const wanted = framing(svg, box);
  glide({ ...wanted, span: wanted.span * Math.max(widening, 1) }, ms);
}

/** After each drawing: go where it asks, if that is somewhere new. Otherwise the player's own view stays. */
export function follow() {
  const svg = map();
  const wanted = svg?.dataset.camera;
  if (svg && aim) placeSigns(svg, aim);
  if (wanted === undefined || wanted === followed) return;
  look(numbers(wanted), GLIDE_MS);
  followed = wanted;
}

/** Zoom about a point of the screen. @param {number} factor @param {{x: number, y: number}} [about] */
function zoom(factor, about) {
  const svg = map();
  if (!svg || !aim) return;
  cancelAnimationFrame(gliding);
  const frame = svg.getBoundingClientRect();
  const { span } = withinWorld(svg, { ...aim, span: aim.span * factor });
  const [dx, dy] = about ? [about.x - frame.x - frame.width / 2, about.y - frame.y - frame.height / 2] : [0, 0];
  widening = span / framing(svg).span;
  point({ x: aim.x + dx * (aim.span - span), y: aim.y + dy * (aim.span - span), span });
}

/** Where the play is, if it is in the frame: the buttons zoom about it. @param {SVGSVGElement} svg @param {Aim} now */
function playOnScreen(svg, now) {
  const [frame, play] = [svg.getBoundingClientRect(), framing(svg)];
  const [dx, dy] = [(play.x - now.x) / now.span, (play.y - now.y) / now.span];
  if (Math.abs(dx) > frame.width / 2 || Math.abs(dy) > frame.height / 2) return undefined;
  return { x: frame.x + frame.width / 2 + dx, y: frame.y + frame.height / 2 + dy };
}

/** "all" shows the whole board, and then the play again. @param {string} how */
export function zoomBy(how) {
  const svg = map();
  if (!svg || !aim) return;
  if (how !== "all") return zoom(how === "in" ? 1 / ZOOM_STEP : ZOOM_STEP, playOnScreen(svg, aim));
  const seesAll = widening === Infinity || aim.span >= 0.999 * fitting(svg, numbers(svg.dataset.world)).span;
  widening = seesAll ? 1 : Infinity;
  followed = "";
  follow();
}

/** @param {Event} event */
const onMap = (event) => event.target instanceof Node && map()?.contains(event.target);

document.addEventListener("pointerdown", (event) => {
  if (!fingers.size) dragged = false;
  if (onMap(event) && event.button === 0) fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
});

document.addEventListener("pointermove", (event) => {
  const [last, now] = [fingers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
  if (!last || !aim) return;
  if (!dragged && Math.hypot(now.x - last.x, now.y - last.y) < DRAG_PIXELS) return;
  dragged = true;
  cancelAnimationFrame(gliding);
  const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
  fingers.set(event.pointerId, now);
  /** @param {{x: number, y: number}} finger */
  const apart = (finger) => Math.hypot(finger.x - (other?.x ?? 0), finger.y - (other?.y ?? 0)) || 1;
  if (other) zoom(apart(last) / apart(now), other);
  else point({ ...aim, x: aim.x - (now.x - last.x) * aim.span, y: aim.y - (now.y - last.y) * aim.span });
});

for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
  document.addEventListener(name, (event) => fingers.delete(event.pointerId));
}

// The end of a drag is not a touch.
document.addEventListener("click", (event) => dragged && onMap(event) && event.stopPropagation(), true);

document.addEventListener(
  "wheel",
  (event) => {
    if (!onMap(event)) return;
    event.preventDefault();
    // A pinch on a trackpad comes as small turns of the wheel with the control key, and some wheels count in lines.
    const steps = (event.deltaY * (event.deltaMode ? LINE_PIXELS : 1)) / (event.ctrlKey ? PINCH_PIXELS : WHEEL_PIXELS);
    zoom(ZOOM_STEP ** Math.max(-1, Math.min(1, steps)), { x: event.clientX, y: event.clientY });
  },
  { passive: false },
);

// The keyboard's focus is never left out of the frame.
document.addEventListener("focusin", (event) => {
  const frame = map()?.getBoundingClientRect();
  if (!aim || !frame || fingers.size || !onMap(event) || !(event.target instanceof Element)) return;
  const box = event.target.getBoundingClientRect();
  const dx = box.x + box.width / 2 - frame.x - frame.width / 2;
  const dy = box.y + box.height / 2 - frame.y - frame.height / 2;
  if (Math.abs(dx) < frame.width / 2 && Math.abs(dy) < frame.height / 2) return;
  glide({ ...aim, x: aim.x + dx * aim.span, y: aim.y + dy * aim.span }, GLIDE_MS);
});

// When a phone is turned, or a tip takes some of the board's room, the play is framed afresh and so stays in view.
new ResizeObserver(() => {
  const svg = map();
  if (!svg || fingers.size) return;
  if (!followed && aim) return point(aim);
  look(numbers(svg.dataset.camera), 0);
  followed = svg.dataset.camera ?? "";
}).observe(document.getElementById("board") ?? document.body);

follow();
