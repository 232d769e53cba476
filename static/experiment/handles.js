/** Knobs on a plot: native buttons laid over it, moved by dragging, by the arrow keys or by a click on the plot. */

import { html } from "../dom.js";
import { arrowMove, follow, pointerAt } from "../figure/pointer.js";
import { short } from "../figure/short.js";
import { say } from "../words.js";
import { attachPen } from "./pen.js";
import { clamp, snap, snapPair } from "./spec.js";

/**
 * @typedef {import("../figure/plot.js").Plot} Plot
 * @typedef {import("./experiment.js").Experiment} Experiment
 */

class Knob {
  button = html("button", { type: "button", class: "handle" });
  /** Where Python last drew it, in the plot's units. */
  drawnAt = [0, 0];
  along = "both";

  /**
   * @param {Plot} plot
   * @param {Experiment} experiment
   * @param {import("./spec.js").Control} control
   * @param {number} index which of the control's points this is
   */
  constructor(plot, experiment, control, index) {
    this.button.dataset.handle = control.name;
    this.plot = plot;
    this.experiment = experiment;
    this.control = control;
    this.index = index;
    this.button.addEventListener("pointerdown", (event) => {
      const grabbed = pointerAt(plot, event), [left, top] = this.#pixels();
      this.drag(event, [left - grabbed[0], top - grabbed[1]]);
    });
    this.button.addEventListener("keydown", (event) => {
      const move = arrowMove(plot, event), [left, top] = this.#pixels(), before = experiment.settings;
      // A coarse control may need a longer move before it has another value to take.
      for (let times = 1; move && times < 100 && experiment.settings === before; times++) {
        this.moveTo([left + times * move[0], top + times * move[1]]);
      }
    });
    plot.stage.append(this.button);
  }

  /** In the plot's units. Along the axes that it controls it follows the hand, without waiting for Python. */
  #place() {
    const value = this.experiment.settings[this.control.name];
    const pair = { point: value, points: value[this.index] ?? this.drawnAt }[this.control.kind] ??
      [value, value];
    return [this.along === "y" ? this.drawnAt[0] : pair[0], this.along === "x" ? this.drawnAt[1] : pair[1]];
  }

  #pixels() {
    const view = this.plot.view, [x, y] = this.#place();
    return view ? [clamp(view.x(x), view.left, view.right), clamp(view.y(y), view.top, view.bottom)] : [0, 0];
  }

  get #locked() {
    return this.experiment.locked.includes(this.control.name);
  }

  show() {
    this.button.ariaDisabled = this.#locked ? "true" : null;
    const [left, top] = this.#pixels();
    Object.assign(this.button.style, { left: `${left}px`, top: `${top}px` });
    const value = this.#place().filter((_, axis) => this.along !== "yx"[axis]).map((it) => short(it, 3)).join(
      ", ",
    );
    const name = this.control.label + (this.control.kind === "points" ? ` ${this.index + 1}` : "");
    this.button.ariaLabel = say("experiment_handle", { name, value });
  }

  /** @param {number[]} pixels */
  moveTo([left, top]) {
    const { control, experiment, plot: { view } } = this;
    if (!view || this.#locked) return;
    const x = view.x.invert(clamp(left, view.left, view.right)),
      y = view.y.invert(clamp(top, view.top, view.bottom));
    const value = experiment.settings[control.name];
    if (!control.x) return experiment.change(control.name, snap(control, this.along === "y" ? y : x));
    const old = control.kind === "point" ? value : value[this.index];
    const snapped = snapPair(control, [x, y]);
    const pair = snapped.map((it, axis) => this.along === "yx"[axis] ? old[axis] : it);
    experiment.change(control.name, control.kind === "point" ? pair : value.with(this.index, pair));
  }

  /**
   * @param {PointerEvent} event
   * @param {number[]} offset from the pointer to the knob's centre
   */
  drag(event, offset) {
    follow(this.plot, this.button, event, ([left, top]) => this.moveTo([left + offset[0], top + offset[1]]));
  }
}

/**
 * @param {Plot} plot
 * @param {Experiment} experiment
 */
export function attachHandles(plot, experiment) {
  /** @type {Map<string, Knob>} */
  let knobs = new Map();
  const usePen = attachPen(plot, experiment);

  plot.onDrawn = () => {
    const marks = (plot.panel?.marks ?? []).map(([, mark]) => mark), before = knobs;
    knobs = new Map();
    for (const mark of marks) {
      const control = experiment.controls.get(mark.control);
      if (mark.kind !== "handle" || !control) continue;
      mark.x.forEach((x, index) => {
        const key = `${control.name} ${index}`;
        const knob = before.get(key) ?? new Knob(plot, experiment, control, index);
        [knob.drawnAt, knob.along] = [[x, mark.y[index]], mark.along];
        Object.assign(knob.button.dataset, { colour: mark.colour, along: mark.along });
        knobs.set(key, knob);
        knob.show();
      });
    }
    for (const [key, knob] of before) if (!knobs.has(key)) knob.button.remove();
    const pen = marks.find((mark) => mark.kind === "pen" && !experiment.locked.includes(mark.control));
    usePen(experiment.controls.get(pen?.control ?? ""));
  };
  experiment.element.addEventListener("experiment-change", () => knobs.forEach((knob) => knob.show()));

  // Nobody has to drag: a click on the plot brings the only knob there, or the one that was last selected.
  plot.svg.addEventListener("pointerdown", (event) => {
    const all = [...knobs.values()];
    const knob = all.length === 1 ? all[0] : all.find(({ button }) => button === document.activeElement);
    const [left, top] = pointerAt(plot, event), view = plot.view;
    plot.svg.onclick = null;
    if (!knob || !view || event.button || left < view.left || top > view.bottom) return;
    if (event.pointerType === "touch") plot.svg.onclick = () => knob.moveTo([left, top]); // unless it is a swipe
    else {
      knob.moveTo([left, top]);
      knob.drag(event, [0, 0]);
    }
  });
}
