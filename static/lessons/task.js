/** What every question and exercise does: keep an answer, give hints, reveal the solution, start again. */

import { all, html, part } from "../dom.js";
import { say } from "../words.js";
import { blank, isAnswered } from "./format.js";
import { trouble, whyUnsaved } from "./store.js";
import { isPresenting, keep, watch, workOn } from "./work.js";

/** @typedef {import("./format.js").Work} Work */
/** @typedef {{tone: "good" | "bad" | "plain", message: string, done?: boolean}} Verdict "plain" gives no mark */

export class Task {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.id = element.dataset.lesson ?? "";
    this.kind = element.dataset.kind ?? "";
    this.inputs = /** @type {HTMLInputElement[]} */ (all(".lesson-input", element));
    this.warning = element.appendChild(html("p", { class: "lesson-warning no-print" }));
  }

  start() {
    for (const input of this.inputs) {
      input.addEventListener("input", () => this.edit(this.entered()));
      input.addEventListener("keydown", (event) => {
        // While composing Chinese, Enter picks a character.
        if (event.key === "Enter" && !event.isComposing && input.tagName === "INPUT") this.submit();
      });
    }
    for (const [name, action] of Object.entries(this.actions())) {
      this.button(name)?.addEventListener("click", () => {
        action();
        if (this.button(name).hidden || this.button(name).disabled) this.part("feedback").focus();
      });
    }
    let shown = "";
    watch(() => {
      const now = JSON.stringify([this.work, this.depends(), isPresenting(), trouble]);
      if (now === shown) return;
      shown = now;
      const inClass = isAnswered(this.work) ? say("lesson_unsaved_on_slides") : "";
      this.warning.textContent = isPresenting() ? inClass : whyUnsaved();
      this.render(this.work);
    });
  }

  /** @returns {Record<string, () => void>} */
  actions() {
    return {
      submit: () => this.submit(),
      clear: () => this.mayErase() && this.change(blank(this.kind)),
      reveal: () => this.change({ revealed: !this.work.revealed }),
      hint: () => {
        this.change({ hints: this.work.hints + 1 });
        all(".lesson-hint[open] > .secret-title", this.element).at(-1)?.focus();
      },
    };
  }

  /** Prose and code take long to write, and a phone has no undo key. */
  mayErase() {
    const isWriting = ["write", "exercise"].includes(this.kind) && isAnswered(this.work);
    return !isWriting || isPresenting() || confirm(say("lesson_confirm"));
  }

  get work() {
    return workOn(this.id, this.kind);
  }

  /** Whatever else `render` looks at. @returns {unknown} */
  depends() {
    return null;
  }

  /** @param {Partial<Work>} changes */
  change(changes) {
    keep(this.id, { ...this.work, ...changes });
  }

  /** @param {string[]} answer */
  edit(answer) {
    this.change({ answer, submitted: false });
  }

  /** The answer as it stands on the page. */
  entered() {
    return this.inputs.filter((input) => isTicked(input) ? input.checked : input.value).map((input) =>
      input.value
    );
  }

  /** @param {string[]} _answer @returns {Verdict} */
  judge(_answer) {
    return { tone: "plain", message: "" };
  }

  submit() {
    const verdict = this.judge(this.entered());
    if (verdict.tone !== "plain" || verdict.done) {
      this.change({
        answer: this.entered(),
        submitted: true,
        tried: true,
        done: this.work.done || !!verdict.done,
      });
    }
    this.tell(verdict);
  }

  /** @param {Work} work */
  render(work) {
    this.fill(work.answer);
    // Marked afresh, since the author may have changed the options since.
    const verdict = work.submitted ? this.judge(this.entered()) : undefined;
    this.tell(verdict);
    this.part("done").hidden = !work.done;
    const hints = all(".lesson-hint", this.element);
    hints.forEach((hint, index) => hint.toggleAttribute("open", index < work.hints));
    if (hints.length) this.button("hint").disabled = work.hints >= hints.length;
    this.button("clear").hidden = !work.tried;
    this.button("reveal").ariaExpanded = String(work.revealed);
    this.disclose(work.revealed || verdict?.tone === "good", verdict);
  }

  /** @param {string[]} answer */
  fill(answer) {
    for (const input of this.inputs) {
      if (isTicked(input)) input.checked = answer.includes(input.value);
      else if (input.value !== (answer[0] ?? "")) input.value = answer[0] ?? "";
    }
  }

  /** @param {boolean} everything @param {Verdict} [_verdict] */
  disclose(everything, _verdict) {
    for (const secret of all(".lesson-why, .lesson-solution", this.element)) {
      secret.toggleAttribute("open", everything);
    }
    this.button("reveal").hidden = everything && !this.work.revealed;
  }

  /** @param {Verdict} [verdict] */
  tell(verdict) {
    this.part("feedback").dataset.tone = verdict?.tone ?? "";
    this.part("feedback").textContent = verdict?.message ?? "";
  }

  /** @param {string} name */
  part(name) {
    return part(this.element, `.lesson-${name}`);
  }

  /** @param {string} name */
  button(name) {
    return /** @type {HTMLButtonElement} */ (part(this.element, `.lesson-actions [data-do=${name}]`));
  }
}

/** @param {HTMLInputElement} input */
const isTicked = (input) => input.type === "radio" || input.type === "checkbox";
