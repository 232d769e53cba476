/** Marks that cover the plot: contours and heat maps. */

import { contours as contourFinder } from "d3-contour";
import { shape } from "./shapes.js";

/** @type {import("./marks.js").Painter} */
export function contours({ z, columns, box: [left, right, bottom, top], levels }, view) {
  const rows = z.length / columns;
  // d3 outlines where values are above a level; the valleys are where the negated values are.
  const depths = Array.from(z, (height) => -height);
  const finder = contourFinder().size([columns, rows]);
  /** @param {number[]} point in cells, where the first value sits at (0.5, 0.5) */
  const place = ([column, row]) =>
    view.x(left + (column - 0.5) / (columns - 1) * (right - left)).toFixed(1) + "," +
    view.y(bottom + (row - 0.5) / (rows - 1) * (top - bottom)).toFixed(1);
  return levels.map((level) => {
    const rings = finder.contour(depths, -level).coordinates.flat();
    const d = rings.map((ring) => `M${ring.map(place).join("L")}Z`).join("");
    return shape("path", { class: "contour", d, "fill-opacity": 0.42 / levels.length });
  });
}

const canvas = document.createElement("canvas");
const context =
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/**
 * One picture holds both signs. Its two colours are the same in both themes, as it cannot follow a stylesheet.
 * @type {number[][]}
 */
let signColours;

/** @param {string} name */
function channels(name) {
  const hex = getComputedStyle(document.documentElement).getPropertyValue(`--heat-${name}`).trim();
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
}

/** @type {import("./marks.js").Painter} */
export function heat({ z, columns, box: [left, right, bottom, top] }, view) {
  signColours ??= [channels("negative"), channels("positive")];
  const rows = z.length / columns;
  const picture = new ImageData(columns, rows);
  const pixels = picture.data;
  z.forEach((value, i) => {
    const at = 4 * ((rows - 1 - Math.floor(i / columns)) * columns + i % columns);
    const colour = signColours[+(value > 0)];
    for (let channel = 0; channel < 3; channel++) pixels[at + channel] = colour[channel];
    pixels[at + 3] = 255 * Math.abs(value);
  });
  [canvas.width, canvas.height] = [columns, rows];
  context.putImageData(picture, 0, 0);
  const cellX = (view.x(right) - view.x(left)) / (columns - 1),
    cellY = (view.y(bottom) - view.y(top)) / (rows - 1);
  const place = {
    x: view.x(left) - cellX / 2,
    y: view.y(top) - cellY / 2,
    width: cellX * columns,
    height: cellY * rows,
  };
  return [shape("image", { href: canvas.toDataURL(), preserveAspectRatio: "none", ...place })];
}
