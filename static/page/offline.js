/** "Save for offline" on the home page. The service worker does the storing, and reports how far it has got. */

import { byId } from "../dom.js";
import { say } from "../words.js";

const panel = byId("ui-offline");
const saveButton = byId("ui-offline-save");
const removeButton = byId("ui-offline-remove");
const progress = /** @type {HTMLProgressElement} */ (byId("ui-offline-progress"));
const worker = new URL(panel.dataset.worker ?? "", location.href);
const scope = new URL(".", worker).href;

/** @param {"absent" | "saving" | "saved" | "failed" | "unavailable"} state */
function show(state) {
  panel.dataset.offline = state;
  byId("ui-offline-status").textContent = say(`offline_${state}`);
  saveButton.hidden = state !== "absent" && state !== "failed";
  removeButton.hidden = state !== "saved";
  progress.hidden = state !== "saving";
}

/** This course's own registration, not that of another site further up the same host. */
async function registration() {
  const nearest = await navigator.serviceWorker.getRegistration(scope);
  return nearest?.scope === scope ? nearest : undefined;
}

/** @param {ServiceWorkerRegistration | undefined} registered */
function follow(registered) {
  const newest = registered?.installing ?? registered?.waiting;
  show(registered?.active ? "saved" : newest ? "saving" : "absent");
  newest?.addEventListener("statechange", () => {
    if (newest.state === "activated") show("saved");
    if (newest.state === "redundant" && !registered?.active) show("failed");
  });
}

async function save() {
  progress.value = 0;
  show("saving");
  await navigator.serviceWorker.register(worker, { updateViaCache: "none" }).then(
    follow,
    () => show("failed"),
  );
}

async function remove() {
  await (await registration())?.unregister();
  const copies = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  await Promise.all(copies.map((name) => caches.delete(name)));
  show("absent");
  saveButton.focus();
}

export async function startOffline() {
  if (!navigator.serviceWorker) return show("unavailable");
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.scope === scope) progress.value = data.share;
  };
  saveButton.addEventListener("click", save);
  removeButton.addEventListener("click", remove);
  await registration().then(follow, () => show("unavailable"));
}
