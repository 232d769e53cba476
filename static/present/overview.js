/** Every slide as a small card, grouped by section. */

import { byId, html } from "../dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("ui-overview"));
const CARD_LENGTH = 110;

/** An element's words, without the hidden copies that maths and answers carry. @param {Element} element */
export function wordsOf(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  for (const unseen of copy.querySelectorAll(".katex-mathml, [data-secret], [hidden], svg")) unseen.remove();
  for (const block of copy.querySelectorAll("p, li, th, td")) block.append(" ");
  return copy.textContent.replace(/\s+/g, " ").trim();
}

/** @param {import("./deck.js").Deck} deck */
export function openOverview(deck) {
  const cards = deck.slides.map((slide, index) => {
    const heading = slide.find((block) => block.matches("h2, h3"));
    const body = slide.find((block) => !block.matches("h2, h3"));
    const gist = body?.querySelector("h1, figcaption .title") ?? body;
    const card = html(
      "button",
      { "aria-current": String(index === deck.index) },
      html("small", {}, String(index + 1)),
      html("strong", {}, heading ? wordsOf(heading) : ""),
      html("span", {}, gist ? wordsOf(gist).slice(0, CARD_LENGTH) : ""),
    );
    card.classList.toggle("has-experiment", !!body?.matches(".experiment"));
    card.onclick = () => {
      dialog.close();
      deck.show(index);
    };
    return card;
  });
  dialog.replaceChildren(...cards.flatMap((card, index) => {
    const [first] = deck.slides[index];
    return first.matches("h2") ? [html("h2", {}, wordsOf(first)), card] : [card];
  }));
  dialog.onkeydown = (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (event.key.toLowerCase() === "o") dialog.close();
    if (!step) return;
    event.preventDefault();
    cards[cards.findIndex((card) => card === event.target) + step]?.focus();
  };
  dialog.showModal();
  cards[deck.index].focus();
}
