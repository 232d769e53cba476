/** The frame of a plot: margins, scales, ticks and axis labels. */

import { format } from "d3-format";
import { scaleLinear, scaleLog } from "d3-scale";
import { shape } from "./shapes.js";
import { short } from "./short.js";

/**
 * @typedef {import("./wire.js").Axis} Axis
 * @typedef {import("d3-scale").ScaleContinuousNumeric<number, number>} Scale
 * @typedef {object} View
 * @property {Scale} x
 * @property {Scale} y
 * @property {number} em the type size, which everything else is measured by
 * @property {number} width
 * @property {number} left
 * @property {number} right
 * @property {number} top
 * @property {number} bottom
 */

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = "100px system-ui, sans-serif";

/**
 * About how wide `text` is in ems, without making the browser lay out the page.
 * All digits count as 0, because the browser keeps every text that it measures, and a drag makes endless numbers.
 * @param {string} text
 */
export const ems = (text) => ruler.measureText(text.replace(/\d/g, "0")).width / 100;

/** @param {Axis} axis */
const scaleOf = (axis) => (axis.log ? scaleLog() : scaleLinear()).domain([axis.low, axis.high]);

/**
 * @param {Axis} axis
 * @param {number} count about how many fit
 * @returns {[number, string][]}
 */
function ticksOf(axis, count) {
  if (axis.ticks) return axis.ticks.filter(([at]) => axis.low <= at && at <= axis.high);
  const scale = scaleOf(axis);
  const worthLabelling = scale.tickFormat(count);
  const places = scale.ticks(count).filter((at) => worthLabelling(at));
  return places.map((at) => [at, axis.percent ? format("~%")(at) : short(at)]);
}

/**
 * Lay the axes out in a box, and draw them.
 * @param {import("./wire.js").Axes} axes
 * @param {{width: number, height: number, em: number}} box
 */
export function drawAxes(axes, { width, height, em }) {
  const hasX = axes.x.ticks?.length !== 0, hasY = axes.y.ticks?.length !== 0;
  let top = 0.7 * em, bottom = height - em * (0.3 + (hasX ? 1.4 : 0) + (axes.x.label ? 1.3 : 0));
  const yTicks = ticksOf(axes.y, Math.max(3, Math.min(6, (bottom - top) / em / 3.5)));
  const yMargin = hasY ? 0.5 + Math.max(1.6, ...yTicks.map(([, text]) => 0.9 * ems(text))) : 0;
  const yTitle = axes.y.label ? 1.4 : 0;
  let left = em * (0.2 + yMargin + yTitle), right = width - em * (hasX ? 0.9 : 0.2);
  if (axes.equal) {
    const across = axes.x.high - axes.x.low, up = axes.y.high - axes.y.low;
    const unit = Math.min((right - left) / across, (bottom - top) / up);
    const spareX = (right - left - unit * across) / 2, spareY = (bottom - top - unit * up) / 2;
    [left, right, top, bottom] = [left + spareX, right - spareX, top + spareY, bottom - spareY];
  }
  const x = scaleOf(axes.x).range([left, right]), y = scaleOf(axes.y).range([bottom, top]);
  const xTicks = ticksOf(axes.x, Math.max(2.5, Math.min(8, (right - left) / em / 5)));
  // Named bars keep every name, so crowded names shrink instead.
  const needed = xTicks.length * (0.3 + Math.max(0, ...xTicks.map(([, text]) => ems(text)))) * em;
  const xSize = `${Math.max(0.62, Math.min(0.9, (right - left) / needed))}em`;

  /** @type {(name: string, length: number) => number} */
  const fitting = (name, length) => Math.min(0.95 * em, length / ems(name));
  const grid = yTicks.map(([at]) => `M${left},${y(at)}H${right}`).join("");
  const baseline = `M${left},${bottom}H${right}` +
    xTicks.map(([at]) => `M${x(at)},${bottom}v${0.3 * em}`).join("");
  const yLabelAt = `translate(${left - em * (yMargin + 0.45)},${(top + bottom) / 2}) rotate(-90)`;
  const drawing = [
    shape("path", { class: "grid", d: grid }),
    shape("path", { class: "baseline", d: hasX ? baseline : "" }),
    ...xTicks.map(([at, text]) =>
      shape("text", { x: x(at), y: bottom + 1.3 * em, "font-size": xSize }, text)
    ),
    ...yTicks.map(([at, text]) =>
      shape("text", { class: "up", x: left - 0.4 * em, y: y(at) + 0.3 * em }, text)
    ),
    shape(
      "text",
      {
        class: "name",
        "font-size": fitting(axes.x.label, 2 * width - left - right),
        x: (left + right) / 2,
        y: bottom + em * (hasX ? 2.65 : 1.25),
      },
      axes.x.label,
    ),
    shape(
      "text",
      { class: "name", transform: yLabelAt, "font-size": fitting(axes.y.label, bottom + top) },
      axes.y.label,
    ),
  ];
  return { drawing, view: /** @type {View} */ ({ x, y, em, width, left, right, top, bottom }) };
}
