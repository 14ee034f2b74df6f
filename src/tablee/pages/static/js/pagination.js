// Shares a text out over columns and pages, so that the preview and its count of pages are what will be printed.

const RULES_POINTS = [10.5, 10, 9.5, 9];
const ONE_PAGE_POINTS = Array.from({ length: 17 }, (_, step) => 14 - step / 2);
const POINTS_FOR_WHOLE_SECTIONS = [0, 0.5, 1, 1.5]; // what the type may lose for them

/** The pieces that are never split: paragraphs, figures and the items of lists. @param {Element} parent @returns {Element[]} */
function blocksOf(parent) {
  return [...parent.childNodes].flatMap((node) => {
    if (node instanceof Element) return node.matches("section") ? blocksOf(node) : itemsOf(node);
    const text = node instanceof Text ? node.data.trim() : "";
    return text ? [Object.assign(document.createElement("p"), { textContent: text })] : [];
  });
}

/** Numbered steps stay together. Any other list becomes a list for each item. @param {Element} block */
function itemsOf(block) {
  if (!block.matches("ul")) return [block];
  return [...block.children].map((item) => {
    const list = /** @type {Element} */ (block.cloneNode());
    list.append(item);
    return list;
  });
}

/** A heading, or a sentence that ends in a colon, stays with what follows. @param {Element | null} block */
const leadsOn = (block) => block?.matches("h1, h2, h3, h4") || block?.textContent?.trim().endsWith(":");

/** @param {HTMLElement} leaves @param {Element} empty a first page with no text @param {Element[]} blocks @param {number} points */
function flow(leaves, empty, blocks, points) {
  /** @type {HTMLElement[]} */
  const waiting = [];
  function nextColumn() {
    if (!waiting.length) {
      const leaf = /** @type {Element} */ (empty.cloneNode(true));
      if (leaves.children.length) leaf.querySelector("header")?.remove();
      leaves.append(leaf);
      waiting.push(.../** @type {NodeListOf<HTMLElement>} */ (leaf.querySelectorAll(".column")));
    }
    const column = /** @type {HTMLElement} */ (waiting.shift());
    column.style.fontSize = `${points}pt`;
    return column;
  }
  leaves.replaceChildren();
  let column = nextColumn();
  for (const block of blocks) {
    column.append(block);
    if (column.scrollHeight <= column.clientHeight) continue;
    const carried = [block];
    for (let before = block.previousElementSibling; before && leadsOn(before); before = before.previousElementSibling) {
      carried.unshift(before);
    }
    if (carried.length === column.children.length) continue;
    column = nextColumn();
    column.append(...carried);
  }
  return leaves.children.length;
}

/** On a single page, a section that starts at the foot of the first column moves over. False if there is no room. @param {Element} leaves */
function keepSectionWhole(leaves) {
  const [first, second] = leaves.querySelectorAll(".column");
  if (!first || !second?.firstElementChild || second.firstElementChild.matches("h3")) return true;
  const start = [...first.children].map((block) => block.matches("h3")).lastIndexOf(true);
  if (start > 0) second.prepend(...[...first.children].slice(start));
  return start > 0 && second.scrollHeight <= second.clientHeight;
}

/** In the largest type that takes the fewest pages. @param {HTMLElement} leaves @param {boolean} isOnePage */
export function paginate(leaves, isOnePage) {
  const [empty, text] = [leaves.firstElementChild, leaves.querySelector(".column")];
  if (!empty || !text) return;
  const blocks = blocksOf(text);
  text.replaceChildren();
  const sizes = isOnePage ? ONE_PAGE_POINTS : RULES_POINTS;
  const fewest = flow(leaves, empty, blocks, Math.min(...sizes));
  const largest = sizes.find((points) => flow(leaves, empty, blocks, points) <= fewest);
  if (!isOnePage || !largest) return;
  const isWhole = POINTS_FOR_WHOLE_SECTIONS.some(
    (less) => flow(leaves, empty, blocks, largest - less) === 1 && keepSectionWhole(leaves),
  );
  if (!isWhole) flow(leaves, empty, blocks, largest);
}
