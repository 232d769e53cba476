/** The student's progress in this course, kept in localStorage and shared by its tabs and languages. */

import { say } from "../words.js";
import { decode, encode, isAnswered, Unusable } from "./format.js";

/** @typedef {import("./format.js").Entries} Entries */
/** @typedef {import("./format.js").Entry} Entry */
/** @typedef {import("./format.js").Work} Work */

const LARGEST_RECORD = 10_000; // characters

export const { course = "", slug } = document.documentElement.dataset;
// With the folder in the name, even two courses of the same id stay apart on one host.
const NAME = `livechalk:${course}:${new URL(slug ? "../.." : "..", location.href).pathname}`;

/** @type {Entries} */
let entries = {};
/** @type {Entries} changes that the browser would not keep, which last as long as the page */
let unsaved = {};
/** @type {(() => void)[]} */
const watchers = [];
/** The key of a phrase that says why nothing is being saved, or "". */
export let trouble = "";
export const whyUnsaved = () => trouble && say("progress_unsaved", { reason: say(trouble) });

/** Storage is read again before every change, so that one tab never undoes another's work. */
function synchronize() {
  try {
    const text = localStorage.getItem(NAME);
    entries = { ...(text === null ? {} : decode(course, text)), ...unsaved };
    if (Object.keys(unsaved).length) localStorage.setItem(NAME, encode(course, entries));
    [unsaved, trouble] = [{}, ""];
  } catch (error) {
    // What cannot be read is left alone: a newer version of the site may still want it.
    entries = { ...entries, ...unsaved };
    trouble = error instanceof Unusable ? error.message : "progress_blocked";
  }
  for (const watcher of watchers) watcher();
}

/** Call this now, and whenever progress may have changed. @param {() => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
  watcher();
}

/** @param {string} key @returns {Entry | undefined} */
export const read = (key) => entries[key];

/** @param {string} key @param {unknown} value */
function write(key, value, at = Date.now()) {
  unsaved[key] = { at, value };
  synchronize();
}

/** @type {(one: Work, other: Work) => boolean} */
const sameAnswer = (one, other) =>
  one.kind === other.kind && JSON.stringify(one.answer) === JSON.stringify(other.answer);

/** Only a new answer takes a new time, since an import goes by it. @param {string} key @param {Work} work */
export function keepWork(key, work) {
  const before = read(key);
  write(key, work, before && sameAnswer(before.value, work) ? before.at : undefined);
}

export const exported = () => encode(course, entries);

/** Add a file's entries. Throws Unusable. @param {string} text */
export function merge(text) {
  for (const [key, theirs] of Object.entries(decode(course, text))) {
    const ours = entries[key] ?? theirs;
    const [earlier, later] = theirs.at > ours.at ? [ours, theirs] : [theirs, ours];
    // A record made first is the first attempt; the other was made with the answer known.
    unsaved[key] = key.startsWith("lecture/") ? mergeWork(earlier, later) : earlier;
  }
  synchronize();
}

/** Opening a hint on a new device must not cost the answer from the old one. @param {Entry} earlier @param {Entry} later */
function mergeWork(earlier, later) {
  if (earlier.value.kind !== later.value.kind) return later;
  const { at, value } = isAnswered(earlier.value) && !isAnswered(later.value) ? earlier : later;
  const [tried, done] = ["tried", "done"].map((mark) => earlier.value[mark] || later.value[mark]);
  const submitted = [earlier, later].some((it) => it.value.submitted && sameAnswer(it.value, value));
  return { at, value: { ...value, submitted, tried, done } };
}

export function reset() {
  [entries, unsaved] = [{}, {}];
  try {
    localStorage.removeItem(NAME);
  } catch {
    // Storage is blocked, so there is nothing in it.
  }
  synchronize();
}

/** All that an experiment has recorded, by key. @param {string} id @returns {Record<string, any>} */
export function recordsOf(id) {
  const prefix = `experiment/${id}/`;
  const own = Object.entries(entries).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, { value }]) => [key.slice(prefix.length), value]));
}

/** @param {{id: string, key: string, value: unknown}} record */
export function keepRecord({ id, key, value }) {
  const text = JSON.stringify(value ?? null);
  if (text.length > LARGEST_RECORD) {
    throw new RangeError(`${id}: a record holds ${LARGEST_RECORD} characters at most`);
  }
  const name = `experiment/${id}/${key}`;
  if (text !== JSON.stringify(read(name)?.value)) write(name, JSON.parse(text));
}

synchronize();
addEventListener("storage", (event) => [NAME, null].includes(event.key) && synchronize());
// A page restored by the Back button has missed those events.
addEventListener("pageshow", (event) => event.persisted && synchronize());
