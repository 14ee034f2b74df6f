// Makes an element's content match new HTML while keeping the nodes that stay, and so their focus and transitions.

/** @param {Element} element @param {string} html */
export function patch(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
}

/** @param {Element} parent @param {ParentNode} model */
function patchChildren(parent, model) {
  const spare = [...parent.childNodes];
  const wanted = [...model.childNodes].map((node) => {
    const index = spare.findIndex((old) => old.nodeName === node.nodeName && keyOf(old) === keyOf(node));
    const [old] = index < 0 ? [] : spare.splice(index, 1);
    if (old) patchNode(old, node);
    return old ?? node;
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} old @param {Node} model */
function patchNode(old, model) {
  if (!(old instanceof Element && model instanceof Element)) {
    if (old.nodeValue !== model.nodeValue) old.nodeValue = model.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!model.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    const isCameras = name === "viewBox" && old.hasAttribute("data-world");
    if (!isCameras && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, model);
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? node.id : "";
}
