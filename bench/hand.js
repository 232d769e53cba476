/** A reader's hand, for bench/interaction.py and bench/memory.py. Its values and seeds are random. */

const FRAMES_PER_MILLISECOND = 0.06;

/** @type {(parent: ParentNode, selector: string) => HTMLInputElement[]} */
const all = (parent, selector) => Array.from(parent.querySelectorAll(selector));
/** @type {<T>(items: T[]) => T} */
const pick = (items) => items[Math.floor(Math.random() * items.length)];
/** @type {() => Promise<number>} */
const frame = () => new Promise(requestAnimationFrame);
/** The first task after a frame runs once it has been laid out and painted. */
const painted = () => Reflect.get(window, "scheduler").postTask(() => {}, { priority: "user-blocking" });
/** @param {HTMLElement} box */
const nameOf = (box) => box.dataset.control ?? box.dataset.handle ?? "pen";

/**
 * Collect the settings that a figure's events carry, until `stop`.
 * @param {HTMLElement} figure
 * @param {"change" | "drawn"} kind
 */
function listen(figure, kind) {
  const heard = new Set(), listening = new AbortController();
  const note = (/** @type {Event} */ event) => heard.add(/** @type {CustomEvent} */ (event).detail.settings);
  figure.addEventListener(`experiment-${kind}`, note, { signal: listening.signal });
  return { heard, stop: () => listening.abort() };
}

/** @type {(figure: HTMLElement, settings: unknown) => Promise<void>} */
const drawn = (figure, settings) =>
  new Promise((resolve) =>
    figure.addEventListener("experiment-drawn", function check(event) {
      if (/** @type {CustomEvent} */ (event).detail.settings !== settings) return;
      figure.removeEventListener("experiment-drawn", check);
      resolve();
    })
  );

/** @param {HTMLElement} figure */
async function finished(figure) {
  while (figure.dataset.state !== "live") {
    if (figure.dataset.state === "error") throw new Error(figure.innerText);
    await frame();
  }
}

/** @type {(input: HTMLInputElement, share: number) => void} */
function slide(input, share) {
  input.valueAsNumber = +input.min + share * (+input.max - +input.min);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLElement} box */
function nudge(box) {
  const [range] = all(box, "[type=range]"), menu = box.querySelector("select");
  if (box.matches(".handle")) {
    const key = pick(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]);
    box.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true }));
    if (box.matches(".cursor")) box.click();
  } else if (range) slide(range, Math.random());
  else if (menu) {
    menu.selectedIndex = pick([...menu.options]).index;
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  } else pick(all(box, "button, [type=checkbox], [type=radio]:not(:checked)")).click();
}

/**
 * Milliseconds from one input until its first frame is painted, and (if asked) until the result is final.
 * @param {HTMLElement} figure
 * @param {HTMLElement} box
 * @param {boolean} toTheEnd
 */
async function once(figure, box, toTheEnd) {
  await frame(); // browsers deliver a drag just before a frame, which is the worst moment for us
  const changes = listen(figure, "change"), start = performance.now();
  nudge(box);
  changes.stop();
  const [settings] = changes.heard;
  if (!settings) return;
  await drawn(figure, settings);
  await painted();
  const first = performance.now() - start;
  if (toTheEnd) await finished(figure);
  return { first, whole: toTheEnd ? performance.now() - start : 0 };
}

/**
 * Do something at each frame for a while. Gives the share of the display's frames that the page made.
 * @param {number} milliseconds
 * @param {(share: number) => void} action
 */
async function eachFrame(milliseconds, action) {
  let frames = 0;
  for (const start = await frame(); performance.now() - start < milliseconds; await frame(), frames++) {
    action((performance.now() - start) / milliseconds);
  }
  return Math.min(1, frames / (milliseconds * FRAMES_PER_MILLISECOND));
}

/**
 * Of the frames in which a swept slider took a new value, the share that drew it. Dropped frames count against it.
 * @param {HTMLElement} figure
 * @param {HTMLInputElement} input
 * @param {number} milliseconds
 */
async function sweep(figure, input, milliseconds) {
  const changes = listen(figure, "change"), drawings = listen(figure, "drawn");
  const shown = await eachFrame(milliseconds, (share) => slide(input, share));
  await frame();
  changes.stop();
  drawings.stop();
  const { size } = changes.heard;
  return size ? shown * changes.heard.intersection(drawings.heard).size / size : undefined;
}

/**
 * Bring a figure to the screen. Gives its controls, one handle for each control that has some, and its pen.
 * @param {HTMLElement} figure
 */
async function reach(figure) {
  figure.closest("[data-locked]")?.removeAttribute("data-locked");
  figure.scrollIntoView({ block: "center", behavior: "instant" });
  await finished(figure);
  const handles = new Map(all(figure, "[data-handle]").map((it) => [nameOf(it), it]));
  return [...all(figure, "[data-control]"), ...handles.values(), ...all(figure, ".cursor")];
}

const hand = {
  /**
   * @param {HTMLElement} figure
   * @param {{inputs: number, sweepFor: number, done: string[], only?: string[]}} plan
   *   With `only`, the figure keeps the settings that it opened with.
   */
  async time(figure, { inputs, sweepFor, done, only }) {
    const controls = [];
    for (const box of await reach(figure)) {
      const name = nameOf(box) + (box.dataset.handle ? " (handle)" : ""), times = [];
      if (only ? !only.includes(name) : done.includes(name)) continue;
      for (let tries = 0; times.length < inputs && tries < 3 * inputs; tries++) {
        const time = await once(figure, box, times.length < 2);
        if (time) times.push(time);
      }
      const [range] = all(box, "[type=range]:enabled");
      controls.push({ name, times, fresh: range && await sweep(figure, range, sweepFor) });
      if (!only) all(figure, "[data-tool=reset]")[0].click();
      await finished(figure);
    }
    return controls;
  },

  /**
   * The share of frames that the page makes while it scrolls during a new seed's run.
   * @param {HTMLElement} figure
   */
  async scroll(figure) {
    for (const button of all(figure, ".seed button")) button.click();
    const shown = await eachFrame(700, (share) => scrollBy(0, share < 0.5 ? 4 : -4));
    await finished(figure);
    return shown;
  },

  /** @param {number} milliseconds */
  async play(milliseconds) {
    for (const start = performance.now(); performance.now() - start < milliseconds;) {
      const figure = pick(all(document, "[data-widget]"));
      nudge(pick(await reach(figure)));
      for (const range of all(figure, "[type=range]")) await sweep(figure, range, 500);
      await finished(figure);
    }
  },
};
Object.assign(window, { hand });
