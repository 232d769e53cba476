/** Brings the page's questions, exercises and progress to life. */

import { all } from "../dom.js";
import { Activity, guardEvidence } from "./activities.js";
import { Exercise } from "./exercise.js";
import { startProgress } from "./home.js";
import { Choice, Numeric, Prediction, Sorting, Written } from "./questions.js";
import { keepRecord } from "./store.js";

/** @type {Record<string, new (element: HTMLElement, earlier: Map<string, any>) => import("./task.js").Task>} */
const KINDS = {
  question: Choice,
  number: Numeric,
  sort: Sorting,
  write: Written,
  predict: Prediction,
  exercise: Exercise,
  activity: Activity,
};

export function startLessons() {
  const tasks = new Map();
  for (const element of all("[data-lesson]")) {
    const task = new KINDS[element.dataset.kind ?? ""](element, tasks);
    tasks.set(task.id, task);
    task.start();
  }
  for (const evidence of all("[data-needs]")) guardEvidence(evidence, tasks.get(evidence.dataset.needs));
  all("section.progress").forEach(startProgress);
  addEventListener("experiment-record", (event) => keepRecord(/** @type {CustomEvent} */ (event).detail));
}
