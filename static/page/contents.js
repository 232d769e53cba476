/** The table of contents marks the section being read. */

import { all, happenedIn, targetOf } from "../dom.js";
import { lastReached } from "./place.js";

export function followReader() {
  const contents = document.getElementById("ui-contents");
  if (!contents) return;
  const links = /** @type {HTMLAnchorElement[]} */ (all("a", contents));
  const headings = /** @type {HTMLElement[]} */ (links.map(targetOf));
  /** @type {HTMLElement | undefined} */
  let marked;

  const mark = () => {
    const link = links[lastReached(headings)];
    if (link === marked) return;
    marked?.removeAttribute("aria-current");
    link?.setAttribute("aria-current", "location");
    marked = link;
    contents.scrollTop = (link?.offsetTop ?? 0) - contents.clientHeight / 2;
  };
  mark();
  addEventListener("scroll", mark, { passive: true });
  contents.addEventListener("click", (event) => happenedIn(event, "a") && contents.togglePopover(false));
}
