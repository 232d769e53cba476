/** The text in which progress is stored and exported. See docs/progress.md. */

const FORMAT = "livechalk-progress";
const VERSION = 1;

/**
 * What a student has done on one task.
 * @typedef {object} Work
 * @property {string} kind
 * @property {string[]} answer the ids that were picked, or the one text that was typed
 * @property {boolean} submitted whether `answer` has been handed in since it last changed
 * @property {boolean} tried whether any answer ever was
 * @property {boolean} done
 * @property {number} hints how many are open
 * @property {boolean} revealed
 */

/** @typedef {{at: number, value: any}} Entry */
/** @typedef {Record<string, Entry>} Entries by "lecture/SLUG/ID" or "experiment/ID/KEY" */

/** Text that cannot be used. The message is the key of a phrase that says why. */
export class Unusable extends Error {}

/** @param {string} kind @returns {Work} */
export const blank = (kind) => ({
  kind,
  answer: [],
  submitted: false,
  tried: false,
  done: false,
  hints: 0,
  revealed: false,
});

/** An emptied editor holds one empty text, which is no answer. @param {Work} work */
export const isAnswered = (work) => work.answer.some((part) => part.trim());

/** @param {string} course @param {Entries} entries */
export const encode = (course, entries) =>
  JSON.stringify({ format: FORMAT, version: VERSION, course, entries });

/** @param {string} course @param {string} text @returns {Entries} */
export function decode(course, text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Unusable("progress_damaged");
  }
  if (data?.format !== FORMAT) throw new Unusable("progress_damaged");
  if (data.version > VERSION) throw new Unusable("progress_newer");
  if (
    data.version !== VERSION || data.entries?.constructor !== Object ||
    !Object.entries(data.entries).every(isSound)
  ) {
    throw new Unusable("progress_damaged");
  }
  if (data.course !== course) throw new Unusable("progress_other_course");
  return data.entries;
}

/** @param {[string, any]} entry */
function isSound([key, entry]) {
  if (!Number.isFinite(entry?.at) || entry.value === undefined) return false;
  if (key.startsWith("experiment/")) return true;
  return key.startsWith("lecture/") &&
    Object.entries(blank("")).every(([field, usual]) =>
      entry.value?.[field]?.constructor === usual.constructor
    ) &&
    entry.value.answer.every((/** @type {unknown} */ part) => typeof part === "string");
}
