/** A frame's panels, side by side. */

import { html, part } from "../dom.js";
import { show } from "./markup.js";
import { Plot } from "./plot.js";

const AXES = 4.5; // ems that ticks and labels usually take, across and down

export class Figure {
  /** @type {(Plot | undefined)[]} by panel; tables and text have none */
  #plots = [];
  #element;
  #onPlot;

  /**
   * @param {HTMLElement} element a `.panels`, which may hold a preview
   * @param {(plot: Plot) => void} [onPlot] told of each new plot before it is drawn
   */
  constructor(element, onPlot) {
    this.#element = element;
    this.#onPlot = onPlot;
  }

  /** Each panel's plotting area in ems, so that the first frame's labels already suit this screen. */
  get rooms() {
    return Array.from(this.#element.children, (box, index) => {
      if (this.#plots[index]) return this.#plots[index].room ?? null;
      const stage = box.querySelector(".preview");
      if (!stage?.clientWidth) return null;
      const em = parseFloat(getComputedStyle(stage).fontSize);
      return [stage.clientWidth, stage.clientHeight].map((length) => Math.max(1, length / em - AXES));
    });
  }

  /** @param {import("./wire.js").Frame} frame */
  draw({ panels, layout }) {
    const parent = this.#element;
    if ((parent.getAttribute("style") ?? "") !== layout) parent.setAttribute("style", layout);
    while (parent.children.length > panels.length) parent.lastElementChild?.remove();
    while (parent.children.length < panels.length) {
      parent.append(
        html("div", { class: "panel" }, html("div", { class: "heading" }), html("div", { class: "stage" })),
      );
    }
    for (const plot of this.#plots.splice(panels.length)) plot?.dispose();
    if (parent.dataset.count !== String(panels.length)) parent.dataset.count = String(panels.length);
    panels.forEach((panel, index) => {
      const box = /** @type {HTMLElement} */ (parent.children[index]);
      if (box.dataset.kind !== panel.kind) this.#clear(box, index, panel.kind);
      show(part(box, ".heading"), panel.heading);
      if (panel.kind === "plot") this.#plot(box, index).draw(panel);
      else show(part(box, ".stage"), panel.body);
    });
  }

  /**
   * @param {HTMLElement} box
   * @param {number} index
   * @param {string} kind
   */
  #clear(box, index, kind) {
    this.#plots[index]?.dispose();
    this.#plots[index] = undefined;
    box.dataset.kind = kind;
    // A table may have to scroll, which takes focus.
    part(box, ".stage").replaceWith(
      html("div", { class: "stage", ...(kind === "plot" ? {} : { tabindex: 0 }) }),
    );
  }

  /**
   * @param {HTMLElement} box
   * @param {number} index
   */
  #plot(box, index) {
    let plot = this.#plots[index];
    if (!plot) {
      plot = this.#plots[index] = new Plot(part(box, ".stage"));
      this.#onPlot?.(plot);
    }
    return plot;
  }
}
