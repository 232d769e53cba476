/** Presenter mode: entering it, its commands, and leaving it. */

import { all, byId, setInAddress, targetOf } from "../dom.js";
import { READING_LINE } from "../page/place.js";
import { Deck } from "./deck.js";
import { listenToKeys } from "./keys.js";
import { openOverview, wordsOf } from "./overview.js";
import { ALONE } from "./slides.js";

const page = document.documentElement;
const main = byId("ui-main");
const blank = /** @type {HTMLDialogElement} */ (byId("ui-blank"));
const deck = new Deck(main, showPosition);
let listeners = new AbortController();
let isBrief = false;
/** @type {{ from: number, to: number } | undefined} the last link followed */
let detour;

/** @type {Record<string, () => unknown>} */
const commands = {
  next: () => step(1),
  previous: () => step(-1),
  first: () => deck.show(0),
  last: () => deck.show(Infinity),
  overview: () => openOverview(deck),
  brief: () => byId("ui-slide-brief").ariaPressed = String(isBrief = !isBrief),
  blank: () => blank.showModal(),
  fullscreen: () => document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen(),
  close: leave,
};

for (const button of all("#ui-presenter button")) {
  button.addEventListener("click", commands[button.id.replace("ui-slide-", "")]);
}
byId("ui-slide-brief").ariaPressed = "false";
blank.onclick = blank.onkeydown = () => blank.close();

export async function present() {
  await document.fonts.ready;
  const asked = Number(new URLSearchParams(location.search).get("slide"));
  const blocks = all("main > :not(.unwrap), .unwrap > *");
  const place = blocks.find((block) => block.getBoundingClientRect().bottom > READING_LINE) ?? blocks[0];
  await setPresenting(true);
  main.tabIndex = 0;
  deck.cut(place);
  if (Number.isInteger(asked) && asked > 0) deck.show(asked - 1);
  main.focus();

  listeners.abort();
  listeners = new AbortController();
  const { signal } = listeners;
  listenToKeys((command) => commands[command](), signal);
  addEventListener("resize", () => deck.cut(deck.slide[0]), { signal });
  addEventListener("click", followLink, { signal });
}

/** Questions and evidence change as soon as they observe this class, so measure nothing until they have. @param {boolean} on */
async function setPresenting(on) {
  page.classList.toggle("presenting", on);
  await Promise.resolve();
}

async function leave() {
  const [place] = deck.slide;
  listeners.abort();
  deck.restore();
  await setPresenting(false);
  main.removeAttribute("tabindex");
  setInAddress("slide");
  if (document.fullscreenElement) document.exitFullscreen();
  byId("ui-present-button").focus({ preventScroll: true });
  (place.closest("[data-locked]") ?? place).scrollIntoView();
}

/** @param {1 | -1} direction */
function step(direction) {
  if (deck.scroll(direction)) return;
  // After "try 0.9" has jumped back to its experiment, the way onward is the sentence that was being read.
  const isWayBack = detour?.to === deck.index && Math.sign(detour.from - detour.to) === direction;
  let index = detour && isWayBack ? detour.from : deck.index + direction;
  detour = undefined;
  while (isBrief && deck.slides[index] && isOnlyText(deck.slides[index])) index += direction;
  deck.show(index);
}

/** @param {import("./slides.js").Slide} slide */
function isOnlyText(slide) {
  const more = `${ALONE}, h2, img, pre, table, tr, .katex-display`;
  return !slide.some((block) => block.matches(more) || block.querySelector(more));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
  const target = link instanceof HTMLAnchorElement && targetOf(link);
  if (!target) return;
  event.preventDefault();
  const from = deck.index;
  deck.show(deck.indexOf(target));
  detour = deck.index === from ? undefined : { from, to: deck.index };
}

function showPosition() {
  const { index, slides } = deck;
  // An experiment that was full screen on its own has just been hidden.
  if (document.fullscreenElement?.closest(".off-slide")) document.exitFullscreen();
  const headings = slides.slice(0, index + 1).flat().filter((block) => block.matches("h2, h3"));
  const heading = headings.at(-1);
  byId("ui-slide-section").textContent = heading ? wordsOf(heading) : "";
  byId("ui-slide-number").textContent = `${index + 1} / ${slides.length}`;
  Object.assign(byId("ui-slide-progress"), { max: slides.length, value: index + 1 });
  setInAddress("slide", String(index + 1));
}
