/** Shows the HTML that livechalk/kit/markup.py makes. From frame to frame, mostly only its numbers change. */

const TEXT = /(?<=>)[^<]+/g;
/** @type {Record<string, string>} */
const ESCAPED = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

/** @type {WeakMap<Element, {markup: string, nodes: Text[]}>} */
const shown = new WeakMap();

/**
 * @param {Element} element
 * @param {string} markup
 */
export function show(element, markup) {
  const before = shown.get(element);
  if (before?.markup === markup) return;
  const sameTags = before?.markup.replace(TEXT, "…") === markup.replace(TEXT, "…");
  // A browser that translates the page swaps its texts for others.
  if (before && sameTags && before.nodes.every((node) => node.isConnected)) {
    markup.match(TEXT)?.forEach((escaped, index) => {
      const text = escaped.replace(/&\w+;/g, (name) => ESCAPED[name]);
      if (before.nodes[index].data !== text) before.nodes[index].data = text;
    });
    before.markup = markup;
  } else {
    element.innerHTML = markup;
    shown.set(element, { markup, nodes: [...textsIn(element)] });
  }
}

/** @param {Element} element */
function* textsIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) yield /** @type {Text} */ (walker.currentNode);
}
