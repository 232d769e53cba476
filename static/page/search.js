/** The search dialog. */

import { all, byId, html } from "../dom.js";
import { say } from "../words.js";
import { Query } from "./matching.js";

/** @typedef {import("./matching.js").Section} Section */

const dialog = /** @type {HTMLDialogElement} */ (byId("ui-search"));
const field = /** @type {HTMLInputElement} */ (byId("ui-search-field"));
const status = byId("ui-search-status");
const results = byId("ui-search-results");
const indexAddress = new URL(dialog.dataset.index ?? "", location.href);

/** @type {Section[] | undefined} */
let sections;

export async function startSearch() {
  sections ??= await (await fetch(indexAddress, { cache: "no-cache" })).json();
  showResults();
}

function showResults() {
  if (!sections) return;
  const query = new Query(field.value);
  const found = query.find(sections);
  results.replaceChildren(...found.map((section) => result(section, query)));
  results.scrollTop = 0;
  status.textContent = query.words.length
    ? say(found.length ? "search_found" : "search_none", { count: found.length })
    : "";
}

/** @param {Section} section @param {Query} query */
function result({ lecture, heading, url, text }, query) {
  /** @param {string} words */
  const marked = (words) =>
    words.split(query.anyPart).map((part, index) => index % 2 ? html("mark", {}, part) : part);
  const { href, pathname, hash } = new URL(url, indexAddress);
  const link = html(
    "a",
    // Loading this lecture anew would reset its experiments and end a presentation.
    { href: pathname === location.pathname ? hash || "#ui-main" : href },
    html("small", {}, lecture),
    html("strong", {}, ...marked(heading)),
    html("span", {}, ...marked(query.excerpt(text))),
  );
  return html("li", {}, link);
}

field.addEventListener("input", showResults);

dialog.addEventListener("keydown", (event) => {
  if (event.isComposing) return; // these keys are choosing a Chinese character
  const stops = [field, ...all("a", results)];
  const at = stops.findIndex((stop) => stop === event.target);
  if (event.key === "ArrowDown") stops[at + 1]?.focus();
  else if (event.key === "ArrowUp") stops[at - 1]?.focus();
  else if (event.key === "Enter" && at === 0) stops[1]?.click();
  else if (event.key === "Escape") dialog.close(); // a search field would only empty itself
  else return;
  event.preventDefault();
});
