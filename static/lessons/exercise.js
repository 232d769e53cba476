/** A coding exercise: its editor, its runs and what they printed and drew. */

import { html, part } from "../dom.js";
import { say } from "../words.js";
import * as runner from "./runner.js";
import { Task } from "./task.js";
import { isPresenting } from "./work.js";

/** @typedef {import("./runner.js").Outcome} Outcome */

export class Exercise extends Task {
  box = part(this.element, ".exercise-code");
  results = part(this.element, ".exercise-results");
  /** @type {Record<string, string>} */
  sources = JSON.parse(this.box.dataset.sources ?? "");
  seconds = Number(this.box.dataset.seconds);
  /** @type {import("./editor.js").Editor | undefined} */
  editor;
  /** @type {import("./task.js").Verdict | undefined} stays while the student edits, so that they can act on it */
  verdict;
  /** @type {object | undefined} identifies the run whose outcome is awaited */
  running;
  presenting = isPresenting();

  /** @override */
  start() {
    super.start();
    const near = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      near.disconnect();
      this.loadEditor().catch(() => this.report({ tone: "bad", message: say("exercise_no_editor") }));
    }, { rootMargin: "100% 0px" });
    near.observe(this.box);
    this.box.addEventListener("input", runner.warm, { once: true });
  }

  async loadEditor() {
    const { Editor } = await import("./editor.js");
    const attributes = { "aria-label": say("exercise_editor"), "aria-describedby": `lesson-${this.id}-keys` };
    this.box.replaceChildren();
    this.editor = new Editor(this.box, this.entered()[0], attributes, {
      edit: (code) => this.edit([code]),
      run: () => this.submit(),
    });
  }

  /** @override */
  actions() {
    return {
      ...super.actions(),
      stop: runner.stop,
      clear: () => {
        if (!this.mayErase()) return;
        this.forgetRun();
        this.verdict = { tone: "plain", message: say("exercise_was_reset") };
        this.change({ answer: [], revealed: false });
        this.render(this.work);
      },
    };
  }

  /** @override */
  entered() {
    return [this.work.answer[0] ?? this.sources.code];
  }

  /** @override */
  async submit() {
    const run = this.running = {};
    const [code] = this.entered();
    this.element.dataset.running = "";
    this.button("stop").disabled = false;
    this.report({ tone: "plain", message: say("exercise_starting") });
    const outcome = await runner.run({ ...this.sources, code }, this.seconds, () => {
      this.report({ tone: "plain", message: say("exercise_running") });
    });
    if (this.running !== run) return;
    this.running = undefined;
    this.forgetRun();
    const line = outcome.piece === "code" && code === this.entered()[0] ? outcome.line : undefined;
    this.verdict = verdictOn(outcome, this.seconds);
    this.change({ tried: true, done: this.work.done || outcome.verdict === "passed" });
    this.render(this.work);
    this.editor?.blame(line);
    await this.showResults(outcome);
  }

  forgetRun() {
    if (this.running) runner.stop();
    this.running = this.verdict = undefined;
    delete this.element.dataset.running;
    if (document.activeElement === this.button("stop")) this.button("submit").focus();
    this.button("stop").disabled = true;
    this.results.replaceChildren();
  }

  /** @param {import("./task.js").Verdict} verdict */
  report(verdict) {
    this.tell(this.verdict = verdict);
  }

  /** @param {Outcome} outcome */
  async showResults({ output, traceback, figures = [] }) {
    for (
      const [className, text] of Object.entries({
        "exercise-traceback": traceback,
        "exercise-output": output,
      })
    ) {
      if (!text) continue;
      this.results.append(
        html(
          "pre",
          { class: className, tabindex: 0, role: "group", "aria-label": say("exercise_output") },
          text,
        ),
      );
    }
    const boxes = figures.map(() => this.results.appendChild(html("div", { class: "exercise-figure" })));
    for (const [index, box] of boxes.entries()) {
      const { drawStill } = await import("../figure/still.js");
      drawStill(box, Uint8Array.from(atob(figures[index]), (letter) => letter.charCodeAt(0)));
    }
  }

  /** @override @param {import("./format.js").Work} work */
  render(work) {
    if (this.presenting !== isPresenting()) {
      this.forgetRun();
      this.editor?.restart(this.entered()[0]); // or undo would carry code between the slides and the saved work
    }
    this.presenting = isPresenting();
    super.render(work);
    this.editor?.show(this.entered()[0]);
    this.tell(this.verdict);
    this.button("clear").hidden = false;
  }

  /** @override @param {boolean} everything */
  disclose(everything) {
    super.disclose(everything || this.verdict?.tone === "good");
  }
}

/** @param {Outcome} outcome @param {number} seconds @returns {import("./task.js").Verdict} */
function verdictOn({ verdict, message = "", line = 0 }, seconds) {
  if (verdict === "failed" || verdict === "unavailable") return { tone: "bad", message };
  const tone = verdict === "passed" ? "good" : verdict === "stopped" ? "plain" : "bad";
  return { tone, message: say(`exercise_${verdict}`, { line, seconds }) };
}
