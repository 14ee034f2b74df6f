// The variants that this device keeps.

import { keep, recall } from "./kept.js";
import { tell } from "./server.js";

/** @typedef {{game: string, name: string, options: Record<string, any>, players: number}} Variant */
/** @typedef {{variant: Variant, settled: Record<string, any>, changes: string, path: string, link?: string, file: string}} Described */

/** @returns {Variant[]} */
const everyVariant = () => JSON.parse(recall("variants") || "[]");

/** @param {string | undefined} game */
export const variantsOf = (game) => everyVariant().filter((variant) => variant.game === game);

/** @param {Variant} variant */
const allBut = ({ game, name }) => everyVariant().filter((other) => other.game !== game || other.name !== name);

/** In the place of any of that name. False if there was no room. @param {Variant} variant */
export const keepVariant = (variant) => keep("variants", JSON.stringify([...allBut(variant), variant]));

/** @param {Variant} variant */
export const forgetVariant = (variant) => keep("variants", JSON.stringify(allBut(variant)));

/** Whether keeping it would replace different rules. @param {Variant} variant */
export const clashes = ({ game, name, options }) =>
  variantsOf(game).some((other) => other.name === name && JSON.stringify(other.options) !== JSON.stringify(options));

/** With a number after its name, if other rules have that name. @param {Variant} variant */
export function withFreeName(variant) {
  let named = variant;
  for (let number = 2; clashes(named); number++) named = { ...variant, name: `${[...variant.name].slice(0, 54).join("")} (${number})` };
  return named;
}

/** The set-up form, with a kept variant in it. @param {Variant} variant */
export const formOf = ({ game, name }) => `/new/${game}?${new URLSearchParams({ kept: name })}`;

/** @param {string | undefined} wording @param {{name: string}} variant */
export const naming = (wording, { name }) => (wording ?? "").replace("{name}", () => name);

/** Keeps one that has come in a file, and shows it. @param {Variant} variant @param {string | undefined} noRoom */
export function goToKept(variant, noRoom) {
  const named = withFreeName(variant);
  if (keepVariant(named)) location.assign(formOf(named));
  else tell(noRoom ?? "");
}
