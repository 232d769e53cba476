/** Where in the lecture the reader is, and carrying that to a translation. */

import { all, byId, setInAddress } from "../dom.js";

/** How far down the window the eye is taken to rest, in pixels: just under a heading that a link has jumped to. */
export const READING_LINE = 100;

/** The index of the last of `elements` that starts above the reading line, or -1. @param {Element[]} elements */
export const lastReached = (elements) =>
  elements.findLastIndex((element) =>
    element.checkVisibility() && element.getBoundingClientRect().top <= READING_LINE
  );

/** Translations differ in their words and anchors, but share this skeleton. */
const landmarks = () => all("main > :is(header, h2, h3, .experiment)");

/** @param {Element[]} marks @param {number} index */
function stretchAfter(marks, index) {
  const { top } = marks[index].getBoundingClientRect();
  const end = marks[index + 1]?.getBoundingClientRect().top ?? byId("ui-main").getBoundingClientRect().bottom;
  return { top, height: end - top };
}

/** The reader's place as a share of the skeleton, from 0 to 1. */
function currentPlace() {
  const marks = landmarks();
  const index = Math.max(0, lastReached(marks));
  const { top, height } = stretchAfter(marks, index);
  return (index + (READING_LINE - top) / height) / marks.length;
}

/** @param {number} place */
function goTo(place) {
  const marks = landmarks();
  const position = place * marks.length;
  const { top, height } = stretchAfter(marks, Math.floor(position));
  scrollBy(0, top + (position % 1) * height - READING_LINE);
}

export function keepPlaceAcrossLanguages() {
  const place = Number(new URLSearchParams(location.search).get("place"));
  if (place > 0 && place < 1) {
    setInAddress("place");
    goTo(place);
  }
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("#ui-top-bar a[hreflang]"))) {
    link.addEventListener("click", () => {
      const query = new URLSearchParams(location.search); // it holds the experiments' settings
      if (scrollY > 0) query.set("place", currentPlace().toFixed(6));
      link.search = String(query);
      // Locked evidence shows an experiment only while the address points at it.
      const linked = document.querySelector("[data-locked] .experiment:target")?.getBoundingClientRect();
      link.hash = linked && linked.bottom > 0 && linked.top < innerHeight ? location.hash : "";
    });
  }
}
