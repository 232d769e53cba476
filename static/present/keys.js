/** The keyboard and the clicker. Their keys are shared with sliders, fields and buttons on the slide. */

import { happenedIn, isTyping } from "../dom.js";

/** @type {Record<string, string>} */
const COMMANDS = {
  ArrowRight: "next",
  ArrowDown: "next",
  PageDown: "next",
  " ": "next",
  ArrowLeft: "previous",
  ArrowUp: "previous",
  PageUp: "previous",
  Home: "first",
  End: "last",
  o: "overview",
  s: "brief",
  b: "blank",
  ".": "blank",
  f: "fullscreen",
  Escape: "close",
};

/** @param {(command: string) => void} run @param {AbortSignal} signal */
export function listenToKeys(run, signal) {
  // Whoever tabs to a slider means to move it with the arrows; whoever has just dragged it means to go on.
  let tabbed = false;
  addEventListener("pointerdown", () => tabbed = false, { capture: true, signal });

  /** @param {KeyboardEvent} event */
  function belongsToControl(event) {
    if (event.key.startsWith("Page")) return false;
    if (isTyping(event) || document.querySelector(":popover-open")) return true;
    if (event.key === " ") return happenedIn(event, "button, summary, input:not([type=range]), select");
    return tabbed && /^(Arrow|Home|End)/.test(event.key) &&
      happenedIn(event, "main :is(input, select, .handle, [tabindex])");
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbed = true;
    const command = COMMANDS[event.key] ?? COMMANDS[event.key.toLowerCase()];
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
    if (!command || isBrowsers || document.querySelector("dialog[open]") || belongsToControl(event)) return;
    event.preventDefault();
    event.stopPropagation();
    run(command);
  }, { capture: true, signal });
}
