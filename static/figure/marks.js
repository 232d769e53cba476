/** One function for each kind of mark, giving its SVG. Colours come from the stylesheet. */

import {
  line,
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolTriangle,
} from "d3-shape";
import { ems } from "./axes.js";
import { contours, heat } from "./fields.js";
import { shape } from "./shapes.js";

/**
 * @typedef {import("./shapes.js").Shape} Shape
 * @typedef {(mark: import("./wire.js").Mark, view: import("./axes.js").View) => Shape[]} Painter
 */

const BASE_EM = 13;

/** @type {Record<string, import("d3-shape").SymbolType>} */
const SYMBOLS = {
  circle: symbolCircle,
  triangle: symbolTriangle,
  square: symbolSquare,
  diamond: symbolDiamond,
  cross: symbolCross,
};

/** @type {(...args: Parameters<Painter>) => string} */
function trace({ x, y }, view) {
  /** @type {import("d3-shape").Line<number>} */
  const pen = line((_, i) => view.x(x[i]), (_, i) => view.y(y[i]));
  return pen.defined((_, i) => !Number.isNaN(x[i] + y[i])).digits(1)(x) ?? "";
}

/** @type {Painter} */
function lines(mark, view) {
  const scale = view.em / BASE_EM, width = mark.width * scale;
  // A thin line's dots would be many, and slow to paint. Fewer and longer ones give as much ink.
  const stretch = Math.max(0, 4 * scale - 2.2 * width);
  const dashes = {
    dashed: `${5 * scale} ${3 * scale + width}`,
    dotted: `${0.1 + stretch / 2} ${2.2 * width + stretch / 2}`,
  }[mark.dash] ?? "none";
  return [
    shape("path", {
      class: "stroke",
      d: trace(mark, view),
      "stroke-width": width,
      "stroke-dasharray": dashes,
    }),
  ];
}

/** @type {Painter} */
const area = (mark, view) => [shape("path", { class: "solid", d: trace(mark, view) })];

/** @type {Painter} */
function dots({ x, y, size, shape: name, hollow }, view) {
  if (!size) return [];
  const radius = size * view.em / BASE_EM;
  const stamp = relative(SYMBOLS[name], radius);
  let d = "";
  for (let i = 0; i < x.length; i++) {
    if (!Number.isNaN(x[i] + y[i])) d += `M${view.x(x[i]).toFixed(1)},${view.y(y[i]).toFixed(1)}${stamp}`;
  }
  const outline = (hollow ? 1.5 : Math.min(0.6, size / 6)) * view.em / BASE_EM;
  return [shape("path", { class: hollow ? "stroke" : "solid dots", d, "stroke-width": outline })];
}

/**
 * A symbol in relative path commands, so that thousands of dots are one path.
 * @param {import("d3-shape").SymbolType} type
 * @param {number} radius
 */
function relative(type, radius) {
  const r = radius.toFixed(1), across = (2 * Number(r)).toFixed(1);
  if (type === symbolCircle) return `m-${r},0a${r},${r} 0 1 0 ${across},0a${r},${r} 0 1 0 -${across},0`;
  const corners = [[0, 0]];
  /** @type {(x: number, y: number) => void} */
  const corner = (x, y) => void corners.push([x, y]);
  /** @type {(x: number, y: number, w: number, h: number) => void} */
  const rect = (x, y, w, h) => void corners.push([x, y], [x + w, y], [x + w, y + h], [x, y + h]);
  const recorder =
    /** @type {CanvasRenderingContext2D} */ ({ moveTo: corner, lineTo: corner, rect, closePath() {} });
  symbol(type, Math.PI * radius ** 2).context(recorder)();
  const moves = corners.slice(1).map(([x, y], i) =>
    `${(x - corners[i][0]).toFixed(1)},${(y - corners[i][1]).toFixed(1)}`
  );
  return `m${moves.join(" ")}z`;
}

/** @type {Painter} */
function arrows(mark, view) {
  const width = mark.width * view.em / BASE_EM;
  let d = "";
  mark.x.forEach((_, i) => {
    const x = view.x(mark.x[i]),
      y = view.y(mark.y[i]),
      toX = view.x(mark.to_x[i]),
      toY = view.y(mark.to_y[i]);
    const length = Math.hypot(toX - x, toY - y), back = Math.atan2(y - toY, x - toX);
    if (!(length > 0.5)) return;
    const head = Math.min(length / 2, 2 * width + 0.3 * view.em);
    const [one, other] = [back - 0.5, back + 0.5].map((
      to,
    ) => [toX + head * Math.cos(to), toY + head * Math.sin(to)]);
    d += `M${x},${y}L${toX},${toY}M${one}L${toX},${toY}L${other}`;
  });
  return [shape("path", { class: "stroke", d, "stroke-width": width })];
}

/** @type {Painter} */
function text({ x, y, texts, side, gap = 4, small }, view) {
  const size = view.em * (small ? 0.85 : 0.95), away = gap * view.em / BASE_EM;
  const across = side.includes("left") ? -1 : side.includes("right") ? 1 : 0;
  const down = side.includes("above") ? -1 : side.includes("below") ? 1 : 0;
  let taken = -Infinity;
  return texts.flatMap((words, i) => {
    if (Number.isNaN(x[i] + y[i])) return [];
    const half = ems(words) * size / 2;
    const centre = Math.max(half, Math.min(view.width - half, view.x(x[i]) + across * (half + away)));
    if (centre - half < taken) return []; // crowded figures above bars are thinned out; hovering shows them
    taken = centre + half;
    const baseline = Math.max(0.85 * size, view.y(y[i]) + 0.35 * size + down * (0.45 * size + away));
    return [shape("text", { class: small ? "" : "label", x: centre, y: baseline, "font-size": size }, words)];
  });
}

/** @type {Record<string, Painter>} */
export const PAINTERS = { line: lines, area, dots, arrows, text, contours, heat };
