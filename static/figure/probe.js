/** Shows the values of a plot: those nearest the pointer, or one by one with the arrow keys. */

import { html } from "../dom.js";
import { say } from "../words.js";
import { pointerAt } from "./pointer.js";
import { short } from "./short.js";

/** @typedef {{name: string, x: number, y: number, left: number, top: number}} Reading */

const REACH = 2.5; // ems

export class Probe {
  #plot;
  #tip = html("div", { class: "probe", role: "status" });
  #series = 0;
  #index = Infinity;

  /** @param {import("./plot.js").Plot} plot */
  constructor(plot) {
    this.#plot = plot;
    plot.stage.append(this.#tip);
    const { svg } = plot;
    svg.setAttribute("aria-description", say("experiment_explore"));
    svg.addEventListener("pointermove", (event) => event.buttons || this.#nearest(event));
    svg.addEventListener("pointerup", (event) => this.#nearest(event));
    svg.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.hide());
    svg.addEventListener("focus", () => svg.matches(":focus-visible") && this.#move(0, 0));
    svg.addEventListener("blur", () => this.hide());
    svg.addEventListener("keydown", (event) => {
      const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
      if (event.key === "Escape") this.hide();
      if (!move || !svg.matches(":focus-visible")) return;
      event.preventDefault();
      this.#move(move[0], move[1] * (event.shiftKey ? 10 : 1));
    });
  }

  hide() {
    this.#tip.textContent = "";
  }

  /** The visible points of each mark that holds data. */
  #readings() {
    const { panel, view } = this.#plot;
    if (!panel || !view) return [];
    return panel.marks.filter(([, mark]) => mark.name !== undefined).map(([, mark]) =>
      Array.from(mark.x, (x, i) => {
        const y = mark.y[i];
        return { name: mark.name ?? "", x, y, left: view.x(x), top: view.y(y) };
      }).filter(({ left, top }) =>
        view.left - 1 <= left && left <= view.right + 1 && view.top - 1 <= top && top <= view.bottom + 1
      )
    ).filter((readings) => readings.length);
  }

  /** @param {PointerEvent} event */
  #nearest(event) {
    const [left, top] = pointerAt(this.#plot, event);
    let best, distance = REACH * (this.#plot.view?.em ?? 0);
    for (const reading of this.#readings().flat()) {
      const away = Math.hypot(reading.left - left, reading.top - top);
      if (away < distance) [best, distance] = [reading, away];
    }
    if (best) this.#show(best, "off");
    else this.hide();
  }

  /**
   * @param {number} series
   * @param {number} points
   */
  #move(series, points) {
    const all = this.#readings();
    if (!all.length) return;
    this.#series = (this.#series + series + all.length) % all.length;
    const readings = all[this.#series].sort((one, other) => one.x - other.x);
    this.#index = Math.max(0, Math.min(readings.length - 1, this.#index + points));
    this.#show(readings[this.#index], "polite");
  }

  /**
   * @param {Reading} reading
   * @param {string} announce
   */
  #show({ name, x, y, left, top }, announce) {
    const { panel, view } = this.#plot;
    if (!panel || !view) return;
    const pair = (/** @type {import("./wire.js").Axis} */ axis, /** @type {number} */ value) => {
      const tick = axis.ticks?.find(([at]) => at === value)?.[1];
      return `${axis.label} ${tick ?? (axis.percent ? short(100 * value, 3) + "%" : short(value, 4))}`;
    };
    const lines = [
      html("b", {}, name),
      html("span", {}, pair(panel.axes.x, x)),
      html("span", {}, pair(panel.axes.y, y)),
    ];
    this.#tip.ariaLive = announce;
    this.#tip.replaceChildren(html("div", {}, ...lines));
    this.#tip.classList.toggle("leftward", left > view.width / 2);
    Object.assign(this.#tip.style, { left: `${left}px`, top: `${top}px` });
  }
}
