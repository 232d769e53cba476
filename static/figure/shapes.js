/** SVG that is kept from frame to frame. New elements would need styling, and would fragment memory. */

import { svg } from "../dom.js";

/** @typedef {ReturnType<typeof shape>} Shape */

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 */
export const shape = (tag, attributes, text = "") => ({ tag, attributes, text });

/** @type {WeakMap<Element, Shape>} */
const shapeOf = new WeakMap();

/**
 * Make an element look like a shape, touching only what differs.
 * @param {Element} element
 * @param {Shape} next
 */
export function reshape(element, next) {
  const { attributes, text } = shapeOf.get(element) ?? shape(next.tag, {});
  for (const name in attributes) if (!(name in next.attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(next.attributes)) {
    if (value !== attributes[name]) element.setAttribute(name, String(value));
  }
  if (next.text !== text) element.textContent = next.text;
  shapeOf.set(element, next);
}

/**
 * Give `parent` a child for each shape.
 * @param {Element} parent
 * @param {Shape[]} shapes
 */
export function fill(parent, shapes) {
  const children = [...parent.children];
  shapes.forEach((next, index) => {
    let child = children[index];
    if (child?.localName !== next.tag) child = parent.insertBefore(svg(next.tag), child ?? null);
    if (child !== children[index]) children[index]?.remove();
    reshape(child, next);
  });
  for (const spare of children.slice(shapes.length)) spare.remove();
}
