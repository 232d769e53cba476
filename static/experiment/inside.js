/** An experiment's source, data and picture. */

import { html, part, save } from "../dom.js";
import { picture } from "../figure/picture.js";
import { say } from "../words.js";
import { button, openDialog } from "./dialog.js";
import { download } from "./scheduler.js";

const BYTE_ORDER_MARK = "\uFEFF"; // without it, Excel garbles Chinese headings

/** @param {import("./experiment.js").Experiment} experiment */
export function lookInside(experiment) {
  const { element, id } = experiment;
  const downloads = [
    button(say("experiment_csv"), async () => {
      const text = await download(experiment, "data");
      if (text === undefined) element.querySelector("dialog")?.close(); // it covers the reason
      else save(`${id}.csv`, new Blob([BYTE_ORDER_MARK, text], { type: "text/csv" }));
    }),
    button(say("experiment_image"), async () => save(`${id}.png`, await picture(part(element, ".panels")))),
  ];
  const enable = () => downloads.forEach((it) => it.disabled = element.dataset.state !== "live");
  enable();
  element.addEventListener("experiment-result", enable, { once: true });
  const source = /** @type {HTMLTemplateElement} */ (part(element, "template.source")).content.cloneNode(
    true,
  );
  const buttons = html("div", { class: "downloads" }, ...downloads);
  openDialog(experiment, buttons, html("p", {}, say("experiment_source")), source);
  part(element, "dialog pre").tabIndex = 0; // it scrolls
}
