/** A slider through time that can also be played and stepped. */

import { part } from "../dom.js";
import { say } from "../words.js";
import { bindSlider, trackOf } from "./slider.js";

const LONGEST_TICK = 100; // ms; when Python falls behind, time slows down instead of jumping
const CALM_TICK = 700; // ms between pictures for readers who ask for less motion

/** @type {import("./controls.js").Binder} */
export function bindTimeline(box, control, experiment) {
  const { name, low, high, seconds } = control;
  const track = trackOf(control), { min, max, step } = track.range;
  const button = part(box, "[data-move=play]");
  const now = () => experiment.settings[name];
  let animation = 0;

  /** @param {boolean} playing */
  function mark(playing) {
    cancelAnimationFrame(animation);
    experiment.playing = box.classList.toggle("playing", playing);
    button.title = button.ariaLabel = say(playing ? "experiment_pause" : "experiment_play");
  }
  const pause = () => mark(false);

  function play() {
    mark(true);
    if (now() >= high) experiment.change(name, low);
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    let value = now(), position = track.position(value), last = performance.now();
    animation = requestAnimationFrame(function tick(time) {
      if (now() !== value) position = track.position(value = now()); // another control has reset it
      if (experiment.settled && (!calm || time - last > CALM_TICK)) {
        const elapsed = calm ? CALM_TICK : Math.max(0, Math.min(time - last, LONGEST_TICK));
        position += (max - min) * elapsed / (1000 * seconds);
        last = time;
        if (track.value(position) >= high) pause();
        experiment.change(name, value = Math.max(value, track.value(position)));
      }
      if (experiment.presence < 2) pause();
      if (experiment.playing) animation = requestAnimationFrame(tick);
    });
  }

  button.addEventListener("click", () => box.matches(".playing") ? pause() : play());
  part(box, "input").addEventListener("input", pause);
  part(box, "[data-move=step]").addEventListener("click", () => {
    pause();
    if (now() >= high) return experiment.change(name, low);
    let position = track.position(now());
    while (track.value(position) <= now()) position += step;
    experiment.change(name, track.value(position));
  });
  return { ...bindSlider(box, control, experiment), pause };
}
