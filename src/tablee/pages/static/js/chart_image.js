// A chart as a PNG, which any blog takes.

const WIDTH = 1440;

/** @param {SVGSVGElement} chart @param {Element | null} art what its icons refer to @returns {Promise<Blob | null>} */
export async function imageOf(chart, art) {
  const { width: across, height: down } = chart.viewBox.baseVal;
  const [width, height] = [WIDTH, Math.round((WIDTH * down) / across)];
  const whole = /** @type {SVGSVGElement} */ (chart.cloneNode(true));
  whole.setAttribute("width", String(width));
  whole.setAttribute("height", String(height));
  if (art && chart.querySelector("use")) whole.prepend(art.cloneNode(true));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(whole))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
