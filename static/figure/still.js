/** A frame with no controls, such as one that a student's code drew. */

import { html } from "../dom.js";
import { Figure } from "./figure.js";
import { show } from "./markup.js";
import { unpack } from "./wire.js";

/**
 * Append the frame to `container`.
 * @param {HTMLElement} container
 * @param {Uint8Array} bytes from `livechalk.kit.wire.still`
 */
export function drawStill(container, bytes) {
  /** @type {import("./wire.js").Frame} */
  const frame = unpack(bytes);
  const panels = html("div", { class: "panels" }), results = html("div", { class: "results" });
  container.append(html("div", { class: "still" }, panels, results));
  show(results, frame.results);
  new Figure(panels).draw(frame);
}
