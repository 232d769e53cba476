/** The link, QR code and iframe that open an experiment as it now stands. */

import { encode } from "uqr";
import { html, svg } from "../dom.js";
import { say } from "../words.js";
import { linkTo } from "./address.js";
import { button, openDialog } from "./dialog.js";

const LONGEST_SCANNABLE = 1500; // characters; a denser code cannot be read off a projector

/** @param {import("./experiment.js").Experiment} experiment */
export function share(experiment) {
  const link = linkTo(experiment), alone = new URL(link);
  alone.searchParams.set("embed", experiment.id);
  alone.hash = "";
  const height = Math.max(560, Math.min(experiment.element.offsetHeight, 800));
  const size = { width: "100%", height, style: "border: 0" };
  const frame = html("iframe", { src: alone.href, title: experiment.title, allow: "fullscreen", ...size });
  openDialog(
    experiment,
    link.href.length > LONGEST_SCANNABLE ? html("p", {}, say("experiment_qr_too_long")) : qrCode(link.href),
    copyable(say("experiment_link"), link.href),
    copyable(say("experiment_embed"), frame.outerHTML),
  );
}

/** @param {string} text */
function qrCode(text) {
  const { size, data } = encode(text, { border: 4 });
  const d = data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x},${y}h1v1h-1z` : "")).join("");
  const look = {
    class: "qr",
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": say("experiment_qr"),
  };
  return svg("svg", look, svg("path", { d }));
}

/**
 * @param {string} label
 * @param {string} text
 */
function copyable(label, text) {
  const field = html("input", { type: "text", readonly: "", value: text });
  const copy = button(say("experiment_copy"), async (pressed) => {
    field.select(); // where the clipboard is refused, the reader can still copy the selection
    await navigator.clipboard?.writeText(text).then(
      () => pressed.textContent = say("experiment_copied"),
      () => {},
    );
  });
  return html("div", { class: "copyable" }, html("label", {}, label, field), copy);
}
