// What the tab keeps of a previewed track or mission: each version, and the edits that are not yet made.

import { keep, recall } from "./kept.js";
import { call, Refusal } from "./server.js";

// A tab has a few megabytes, and a track takes 60 kB. The form keeps the last version of every file.
const MOST_VERSIONS = 25;
const WORKS_KEPT = 2;
// A request's body holds 1 MB, and base 64 takes a third more.
const LARGEST_FAULTY_FILE = 700_000;

/**
 * @typedef {object} Version an answer to an upload or an edit, or a file that was refused
 * @property {any} [document] one of the game's own is its name
 * @property {Record<string, unknown>} [implies]
 * @property {Record<string, string[]>} [notes_in]
 * @property {{name: string, content: string}} [faulty]
 */
/** @typedef {{edit: string, value: string}} Edit */

/** @param {string} key */
export const read = (key) => JSON.parse(recall(`preview ${key}`, "sessionStorage") || "null");
/** @param {string} key @param {unknown} value */
export const write = (key, value) => keep(`preview ${key}`, JSON.stringify(value), "sessionStorage");

/** What stands for a file in the form's list, and in the preview's address. */
export const newId = () => `file ${Date.now()}`;
/** @param {string} id */
export const isFile = (id) => id.startsWith("file ");

export class Work {
  /** @type {Version[]} */
  versions = [];
  at = 0;
  /** @type {Edit[]} */
  waiting = [];
  /** @type {Edit | null} what is in a field that has not been left */
  typed = null;

  /** @param {string} game @param {string} option @param {string} id */
  constructor(game, option, id) {
    this.game = game;
    this.option = option;
    this.id = id;
    this.route = `/preview/${game}/${option}`;
    Object.assign(this, isFile(id) ? read(`${game} ${id}`) : { versions: [{ document: id }] });
  }

  get version() {
    return this.versions[this.at];
  }

  /** Up to the one in view, the latest first. */
  get past() {
    return this.versions.slice(0, this.at + 1).reverse();
  }

  /** What had been undone can no longer be redone. @param {Version} version */
  add(version) {
    this.versions.splice(this.at + 1, Infinity, version);
    this.at = this.versions.length - 1;
  }

  /** Where room is short, the oldest edits can no longer be undone one by one. False if that is not enough. */
  keep() {
    if (!isFile(this.id)) return true;
    const key = `${this.game} ${this.id}`;
    const keys = [...new Set([key, ...(read("works") ?? [])])];
    for (const old of keys.splice(WORKS_KEPT)) write(old, null);
    write("works", keys);
    while ((this.versions.length > MOST_VERSIONS && this.at > 1) || !write(key, this)) {
      if (this.at < 2) return false;
      this.versions.splice(1, 1);
      this.at--;
    }
    return true;
  }

  leaveField() {
    if (this.typed) this.waiting.push(this.typed);
    this.typed = null;
  }

  /** Makes the first edit that waits, and gives its notes. One that got no answer waits on. @returns {Promise<string[]>} */
  async makeEdit() {
    try {
      const { notes, ...version } = await call(`${this.route}/edit`, { document: this.version?.document, ...this.waiting[0] });
      if (version.document) this.add(version);
      this.waiting.shift();
      return notes;
    } catch (error) {
      if (!isUnanswered(error)) this.waiting.shift();
      throw error;
    }
  }
}

/** @param {unknown} error */
export const isUnanswered = (error) => error instanceof Refusal && error.code === "offline";

/** A refused file as a version, if its faults can be shown. @param {File} file @param {unknown} error @returns {Promise<Version | null>} */
export async function withFaults(file, error) {
  if (!(error instanceof Refusal) || error.code !== "faulty_file" || file.size > LARGEST_FAULTY_FILE) return null;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { faulty: { name: file.name, content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) } };
}
