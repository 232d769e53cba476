/** Code, tables and formulas that are too wide scroll sideways, so the keyboard must be able to reach them. */

import { all } from "../dom.js";

export const SCROLLERS = "pre, .table-scroll, .katex-display";

export function letKeyboardScroll() {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  document.fonts.ready.then(() =>
    all(`main :is(${SCROLLERS})`).forEach((element) => observer.observe(element))
  );
}
