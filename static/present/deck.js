/** Shows one slide at a time by hiding the rest of the page, so experiments and answers keep their state. */

import { all } from "../dom.js";
import { experiments } from "../experiment/index.js";
import { SCROLLERS } from "../page/scrollers.js";
import { cutIntoSlides } from "./slides.js";

/** Type shrinks this far to fit a slide. Past that it would not be read from the back, so the slide scrolls. */
const SMALLEST_TYPE = 0.55;
/** The least height, in ems, of a figure with one row of panels and with two. Many controls would leave it less. */
const FIGURE_HEIGHTS = [17, 26];
const SLIDES_WARMED = 6;

export class Deck {
  /** @type {import("./slides.js").Slide[]} */
  slides = [];
  index = 0;
  // Fitting resizes what is observed, so it waits for the next frame.
  #growth = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  /** @param {HTMLElement} main @param {() => void} onShow */
  constructor(main, onShow) {
    this.main = main;
    this.onShow = onShow;
  }

  get slide() {
    return this.slides[this.index];
  }

  /** Cut the slides for the screen as it now is, and show the one that has `place`. @param {Element} place */
  cut(place) {
    this.restore();
    // A numbered list that continues on a later slide must keep counting.
    for (const list of this.main.querySelectorAll("ol")) {
      all(":scope > li", list).forEach((item, index) =>
        item.setAttribute("value", String(list.start + index))
      );
    }
    const { paddingTop, paddingBottom } = getComputedStyle(this.main);
    this.slides = cutIntoSlides(
      this.main,
      this.main.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom),
    );
    for (const block of this.slides.flat()) {
      if (block.matches(".experiment")) block.classList.add("fill");
    }
    this.show(this.indexOf(place));
  }

  /** Put the page back as it was. */
  restore() {
    for (const element of this.#withAncestors(this.slides.flat())) {
      element.classList.remove("off-slide", "fill");
    }
    this.main.style.removeProperty("--fit");
    this.#growth.disconnect();
    this.slides = [];
  }

  /** The slide that shows `element`, or else the first one after it. @param {Element} element */
  indexOf(element) {
    /** @param {Element} block */
    const reaches = (block) =>
      block.contains(element) || element.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_FOLLOWING;
    const index = this.slides.findIndex((slide) => slide.some(reaches));
    return index < 0 ? this.slides.length - 1 : index;
  }

  /** @param {number} index */
  show(index) {
    this.index = Math.max(0, Math.min(index, this.slides.length - 1));
    const showing = this.#withAncestors(this.slide);
    for (const element of this.#withAncestors(this.slides.flat())) {
      element.classList.toggle("off-slide", !showing.has(element));
    }
    this.main.scrollTop = 0;
    this.#fit();
    this.#growth.disconnect();
    [...this.slide, ...this.#showing(".controls")].forEach((box) => this.#growth.observe(box));

    const ahead = this.slides.slice(this.index, this.index + SLIDES_WARMED).flat();
    for (const experiment of experiments.values()) {
      if (ahead.includes(experiment.element)) experiment.warm();
    }
    this.onShow();
  }

  /** Scroll a slide that is still too tall. Returns whether there was more to see. @param {1 | -1} direction */
  scroll(direction) {
    const before = this.main.scrollTop;
    this.main.scrollTop += direction * 0.8 * this.main.clientHeight;
    return Math.abs(this.main.scrollTop - before) > 1;
  }

  #fit() {
    if (!this.slide) return;
    const { main } = this;
    const boxes = [main, ...this.#showing(SCROLLERS)], figures = this.#showing(".experiment > .panels");
    const overflows = () =>
      main.scrollHeight > main.clientHeight || boxes.some((box) => box.scrollWidth > box.clientWidth) ||
      figures.some(isCramped);
    for (let percent = 100; percent >= Math.round(100 * SMALLEST_TYPE); percent -= 5) {
      main.style.setProperty("--fit", String(percent / 100));
      if (!overflows()) break;
    }
  }

  /** What is folded away does not count. @param {string} selector */
  #showing(selector) {
    return this.slide.flatMap((block) => block.matches(selector) ? [block] : all(selector, block))
      .filter((element) => element.checkVisibility());
  }

  /** @param {HTMLElement[]} blocks */
  #withAncestors(blocks) {
    const found = new Set(blocks);
    for (const { parentElement } of found) {
      if (parentElement && parentElement !== this.main) found.add(parentElement);
    }
    return found;
  }
}

/** @param {HTMLElement} panels */
function isCramped(panels) {
  const ems = FIGURE_HEIGHTS[Number(panels.dataset.count) > 3 ? 1 : 0];
  return panels.offsetHeight < ems * parseFloat(getComputedStyle(panels).fontSize);
}
