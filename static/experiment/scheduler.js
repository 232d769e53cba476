/**
 * Shares the page's one Python between experiments. The next slice of work is chosen when the last returns:
 * so nothing queues up behind a drag, and the last setting always wins.
 */

import { unpack } from "../figure/wire.js";
import { sharedPython } from "../python/client.js";
import { say } from "../words.js";

/** @typedef {import("./experiment.js").Experiment} Experiment */

const PATIENCE = 30; // seconds for one slice, which should take a hundredth of one

/** @type {Set<Experiment>} */
const known = new Set();
/** @type {ReturnType<typeof sharedPython> | undefined} */
let python;
/** @type {("start" | "advance")[]} the slices that Python has been asked for, oldest first */
const asked = [];

/** @param {Experiment} experiment which may have work to do */
export function schedule(experiment) {
  known.add(experiment);
  work();
}

/** Try every failed experiment again, in a new Python if the last one is gone. */
export function retry() {
  if (python) renew();
  for (const experiment of known) experiment.recover();
  work();
}

function renew() {
  const previous = python;
  python = sharedPython();
  if (python !== previous) { for (const experiment of known) experiment.started = undefined; }
  return python;
}

/**
 * Ask Python about an experiment's result. A Python that is new to it computes it first.
 * @param {Experiment} experiment
 * @param {string} name a function in livechalk/kit/downloads.py
 * @param {string[]} values
 * @returns {Promise<string | undefined>} nothing if it failed, and then the experiment shows why
 */
export async function download(experiment, name, ...values) {
  renew();
  if (!(experiment.started && experiment.frame) && !await experiment.recompute()) return;
  try {
    return String(await renew().call(`livechalk.kit.downloads:${name}`, experiment.id, ...values));
  } catch (error) {
    experiment.fail(/** @type {Error} */ (error));
  }
}

/** Those on screen come first, and among them the one that the reader has touched last. */
function mostUrgent() {
  const wanted = [...known].filter((experiment) => experiment.wanted);
  return wanted.sort((one, other) => other.presence - one.presence || other.touched - one.touched)[0];
}

async function work() {
  if (!mostUrgent()) return;
  const worker = python ?? renew();
  const failure = await worker.ready.then(() => undefined, (error) => error);
  const experiment = mostUrgent(); // the reader may have moved on while Python was starting
  if (!experiment) return;
  const kind = experiment.started === experiment.settings ? "advance" : "start";
  // A new setting goes in at once behind an old run's slice, whose reply would wait for the page to paint.
  if (kind === "start" ? asked.includes("start") : asked.length) return;
  asked.push(kind);
  await (failure ? experiment.fail(failure) : slice(worker, experiment, kind));
  asked.shift();
  work();
}

/**
 * @param {ReturnType<typeof sharedPython>} worker
 * @param {Experiment} experiment
 * @param {"start" | "advance"} kind
 */
async function slice(worker, experiment, kind) {
  const { id, settings } = experiment;
  const reply = kind === "start"
    ? worker.call("livechalk.kit.session:start", id, experiment.request())
    : worker.call("livechalk.kit.session:advance", id);
  experiment.started = settings;
  let hung = false;
  const watchdog = setTimeout(() => {
    hung = true;
    worker.terminate();
    renew();
  }, PATIENCE * 1000);
  try {
    experiment.receive(unpack(/** @type {Uint8Array} */ (await reply)), settings);
  } catch (error) {
    if (experiment.settings !== settings) return;
    if (hung) experiment.fail(new Error(say("experiment_hung", { seconds: PATIENCE })));
    // Otherwise it was only waiting behind a slice that hung, and starts again in the new Python.
    else if (worker === python) experiment.fail(/** @type {Error} */ (error));
  } finally {
    clearTimeout(watchdog);
  }
}
