/** What Python sends: see livechalk/kit/wire.py and marks.py. */

/**
 * @typedef {object} Axis
 * @property {string} label
 * @property {number} low
 * @property {number} high
 * @property {boolean} log
 * @property {boolean} percent
 * @property {[number, string][] | null} ticks
 *
 * @typedef {{x: Axis, y: Axis, equal: boolean}} Axes
 *
 * @typedef {object} Mark Each kind has only some of these.
 * @property {string} kind
 * @property {string} colour
 * @property {number} opacity
 * @property {Float32Array} x
 * @property {Float32Array} y
 * @property {Float32Array} to_x
 * @property {Float32Array} to_y
 * @property {Float32Array} z
 * @property {string} [name]
 * @property {number} width
 * @property {string} dash
 * @property {number} size
 * @property {string} shape
 * @property {boolean} hollow
 * @property {string[]} texts
 * @property {string} side
 * @property {number} [gap]
 * @property {boolean} [small]
 * @property {number} columns
 * @property {number[]} box
 * @property {number[]} levels
 * @property {string} control
 * @property {"x" | "y" | "both"} along
 *
 * @typedef {object} Panel
 * @property {string} kind
 * @property {string} heading HTML
 * @property {string} body HTML, for a table or text
 * @property {string} alt
 * @property {Axes} axes
 * @property {[string, Mark][]} marks
 *
 * @typedef {{panels: Panel[], layout: string, results: string, locked: string[]}} Frame
 */

const FLOATS = "#floats";
const decoder = new TextDecoder();

/** @param {Uint8Array} bytes */
export function unpack(bytes) {
  const start = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  return JSON.parse(
    decoder.decode(bytes.subarray(4, start)),
    (_, node) =>
      node?.[FLOATS] === undefined
        ? node
        : new Float32Array(bytes.buffer, bytes.byteOffset + start + node.at, node[FLOATS]),
  );
}

/**
 * Fill in the marks that Python left out as unchanged. They keep their identity, so are not redrawn either.
 * @param {Frame} frame
 * @param {Frame} [previous]
 */
export function complete(frame, previous) {
  frame.panels.forEach((panel, index) => {
    const known = new Map(previous?.panels[index]?.marks);
    for (const entry of panel.marks ?? []) entry[1] ??= /** @type {Mark} */ (known.get(entry[0]));
  });
  return frame;
}
