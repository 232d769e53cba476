/** A plot as retained SVG: a mark is drawn again only when it, the axes or the size has changed. */

import { assign, svg } from "../dom.js";
import { drawAxes } from "./axes.js";
import { PAINTERS } from "./marks.js";
import { Probe } from "./probe.js";
import { fill, reshape, shape } from "./shapes.js";

/** @typedef {import("./wire.js").Mark} Mark */

let plots = 0;

export class Plot {
  /** @type {import("./wire.js").Panel | undefined} */
  panel;
  /** @type {import("./axes.js").View | undefined} */
  view;
  /** Called after each drawing, by whoever puts handles on this plot. */
  onDrawn = () => {};

  #box = { width: 0, height: 0, em: 0 };
  #layout = "";
  /** @type {Map<string, {mark: Mark, view: object, group: SVGElement}>} by the mark's name */
  #drawn = new Map();
  #clip = svg("rect");
  #axes = svg("g", { class: "axes" });
  #marks;
  #texts = svg("g");
  #probe;
  #observer = new ResizeObserver(() => this.#resize());

  /** @param {HTMLElement} stage the box to fill */
  constructor(stage) {
    const id = `plot-area-${plots++}`;
    this.stage = stage;
    this.#marks = svg("g", { "clip-path": `url(#${id})` });
    const parts = [svg("clipPath", { id }, this.#clip), this.#axes, this.#marks, this.#texts];
    this.svg = svg("svg", { class: "plot", role: "img", tabindex: 0 }, ...parts);
    stage.replaceChildren(this.svg);
    this.#probe = new Probe(this);
    this.#resize();
    this.#observer.observe(stage);
  }

  /** The plotting area in ems, by which Python finds room for labels. */
  get room() {
    const view = this.view;
    return view && [(view.right - view.left) / view.em, (view.bottom - view.top) / view.em];
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.stage;
    if (!width || !height) return;
    this.#box = { width, height, em: parseFloat(getComputedStyle(this.stage).fontSize) };
    // With a view box the drawing also fits a printed page, where no script gets to redraw it.
    assign(this.svg, { viewBox: `0 0 ${width} ${height}`, "font-size": this.#box.em });
    if (this.panel) this.draw(this.panel);
  }

  /** @param {import("./wire.js").Panel} panel */
  draw(panel) {
    this.panel = panel;
    this.svg.setAttribute("aria-label", panel.alt);
    if (!this.#box.width) return;
    const view = this.#layOut(panel.axes);
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const [name, mark] of panel.marks) {
      if (!PAINTERS[mark.kind]) continue;
      const old = before.get(name), group = old?.group ?? svg("g");
      this.#drawn.set(name, { mark, view, group });
      if (old?.mark === mark && old.view === view) continue;
      const look = { "data-colour": mark.colour, "data-mark": mark.kind, opacity: mark.opacity };
      reshape(group, shape("g", look));
      fill(group, PAINTERS[mark.kind](mark, view));
    }
    const drawn = [...this.#drawn.values()];
    arrange(this.#marks, drawn.filter(({ mark }) => mark.kind !== "text").map(({ group }) => group));
    arrange(this.#texts, drawn.filter(({ mark }) => mark.kind === "text").map(({ group }) => group));
    this.#probe.hide();
    this.onDrawn();
  }

  /** @param {import("./wire.js").Axes} axes */
  #layOut(axes) {
    const layout = JSON.stringify([axes, this.#box]);
    if (this.view && layout === this.#layout) return this.view;
    const { drawing, view } = drawAxes(axes, this.#box);
    fill(this.#axes, drawing);
    assign(this.#clip, {
      x: view.left,
      y: view.top - 1,
      width: Math.max(0, view.right - view.left),
      height: Math.max(0, view.bottom - view.top + 2),
    });
    this.#layout = layout;
    return this.view = view;
  }

  dispose() {
    this.#observer.disconnect();
  }
}

/**
 * Give `parent` these children, without moving those that are already in place.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
