/** Progress on the home page: how far each lecture has got, where to go on, and export, import and reset. */

import { html, part, save } from "../dom.js";
import { say } from "../words.js";
import { Unusable } from "./format.js";
import * as store from "./store.js";

const LARGEST_FILE = 5e6; // bytes: about what a browser will store

/** @typedef {{slug: string, title: string, url: string, tasks: string[]}} Lecture */

/** @param {HTMLElement} panel */
export function startProgress(panel) {
  /** @type {Lecture[]} */
  const lectures = JSON.parse(part(panel, "script").textContent ?? "");
  panel.hidden = !lectures.some((lecture) => lecture.tasks.length);
  store.watch(() => {
    const standings = lectures.map(standing);
    standings.forEach(markCard);
    summarize(panel, standings);
  });
  offerTransfer(panel);
}

/** @param {Lecture} lecture */
function standing(lecture) {
  const entry = (/** @type {string} */ id) => store.read(`lecture/${lecture.slug}/${id}`);
  const times = lecture.tasks.map((id) => entry(id)?.at ?? 0);
  const left = lecture.tasks.filter((id) => !entry(id)?.value.done);
  const touched = Math.max(0, ...times);
  // Go on from the last thing worked on, and only then go back for what was skipped.
  const next = lecture.tasks.slice(times.lastIndexOf(touched)).find((id) => left.includes(id)) ?? left[0];
  return { ...lecture, done: lecture.tasks.length - left.length, touched, next };
}

/** @param {ReturnType<typeof standing>} lecture */
function markCard({ slug, tasks, done, touched }) {
  const card = document.querySelector(`[data-lecture="${CSS.escape(slug)}"]`);
  card?.querySelector(".lecture-progress")?.remove();
  if (!touched) return;
  const bar = html("progress", { max: tasks.length, value: done, "aria-hidden": "true" });
  card?.append(
    html("p", { class: "lecture-progress" }, bar, say("progress_count", { done, total: tasks.length })),
  );
}

/** @param {HTMLElement} panel @param {ReturnType<typeof standing>[]} lectures */
function summarize(panel, lectures) {
  const total = lectures.reduce((sum, lecture) => sum + lecture.tasks.length, 0);
  const done = lectures.reduce((sum, lecture) => sum + lecture.done, 0);
  const times = lectures.map((lecture) => lecture.touched);
  const latest = times.indexOf(Math.max(...times));
  const onward = lectures.slice(latest).find((lecture) => lecture.next || !lecture.touched) ??
    lectures.find((lecture) => lecture.next);
  const link = /** @type {HTMLAnchorElement} */ (part(panel, ".progress-next"));
  link.hidden = done === total;
  if (onward) {
    link.href = onward.touched ? `${onward.url}#${encodeURIComponent(onward.next)}` : onward.url;
    link.textContent = say(onward.touched ? "progress_continue" : "progress_start", { title: onward.title });
  }
  part(panel, ".progress-count").textContent = say(done < total ? "progress_count" : "progress_finished", {
    done,
    total,
  });
  part(panel, ".lesson-warning").textContent = store.whyUnsaved();
}

/** @param {HTMLElement} panel */
function offerTransfer(panel) {
  const feedback = part(panel, ".lesson-feedback");
  const picker = /** @type {HTMLInputElement} */ (part(panel, "[type=file]"));
  const tell = (/** @type {string} */ tone, /** @type {string} */ message) => {
    feedback.dataset.tone = tone;
    feedback.textContent = message;
  };
  part(panel, "[data-do=export]").onclick = () => {
    save(`${store.course}-progress.json`, new Blob([store.exported()], { type: "application/json" }));
  };
  part(panel, "[data-do=reset]").onclick = () => {
    if (!confirm(say("progress_confirm"))) return;
    store.reset();
    tell("plain", say("progress_was_reset"));
  };
  part(panel, "[data-do=import]").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw new Unusable("progress_too_large");
      store.merge(await file.text());
      tell("good", say("progress_imported"));
    } catch (error) {
      tell(
        "bad",
        say("progress_refused", {
          reason: say(error instanceof Unusable ? error.message : "progress_damaged"),
        }),
      );
    }
    picker.value = ""; // so that the same file can be picked again
  };
}
