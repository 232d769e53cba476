/** A modal dialog over an experiment. */

import { html } from "../dom.js";
import { say } from "../words.js";

/**
 * @param {string} label
 * @param {(button: HTMLButtonElement) => unknown} action
 */
export function button(label, action) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", () => action(element));
  return element;
}

/**
 * @param {import("./experiment.js").Experiment} experiment
 * @param {Node[]} content
 */
export function openDialog({ element, title }, ...content) {
  const close = button(say("experiment_close"), () => dialog.close());
  const top = html("div", { class: "top" }, html("b", {}, title), close);
  const dialog = html("dialog", { closedby: "any", "aria-label": title }, top, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  element.append(dialog); // inside it, so as to show in full screen too
  dialog.showModal();
}
