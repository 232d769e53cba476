/** What the builder tells the page about an experiment: see templates/experiment.html. */

/**
 * @typedef {object} Control Each kind has only some of these.
 * @property {string} name
 * @property {string} kind
 * @property {string} label
 * @property {string[]} resets
 * @property {number} low
 * @property {number} high
 * @property {number} step
 * @property {boolean} log
 * @property {boolean} whole
 * @property {number} digits
 * @property {number} seconds
 * @property {number[]} values
 * @property {{value: string | number, label: string}[]} options
 * @property {[number, number]} x
 * @property {[number, number]} y
 * @property {number} most
 * @property {number} count
 * @property {string[]} of
 *
 * @typedef {Record<string, any>} Settings
 *
 * @typedef {object} Spec
 * @property {Settings} defaults
 * @property {Control[]} controls those that the reader may change
 * @property {Record<string, string>} words
 * @property {object[]} quotes
 * @property {string[]} [locked] by the preview
 */

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * The nearest value that a slider can rest on.
 * @param {Control} slider
 * @param {number} value
 */
export function snap({ kind, values, low, high, step, log, whole, digits }, value) {
  if (kind === "stops") return values.reduce((a, b) => Math.abs(b - value) < Math.abs(a - value) ? b : a);
  const near = log ? Number(value.toPrecision(digits)) : low + step * Math.round((value - low) / step);
  return clamp(whole ? Math.round(near) : Number(near.toFixed(12)), low, high);
}

/**
 * The nearest pair that a point can take: in range, and with few enough digits for a link.
 * @param {Control} point
 * @param {number[]} pair
 */
export function snapPair(point, pair) {
  return [point.x, point.y].map(([low, high], axis) => {
    const decimals = Math.max(0, Math.ceil(-Math.log10((high - low) / 300)));
    return clamp(Number(pair[axis].toFixed(decimals)), low, high);
  });
}
