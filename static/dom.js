/** Short ways to make, find and ask about elements. */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 */
export function assign(element, attributes) {
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = assign(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * An element that the page's template is known to hold.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/** An element that the templates always provide. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector @param {ParentNode} [within] */
export const all = (
  selector,
  within = document,
) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** Whether the event happened in, or inside, an element like this. @param {Event} event @param {string} selector */
export const happenedIn = (event, selector) =>
  event.target instanceof Element && !!event.target.closest(selector);

/** @param {KeyboardEvent} event */
export const isTyping = (event) =>
  happenedIn(event, "textarea, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])");

/** The element that a link within this page points at. @param {HTMLAnchorElement} link */
export const targetOf = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)));

/** Set or remove one parameter of the address, leaving no trace in the history. @param {string} name @param {string} [value] */
export function setInAddress(name, value) {
  const address = new URL(location.href);
  if (value === undefined) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(history.state, "", address);
}

/**
 * Hand the reader a file.
 * @param {string} name
 * @param {Blob} content
 */
export function save(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
