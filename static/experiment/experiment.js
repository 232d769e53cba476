/** One experiment: its settings, and the latest that Python has made of them. */

import { html, part } from "../dom.js";
import { Figure } from "../figure/figure.js";
import { show } from "../figure/markup.js";
import { complete } from "../figure/wire.js";
import { say } from "../words.js";
import { bindControls } from "./controls.js";
import { attachHandles } from "./handles.js";
import { retry, schedule } from "./scheduler.js";
import { same } from "./spec.js";

/**
 * @typedef {import("./spec.js").Settings} Settings
 * @typedef {object} Reply
 * @property {boolean} done
 * @property {number} progress
 * @property {import("../figure/wire.js").Frame} [frame]
 * @property {Settings} [settings] those that `frame` shows
 * @property {string[]} [quotes]
 * @property {Record<string, unknown>} [record]
 */

export class Experiment {
  /** How much of the screen it has: 2 on it, 1 near it or warmed, 0 far off. */
  presence = 0;
  /** When the reader last changed it. */
  touched = 0;
  playing = false;
  /** @type {Settings | undefined} the settings that Python is working on */
  started;
  /** @type {Settings | undefined} the settings that Python has finished, or failed on */
  finished;
  /** @type {import("../figure/wire.js").Frame | undefined} */
  frame;

