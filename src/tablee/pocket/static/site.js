// What the build has written into the page about this version of the site.

/**
 * @typedef {object} Files
 * @property {string} app the folder of our own files
 * @property {string} runtime that of Python and its libraries
 * @property {Record<string, number>} packs the size of each large download
 * @typedef {Files & {fronts: Record<string, Record<string, string>>}} Site
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
export const home = new URL(".", location.href).href;

/** Where the site has a file that a server has at this path. @param {string} path */
export const fileAt = (path) => home + site.app + path.slice(1);
