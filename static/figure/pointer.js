/** The pointer and the arrow keys, in a plot's pixels. */

/** @typedef {import("./plot.js").Plot} Plot */

/**
 * @param {Plot} plot
 * @param {MouseEvent} event
 */
export function pointerAt({ stage }, event) {
  const box = stage.getBoundingClientRect(), zoom = box.width / stage.offsetWidth;
  return [(event.clientX - box.left) / zoom, (event.clientY - box.top) / zoom];
}

/**
 * Report each move of a pressed pointer until it is released.
 * @param {Plot} plot
 * @param {HTMLElement} holder
 * @param {PointerEvent} press
 * @param {(pixels: number[]) => void} onMove
 */
export function follow(plot, holder, press, onMove) {
  if (press.button) return;
  holder.setPointerCapture(press.pointerId);
  holder.onpointermove = (event) =>
    holder.hasPointerCapture(event.pointerId) && onMove(pointerAt(plot, event));
}

/**
 * The move that an arrow key asks for: a hundredth of the plot, or a tenth with Shift.
 * @param {Plot} plot
 * @param {KeyboardEvent} event
 */
export function arrowMove({ view }, event) {
  const towards = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!towards || !view || event.altKey || event.metaKey) return;
  event.preventDefault();
  const share = event.shiftKey ? 0.1 : 0.01;
  return [towards[0] * share * (view.right - view.left), towards[1] * share * (view.bottom - view.top)];
}
