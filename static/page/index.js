/** What every page does. Presenting, search and offline storage load only when asked for. */

import { byId, happenedIn, isTyping } from "../dom.js";
import { say } from "../words.js";
import { followReader } from "./contents.js";
import { keepPlaceAcrossLanguages } from "./place.js";
import { letKeyboardScroll } from "./scrollers.js";
import { startThemeSwitch } from "./theme.js";

const present = async () => (await import("../present/index.js")).present();
const offerOffline = async () => (await import("./offline.js")).startOffline();

/** The dialog opens before its code arrives, so that the first letters typed are not lost. */
function search() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("ui-search"));
  dialog.onclick = (event) => {
    if (event.target === dialog || happenedIn(event, "a, button")) dialog.close();
  };
  dialog.showModal();
  dialog.querySelector("input")?.select();
  import("./search.js").then(({ startSearch }) => startSearch()).catch(() => {
    byId("ui-search-status").textContent = say("search_failed");
  });
}

export function startPage() {
  startThemeSwitch();
  keepPlaceAcrossLanguages();
  followReader();
  letKeyboardScroll();

  byId("ui-search-button").addEventListener("click", search);
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/";
    // An embedded page hides the dialog, which would still block everything else.
    if (!isShortcut || isTyping(event) || document.documentElement.matches(".embedded")) return;
    event.preventDefault();
    search();
  });

  const presentButton = document.getElementById("ui-present-button");
  presentButton?.addEventListener("click", present);
  if (presentButton && new URLSearchParams(location.search).has("slide")) present();

  if (document.getElementById("ui-offline")) offerOffline();
}
