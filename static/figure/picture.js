/** A figure as a PNG, just as it stands on the page. */

import { html } from "../dom.js";

const SHARPNESS = 2.5;
/** An SVG drawn as an image sees no stylesheet, so it takes these with it. */
const CARRIED = [
  ...["fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity", "stroke-width", "stroke-linecap"],
  ...["stroke-linejoin", "paint-order", "font-family", "font-size", "font-weight", "text-anchor"],
];

/**
 * @param {HTMLElement} panels
 * @returns {Promise<Blob>}
 */
export async function picture(panels) {
  const box = panels.getBoundingClientRect(), margin = 12;
  const size = { width: SHARPNESS * (box.width + 2 * margin), height: SHARPNESS * (box.height + 2 * margin) };
  const canvas = html("canvas", { width: Math.round(size.width), height: Math.round(size.height) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = getComputedStyle(panels).getPropertyValue("--paper");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SHARPNESS, SHARPNESS);
  context.translate(margin - box.left, margin - box.top);
  for (const plot of panels.querySelectorAll("svg")) {
    const { left, top, width, height } = plot.getBoundingClientRect();
    context.drawImage(await imageOf(plot, width, height), left, top, width, height);
  }
  writeText(panels, context);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}

/** @type {(plot: SVGElement, width: number, height: number) => Promise<HTMLImageElement>} */
async function imageOf(plot, width, height) {
  const copy = /** @type {SVGElement} */ (plot.cloneNode(true));
  const copies = /** @type {NodeListOf<SVGElement>} */ (copy.querySelectorAll("path, text"));
  plot.querySelectorAll("path, text").forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const name of CARRIED) copies[index].style.setProperty(name, style.getPropertyValue(name));
  });
  copy.setAttribute("width", String(SHARPNESS * width));
  copy.setAttribute("height", String(SHARPNESS * height));
  const image = html("img", {
    src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`,
  });
  await image.decode();
  return image;
}

/**
 * Headings, keys and tables are HTML: write each letter where the browser has laid it out.
 * @param {HTMLElement} panels
 * @param {CanvasRenderingContext2D} context
 */
function writeText(panels, context) {
  const walker = document.createTreeWalker(panels, NodeFilter.SHOW_TEXT), range = new Range();
  context.textBaseline = "middle";
  for (let node; (node = walker.nextNode());) {
    if (!node.parentElement || node.parentElement.closest("svg, .probe")) continue;
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(node.parentElement);
    [context.fillStyle, context.font] = [color, `${fontWeight} ${fontSize} ${fontFamily}`];
    let offset = 0;
    for (const letter of node.textContent ?? "") {
      range.setStart(node, offset);
      range.setEnd(node, offset += letter.length);
      const { left, top, height } = range.getBoundingClientRect();
      context.fillText(letter, left, top + height / 2);
    }
  }
}
