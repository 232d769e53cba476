/** Drawing points on a plot, with the pointer or with a cursor that the arrow keys move. */

import { html } from "../dom.js";
import { arrowMove, follow, pointerAt } from "../figure/pointer.js";
import { say } from "../words.js";
import { clamp, snapPair } from "./spec.js";

const SPACING = 1.2; // ems between the points of one stroke

/**
 * @param {import("../figure/plot.js").Plot} plot
 * @param {import("./experiment.js").Experiment} experiment
 * @returns {(control?: import("./spec.js").Control) => void} chooses the points to add to, if any
 */
export function attachPen(plot, experiment) {
  const cursor = html("button", { type: "button", class: "handle cursor" });
  const paper = html("div", { class: "paper" });
  /** @type {import("./spec.js").Control | undefined} */
  let points;
  /** @type {number[]} */
  let at;

  /** @param {number[]} pixels */
  function moveTo([left, top]) {
    const view = plot.view;
    if (!view) return;
    at = [clamp(left, view.left, view.right), clamp(top, view.top, view.bottom)];
    Object.assign(cursor.style, { left: `${at[0]}px`, top: `${at[1]}px` });
  }

  function add() {
    const view = plot.view;
    if (!points || !view || experiment.settings[points.name].length >= points.most) return;
    const pair = snapPair(points, [view.x.invert(at[0]), view.y.invert(at[1])]);
    experiment.change(points.name, [...experiment.settings[points.name], pair]);
  }

  /** @param {number[]} pixels */
  function mark(pixels) {
    moveTo(pixels);
    add();
  }

  paper.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    let last = pointerAt(plot, event);
    mark(last);
    follow(plot, paper, event, (pixels) => {
      const travelled = Math.hypot(pixels[0] - last[0], pixels[1] - last[1]);
      if (travelled > SPACING * (plot.view?.em ?? 0)) mark(last = pixels);
    });
  });
  cursor.addEventListener("click", add);
  cursor.addEventListener("keydown", (event) => {
    const move = arrowMove(plot, event);
    if (move) moveTo([at[0] + 4 * move[0], at[1] + 4 * move[1]]);
  });

  return (control) => {
    const view = plot.view;
    points = control;
    if (!control || !view) return [paper, cursor].forEach((element) => element.remove());
    if (!paper.isConnected) plot.stage.append(paper, cursor);
    const { left, right, top, bottom } = view;
    paper.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${
      bottom - top
    }px`;
    moveTo(at ?? [(left + right) / 2, (top + bottom) / 2]);
    cursor.ariaLabel = say("experiment_pen", { name: control.label });
  };
}
