/** Ties an experiment's native inputs to its settings. The inputs are in the page already, and never rebuilt. */

import { part } from "../dom.js";
import { bindSlider } from "./slider.js";
import { bindTimeline } from "./timeline.js";

/**
 * @typedef {import("./experiment.js").Experiment} Experiment
 * @typedef {{show?: (value: any) => void, pause?: () => void}} Binding
 * @typedef {(box: HTMLElement, control: import("./spec.js").Control, experiment: Experiment) => Binding} Binder
 */

/** @type {Binder} */
function bindChoice(box, { name, options }, experiment) {
  const menu = box.querySelector("select"), radios = [...box.querySelectorAll("input")];
  box.addEventListener("change", () => {
    const chosen = menu ? menu.selectedIndex : radios.findIndex((radio) => radio.checked);
    experiment.change(name, options[chosen].value);
  });
  return {
    show(value) {
      const chosen = options.findIndex((option) => option.value === value);
      if (menu) menu.selectedIndex = chosen;
      else radios[chosen].checked = true;
    },
  };
}

/** @type {Binder} */
function bindToggle(box, { name }, experiment) {
  const input = /** @type {HTMLInputElement} */ (part(box, "input"));
  input.addEventListener("change", () => experiment.change(name, input.checked));
  return { show: (value) => input.checked = value };
}

/** @type {Binder} */
function bindSeed(box, { name, high }, experiment) {
  const input = /** @type {HTMLInputElement} */ (part(box, "input"));
  part(box, "button").addEventListener("click", () => {
    const jump = 1 + Math.floor(Math.random() * high); // never a whole turn, so always another seed
    experiment.change(name, (experiment.settings[name] + jump) % (high + 1));
  });
  input.addEventListener("change", () => {
    if (input.value && input.reportValidity()) experiment.change(name, input.valueAsNumber);
    else input.value = experiment.settings[name];
  });
  return { show: (value) => input.value = value };
}

/** @type {Binder} */
function bindButtons(box, { name, most }, experiment) {
  const buttons = [...box.querySelectorAll("button")];
  for (const button of buttons) {
    button.addEventListener("click", () => {
      const presses = experiment.settings[name];
      if (presses.length < most && button.ariaDisabled !== "true") {
        experiment.change(name, [...presses, button.value]);
      }
    });
  }
  return {
    show: (presses) => buttons.forEach((it) => it.classList.toggle("pressed", presses.includes(it.value))),
  };
}

/** @type {Binder} */
function bindSeveral(box, { name }, experiment) {
  const boxes = [...box.querySelectorAll("input")];
  box.addEventListener("change", () => {
    experiment.change(name, boxes.filter((it) => it.checked).map((it) => it.value));
  });
  return { show: (ticked) => boxes.forEach((it) => it.checked = ticked.includes(it.value)) };
}

/** @type {Binder} */
function bindSnapshots(box, control, experiment) {
  const { name, most } = control, [take, clear] = box.querySelectorAll("button");
  take.addEventListener("click", () => {
    const snapshot = experiment.current(
      experiment.spec.controls.filter((it) => control.of.includes(it.name)),
    );
    if (take.ariaDisabled !== "true") {
      experiment.change(name, [...experiment.settings[name], snapshot].slice(-most));
    }
  });
  clear.addEventListener("click", () => {
    experiment.change(name, []);
    take.focus();
  });
  return { show: (snapshots) => clear.disabled = !snapshots.length };
}

/** @type {Binder} */
function bindEraser(box, { name }, experiment) {
  part(box, "button").addEventListener("click", () => experiment.change(name, []));
  return {};
}

/** @type {Record<string, Binder>} */
const BINDERS = {
  slider: bindSlider,
  stops: bindSlider,
  timeline: bindTimeline,
  choice: bindChoice,
  toggle: bindToggle,
  seed: bindSeed,
  buttons: bindButtons,
  several: bindSeveral,
  snapshots: bindSnapshots,
  points: bindEraser,
};

/** @param {Experiment} experiment */
export function bindControls(experiment) {
  const bound = experiment.spec.controls.flatMap((control) => {
    const box = part(experiment.element, `[data-control="${CSS.escape(control.name)}"]`);
    return box ? [{ box, name: control.name, ...BINDERS[control.kind](box, control, experiment) }] : [];
  });
  let locks = "";
  return {
    /** @param {string[]} names only those that changed, or a field would lose what is being typed in it */
    show(names) {
      for (const { name, show } of bound) if (names.includes(name)) show?.(experiment.settings[name]);
    },
    pause: () => bound.forEach(({ pause }) => pause?.()),
    /** @param {string[]} locked names of controls, or "control.button" */
    lock(locked) {
      if (locks === (locks = locked.join())) return;
      for (const { box, name } of bound) {
        for (
          const input
            of /** @type {NodeListOf<HTMLInputElement>} */ (box.querySelectorAll("input, select, button"))
        ) {
          const off = locked.includes(name) || locked.includes(`${name}.${input.value}`);
          // A button that locks as it is pressed must not drop the keyboard's focus.
          if (box.matches(".buttons")) input.ariaDisabled = String(off);
          else input.disabled = off;
        }
      }
    },
  };
}
