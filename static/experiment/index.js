/** Brings a page's experiments to life. */

import { html, part } from "../dom.js";
import { recordsOf, watch } from "../lessons/store.js";
import { readAddress, writeAddress } from "./address.js";
import { Experiment } from "./experiment.js";
import { schedule } from "./scheduler.js";
import { bindTools, showAlone } from "./tools.js";

/** @type {Map<string, Experiment>} */
export const experiments = new Map();

export function startExperiments() {
  for (const element of document.querySelectorAll("[data-widget]")) {
    const experiment = new Experiment(/** @type {HTMLElement} */ (element));
    experiments.set(experiment.id, experiment);
    experiment.open(readAddress(experiment));
    for (const { kind, name } of experiment.spec.controls) {
      if (kind === "records") watch(() => experiment.set({ [name]: recordsOf(experiment.id) }));
    }
    bindTools(experiment);
    watchPresence(experiment);
  }
  if (!experiments.size) return;
  const embedded = experiments.get(new URLSearchParams(location.search).get("embed") ?? "");
  if (embedded) showAlone(embedded);
  document.addEventListener("experiment-change", whenQuiet(200, () => writeAddress(experiments.values())));
  document.addEventListener("click", followSettingLink);
  announceResults();
}

/** @param {Experiment} experiment */
function watchPresence(experiment) {
  const within = [false, false];
  ["75% 0px", "0px"].forEach((rootMargin, index) => {
    new IntersectionObserver((entries) => {
      within[index] = entries[entries.length - 1].isIntersecting;
      experiment.presence = within.lastIndexOf(true) + 1;
      schedule(experiment);
    }, { rootMargin }).observe(experiment.element);
  });
}

/**
 * A phrase such as "try 0.9" sets what it names and returns the rest to its default, so that the reader sees what
 * the sentence describes. Only the reader's seed stays.
 * @param {MouseEvent} event
 */
function followSettingLink(event) {
  const link =
    /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("a[data-settings]"));
  const experiment = experiments.get(link?.dataset.experiment ?? "");
  if (!link || !experiment) return;
  event.preventDefault();
  const seeds = experiment.spec.controls.filter(({ kind }) => kind === "seed");
  experiment.reset({ ...experiment.current(seeds), ...JSON.parse(link.dataset.settings ?? "") });
  experiment.element.scrollIntoView({ block: "nearest" });
}

/** Screen readers hear a result once: when the reader has changed something, and it has come to rest. */
function announceResults() {
  const voice = html("div", { class: "experiment-voice visually-hidden", role: "status" });
  for (const experiment of experiments.values()) {
    const announce = () => {
      if (!experiment.touched || !experiment.settled || experiment.playing) return;
      const results = part(experiment.element, ".results").querySelectorAll("dt, dd, .verdict");
      voice.textContent = [experiment.title, ...Array.from(results, (it) => it.textContent)].join(" ");
    };
    experiment.element.addEventListener("experiment-result", whenQuiet(600, announce));
  }
  document.body.append(voice);
}

/**
 * @param {number} milliseconds
 * @param {() => void} action
 */
function whenQuiet(milliseconds, action) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(action, milliseconds);
  };
}