  #warmed = false;
  /** @type {Record<string, unknown> | undefined} after a link with settings: the records that are its sender's */
  #borrowed;
  /** @type {((succeeded: boolean) => void)[]} */
  #awaiting = [];
  /** @type {Reply} */
  #reply = { done: false, progress: 0 };
  #drawing = 0;
  #figure;
  #quoted;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.id = element.id.replace("experiment-", "");
    this.title = part(element, ".title").textContent ?? "";
    /** @type {import("./spec.js").Spec} */
    this.spec = JSON.parse(part(element, ":scope > script").textContent ?? "");
    this.controls = new Map(this.spec.controls.map((control) => [control.name, control]));
    /** Replaced, never changed in place, so that its identity tells whether a result is current. */
    this.settings = this.spec.defaults;
    this.#figure = new Figure(part(element, ".panels"), (plot) => attachHandles(plot, this));
    this.#quoted = document.querySelectorAll(`[data-quote][data-experiment="${CSS.escape(this.id)}"]`);
    this.form = bindControls(this);
    this.form.show([...this.controls.keys()]);
  }

  /** @param {Settings} settings from the page's address */
  open(settings) {
    this.set(settings);
    if (this.settings !== this.spec.defaults) {
      this.#borrowed = {};
      this.warm(); // values in the prose must not go on showing the defaults' results
    }
    this.form.lock(this.locked);
  }

  /** The names of controls, or "control.button". @returns {string[]} */
  get locked() {
    const locked = this.frame?.locked ?? this.spec.locked ?? [];
    if (!this.#borrowed || this.touched || this.finished) return locked;
    // A press cannot be taken back, so it waits until what the link locks and records is known.
    return [
      ...locked,
      ...this.spec.controls.filter(({ kind }) => kind === "buttons").map(({ name }) => name),
    ];
  }

  get settled() {
    return this.finished === this.settings;
  }

  get wanted() {
    return !this.settled && (this.presence > 0 || this.#warmed);
  }

  /** Compute the present settings even if off screen. */
  warm() {
    this.#warmed = !this.settled;
    schedule(this);
  }

  /** Have Python compute the present settings, even if it once has. @returns {Promise<boolean>} whether it could */
  recompute() {
    this.recover();
    this.finished = undefined;
    this.warm();
    return new Promise((resolve) => this.#awaiting.push(resolve));
  }

  /** @param {Settings} changes */
  set(changes) {
    const changed = Object.keys(changes).filter((name) => !same(changes[name], this.settings[name]));
    if (!changed.length) return;
    this.settings = { ...this.settings, ...changes };
    this.form.show(changed);
    if (this.element.dataset.state === "error") retry();
    else if (this.frame) this.#state("running");
    this.#emit("experiment-change", { settings: this.settings });
    schedule(this);
  }

  /**
   * The reader has moved a control.
   * @param {string} name
   * @param {unknown} value
   */
  change(name, value) {
    if (same(value, this.settings[name])) return;
    const resets = this.controls.get(name)?.resets ?? [];
    this.touched = performance.now();
    if (this.#quoted.length) this.#warmed = true; // or the prose would freeze mid-run when the reader scrolls on
    this.set({ ...Object.fromEntries(resets.map((it) => [it, this.spec.defaults[it]])), [name]: value });
  }

  /** @param {Settings} [except] */
  reset(except = {}) {
    this.form.pause();
    this.touched = performance.now();
    const records = this.spec.controls.filter(({ kind }) => kind === "records");
    this.set({ ...this.spec.defaults, ...this.current(records), ...except });
    this.warm(); // values in the prose follow it, wherever it is
  }

  /** @param {import("./spec.js").Control[]} controls */
  current(controls) {
    return Object.fromEntries(controls.map(({ name }) => [name, this.settings[name]]));
  }

  /** What `livechalk.kit.session.start` takes. */
  request() {
    const { words, quotes } = this.spec;
    const { rooms } = this.#figure;
    return { widget: this.element.dataset.widget, settings: this.settings, words, quotes, rooms };
  }

  /**
   * @param {Reply} reply
   * @param {Settings} settings that it answers, which may no longer be the present ones
   */
  receive(reply, settings) {
    if (reply.frame) this.frame = complete(reply.frame, this.frame);
    if (reply.done) this.finished = settings;
    if (this.settled) this.#warmed = false;
    if (!reply.frame) return;
    this.#reply = { ...reply, settings };
    this.#drawing ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    this.#drawing = 0;
    if (!this.frame) return;
    this.#figure.draw(this.frame);
    show(part(this.element, ".results"), this.frame.results);
    this.form.lock(this.locked);
    for (const span of this.#quoted) {
      const text = this.#reply.quotes?.[Number(span.getAttribute("data-quote"))] ?? "";
      if (span.textContent !== text) span.textContent = text;
    }
    part(this.element, "figcaption").style.setProperty("--progress", String(this.#reply.progress));
    this.#state(this.settled ? "live" : "running");
    this.#emit("experiment-drawn", { settings: this.#reply.settings });
    if (this.settled) this.#finish();
  }

  #finish() {
    this.#record();
    for (const resolve of this.#awaiting.splice(0)) resolve(true);
    this.#emit("experiment-result");
  }

  /** A result that came with a link is its sender's, for as long as it stands. */
  #record() {
    /** @type {Record<string, unknown>} */
    const borrowed = {};
    for (const [key, value] of Object.entries(this.#reply.record ?? {})) {
      if (this.#borrowed && (!this.touched || same(value, this.#borrowed[key]))) borrowed[key] = value;
      else this.#emit("experiment-record", { key, value });
    }
    this.#borrowed &&= borrowed;
  }

  /** @param {Error & {traceback?: string}} error */
  fail(error) {
    cancelAnimationFrame(this.#drawing);
    this.#drawing = 0;
    this.finished = this.settings;
    this.form.pause();
    for (const resolve of this.#awaiting.splice(0)) resolve(false);
    this.#state("error");
    const again = html("button", { type: "button" }, say("experiment_retry"));
    again.addEventListener("click", retry);
    const cause = [html("b", {}, say("experiment_failed")), html("p", {}, error.message), again];
    part(this.element, ".panels").after(html("div", { class: "failure", role: "alert" }, ...cause));
    console.error(error.traceback ?? error);
  }

  /** Forget a failure. */
  recover() {
    if (this.element.dataset.state !== "error") return;
    this.started = this.finished = undefined;
    this.#state(this.frame ? "running" : "preview");
  }

  /** @param {string} state */
  #state(state) {
    this.element.querySelector(".failure")?.remove();
    if (this.element.dataset.state !== state) this.element.dataset.state = state;
  }

  /** @param {string} type */
  #emit(type, detail = {}) {
    this.element.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: { id: this.id, ...detail } }));
  }
}
