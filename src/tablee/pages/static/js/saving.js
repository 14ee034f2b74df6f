// Hands the person a file that the page has made.

const SAVING_MS = 60000;

/** @param {string} name @param {Blob} content */
export function save(name, content) {
  const download = name.replace(/[\\/:*?"<>|]/g, " ");
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}
