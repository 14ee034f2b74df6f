// Finds the coach's plans on the board, and pins them.

import { pin, unpin } from "./pins.js";

/** @typedef {{plan: string[], label: string, focus: string}} Plan */

/**
 * The `chosen` plan is the one whose focus is drawn. It has the first claim to a thing.
 * @param {Plan[]} plans @param {number} chosen
 * @param {(index: number) => {kind: string, text: string}} style
 * @returns {number} how many were found
 */
export function pinPlans(plans, chosen, style) {
  unpin("plan");
  /** @type {Element[]} */
  const pinned = [];
  for (const index of new Set([chosen, ...plans.keys()])) {
    const plan = plans[index];
    if (!plan) continue;
    const things = [playing(plan, index === chosen), leadingTo(plan)];
    const thing = things.find((each) => each && !pinned.includes(each));
    if (!thing) continue;
    pinned.push(thing);
    const { kind, text } = style(index);
    pin(thing, `plan ${kind}${index === chosen ? " foremost" : ""}`, text);
  }
  return pinned.length;
}

/** @param {string} attribute */
const drawnWith = (attribute) =>
  [...document.querySelectorAll(`:is(#board, #tray, #seats) [${attribute}]`)].filter(
    (thing) => thing.getBoundingClientRect().width,
  );

/**
 * The thing whose moves follow the plan furthest. Of two alike, that on the board says more than a button.
 * @param {Plan} plan @param {boolean} mayStray
 */
function playing({ plan }, mayStray) {
  let [best, bestFit] = [/** @type {Element | null} */ (null), 0];
  for (const thing of drawnWith("data-play")) {
    /** @type {string[]} */
    const moves = JSON.parse(thing.getAttribute("data-play") ?? "[]");
    const strays = moves.findIndex((move, index) => move !== plan[index]);
    if (strays === 0 || (strays > 0 && strays < plan.length && !mayStray)) continue;
    const fit = (strays < 0 ? moves.length + 0.5 : strays) + (thing.closest("#board") ? 0.1 : 0);
    if (fit >= bestFit) [best, bestFit] = [thing, fit];
  }
  return best;
}

/** The thing that leads to the plan's focus, or else furthest towards it. @param {Plan} plan */
function leadingTo({ focus }) {
  let [best, longest] = [/** @type {Element | null} */ (null), 0];
  for (const thing of drawnWith("data-focus")) {
    const own = thing.getAttribute("data-focus") ?? "";
    const leads = focus.startsWith(own) && !/\w/.test(focus.charAt(own.length));
    if (leads && own.length > longest) [best, longest] = [thing, own.length];
  }
  return best;
}
