/** The buttons above an experiment. Those that open a dialog load its code when pressed. */

import { html, save } from "../dom.js";
import { download } from "./scheduler.js";

/** @typedef {import("./experiment.js").Experiment} Experiment */

/** @type {Record<string, (experiment: Experiment) => unknown>} */
const TOOLS = {
  reset: (experiment) => experiment.reset(),
  share: async (experiment) => (await import("./share.js")).share(experiment),
  inside: async (experiment) => (await import("./inside.js")).lookInside(experiment),
  enlarge: ({ element }) =>
    document.fullscreenElement === element ? document.exitFullscreen() : element.requestFullscreen(),
};

/** @param {Experiment} experiment */
export function bindTools(experiment) {
  const { element } = experiment;
  if (!document.fullscreenEnabled) element.querySelector("[data-tool=enlarge]")?.remove();
  element.addEventListener("click", (event) => {
    const { tool, file } = /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};
    if (tool) TOOLS[tool](experiment);
    if (file) saveFile(experiment, file);
  });
}

/**
 * The file may have to wait for Python to start, and pressing again meanwhile must not save it twice.
 * @param {Experiment} experiment
 * @param {string} name
 */
async function saveFile(experiment, name) {
  const { classList } = experiment.element;
  if (classList.contains("saving")) return;
  classList.add("saving");
  const text = await download(experiment, "file", name);
  classList.remove("saving");
  if (text !== undefined) save(name, new Blob([text], { type: "text/plain" }));
}

/**
 * Make one experiment the whole page, for an iframe.
 * @param {Experiment} experiment
 */
export function showAlone({ element }) {
  document.documentElement.classList.add("embedded");
  element.classList.add("fill");
  document.body.append(html("main", { class: "alone" }, element));
}
