/** How each kind of question is marked, and what it then gives away. */

import { all } from "../dom.js";
import { say } from "../words.js";
import { markNumber } from "./numbers.js";
import { Task } from "./task.js";
import { isPresenting } from "./work.js";

/** @typedef {import("./task.js").Verdict} Verdict */

/** @param {string} key @returns {Verdict} */
const unmarked = (key, values = {}) => ({ tone: "plain", message: say(key, values) });

/** @param {boolean} right @returns {Verdict} */
const marked = (right, whenWrong = say("lesson_wrong")) =>
  right ? { tone: "good", message: say("lesson_right"), done: true } : { tone: "bad", message: whenWrong };

export class Choice extends Task {
  /** @override @param {string[]} answer */
  judge(answer) {
    if (!answer.length) return unmarked("lesson_pick_first");
    const right = this.inputs.filter((input) => input.closest("[data-right]")).map((input) => input.value);
    if (!answer.every((id) => right.includes(id))) return marked(false);
    return marked(answer.length === right.length, say("lesson_incomplete"));
  }

  /** After a wrong answer, only the options that were picked explain themselves.
   * @override @param {boolean} everything @param {Verdict} [verdict] */
  disclose(everything, verdict) {
    super.disclose(everything);
    if (verdict) {
      all("label:has(:checked) + .lesson-why", this.element).forEach((why) => why.setAttribute("open", ""));
    }
  }
}

export class Numeric extends Task {
  /** @override @param {string[]} answer */
  judge([typed = ""]) {
    const expected = this.part("expected");
    const unit = this.part("unit")?.textContent.trim() ?? "";
    const number = unit && typed.trim().endsWith(unit) ? typed.trim().slice(0, -unit.length) : typed;
    const mark = markNumber(number, expected.textContent ?? "", expected.dataset.tolerance ?? "");
    return typeof mark === "string" ? unmarked(mark, { number: number.trim() }) : marked(mark);
  }
}

export class Sorting extends Task {
  items = all(".lesson-item", this.element);

  /** @override @param {string[]} answer */
  judge(answer) {
    const total = this.items.length;
    if (answer.length < total) return unmarked("lesson_sort_first");
    const right = this.items.filter((item) => answer.includes(item.dataset.right ?? "")).length;
    return marked(right === total, say("lesson_sorted", { right, total }));
  }

  /** @override @param {boolean} everything @param {Verdict} [verdict] */
  disclose(everything, verdict) {
    super.disclose(everything);
    for (const item of this.items) {
      const misplaced = verdict?.tone === "bad" && !this.work.answer.includes(item.dataset.right ?? "");
      item.toggleAttribute("data-misplaced", misplaced);
    }
  }
}

export class Written extends Task {
  /** @override @param {string[]} answer @returns {Verdict} */
  judge([text = ""]) {
    return text.trim() ? { ...unmarked("lesson_written"), done: true } : unmarked("lesson_write_first");
  }

  /** The model answer stays open while the student improves theirs. @override @param {boolean} everything */
  disclose(everything) {
    super.disclose(everything || this.work.tried);
    this.button("reveal").hidden ||= !isPresenting();
  }
}

export class Prediction extends Task {
  /** @override @param {string[]} answer @returns {Verdict} */
  judge([guess = ""]) {
    if (guess.trim()) return { ...unmarked("lesson_recorded"), done: true };
    return unmarked(this.part("options") ? "lesson_pick_first" : "lesson_write_first");
  }

  /** A recorded prediction cannot be adjusted to fit the evidence, only started again.
   * @override @param {boolean} everything @param {Verdict} [verdict] */
  disclose(everything, verdict) {
    super.disclose(everything);
    const recorded = !!verdict?.done;
    const hadFocus = this.inputs.some((input) => input === document.activeElement);
    for (const input of this.inputs) input.disabled = recorded;
    if (recorded && hadFocus) this.part("feedback").focus();
    this.button("submit").hidden = recorded;
    this.button("reveal").hidden = !(recorded || isPresenting()) ||
      !(this.part("why") ?? this.part("solution"));
  }
}
