// Puts a page's HTML in the place of the one before, all at once, when its styles and scripts have come.

import { fileAt } from "./site.js";
import { fail } from "./status.js";

/** @param {string} html */
export async function prepare(html) {
  const next = new DOMParser().parseFromString(html, "text/html");
  for (const image of next.querySelectorAll("img[src^='/']")) image.setAttribute("src", fileNamedBy(image, "src"));
  const sheets = [...next.querySelectorAll("link[rel=stylesheet]")].map((link) => {
    const sheet = document.createElement("link");
    Object.assign(sheet, { rel: "stylesheet", href: fileNamedBy(link, "href"), media: "not all" });
    return { sheet, media: link.getAttribute("media") ?? "all" };
  });
  const imports = [...next.querySelectorAll("script[src]")].map((script) => import(fileNamedBy(script, "src")));
  const discard = () => {
    for (const { sheet } of sheets) sheet.remove();
  };
  const [scripts] = await Promise.all([Promise.all(imports), ...sheets.map(({ sheet }) => load(sheet))]).catch(() => {
    discard();
    return fail("unreachable");
  });

  /** @param {import("./page_scope.js").PageScope} scope */
  function show(scope) {
    for (const old of document.querySelectorAll("link[data-of-page]")) old.remove();
    for (const { sheet, media } of sheets) Object.assign(sheet, { media }).toggleAttribute("data-of-page", true);
    document.documentElement.lang = next.documentElement.lang;
    document.title = next.title;
    document.body.replaceWith(next.body);
    for (const script of scripts) script.default(scope);
  }

  return { show, discard };
}

/** @param {Element} element @param {string} attribute */
const fileNamedBy = (element, attribute) => fileAt(element.getAttribute(attribute) ?? "");

/** @param {HTMLLinkElement} sheet */
const load = (sheet) =>
  new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
