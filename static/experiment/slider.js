/** A range input that stands for a linear scale, a logarithmic one, or a list of stops. */

import { scaleLinear, scaleLog } from "d3-scale";
import { assign, part } from "../dom.js";
import { short } from "../figure/short.js";
import { snap } from "./spec.js";

const LOG_POSITIONS = 200;

/**
 * The input's own range, and the conversions between its positions and the control's values.
 * @param {import("./spec.js").Control} control
 */
export function trackOf(control) {
  const { kind, values, low, high, step, log } = control;
  if (kind === "stops") {
    return {
      range: { min: 0, max: values.length - 1, step: 1 },
      position: (/** @type {number} */ value) => values.indexOf(value),
      value: (/** @type {number} */ position) => values[position],
    };
  }
  const range = log ? { min: 0, max: LOG_POSITIONS, step: 1 } : { min: low, max: high, step };
  const scale = (log ? scaleLog() : scaleLinear()).domain([low, high]).range([range.min, range.max]);
  /** @param {number} position */
  const value = (position) =>
    position <= range.min
      ? low
      : position > range.max - 0.999 * range.step
      ? high
      : snap(control, scale.invert(position));
  return { range, position: (/** @type {number} */ value) => scale(value), value };
}

/** @type {import("./controls.js").Binder} */
export function bindSlider(box, control, experiment) {
  const input = /** @type {HTMLInputElement} */ (part(box, "input"));
  const text = part(box, ".setting-value"), track = trackOf(control);
  assign(input, track.range);
  input.addEventListener("input", () => experiment.change(control.name, track.value(input.valueAsNumber)));
  let shown = NaN;
  return {
    show(value) {
      if (value === shown) return;
      // Neighbouring positions can round to one value, and the thumb must be free to pass through them.
      if (Number.isNaN(shown) || track.value(input.valueAsNumber) !== value) {
        input.valueAsNumber = track.position(value);
      }
      input.ariaValueText = text.textContent = short(shown = value);
    },
  };
}
