/** Work on this lecture's tasks. While presenting it is a blank copy, so stored answers give nothing away. */

import { blank } from "./format.js";
import * as store from "./store.js";

/** @typedef {import("./format.js").Work} Work */

/** @type {Map<string, Work>} lasts as long as the page, so that a slip of the Esc key costs nothing */
const inClass = new Map();
const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

export const isPresenting = () => document.documentElement.classList.contains("presenting");

/** @param {string} id @param {string} kind @returns {Work} */
export function workOn(id, kind) {
  const work = isPresenting() ? inClass.get(id) : store.read(`lecture/${store.slug}/${id}`)?.value;
  return work?.kind === kind ? work : blank(kind);
}

/** @param {string} id @param {Work} work */
export function keep(id, work) {
  if (!isPresenting()) return store.keepWork(`lecture/${store.slug}/${id}`, work);
  inClass.set(id, work);
  announce();
}

/** Call this now, and whenever any work may have changed. @param {() => void} watcher */
export function watch(watcher) {
  changes.addEventListener("change", watcher);
  watcher();
}

store.watch(announce);
new MutationObserver(announce).observe(document.documentElement, { attributeFilter: ["class"] });
