// The visitor's language: the one that they chose, or else their browser's.

import { keep, recall } from "../../pages/static/js/kept.js";
import { site } from "./site.js";

let unkept = "";

export const chosenLanguage = () => unkept || recall("language");

/** @param {string | null} code */
export function chooseLanguage(code) {
  if (code && Object.hasOwn(site.fronts, code)) unkept = keep("language", code) ? "" : code;
}

export function language() {
  const wishes = [chosenLanguage(), ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];
  return wishes.find((code) => Object.hasOwn(site.fronts, code)) ?? "en";
}

/** The lobby with no table in it, and the shell's own words. */
export const front = () => site.fronts[language()] ?? {};
