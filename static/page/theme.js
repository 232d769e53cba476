/** The light and dark switch. An inline script in the page's head applies the stored choice before anything is drawn. */

import { byId } from "../dom.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const { dataset } = document.documentElement;
const isDark = () => dataset.theme ? dataset.theme === "dark" : systemIsDark.matches;

export function startThemeSwitch() {
  const button = byId("ui-theme-button");
  const showState = () => button.setAttribute("aria-pressed", String(isDark()));
  showState();
  systemIsDark.addEventListener("change", showState);
  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    showState();
    try {
      // Whoever switches back to their system's theme goes back to following it.
      if (isDark() === systemIsDark.matches) localStorage.removeItem("livechalk-theme");
      else localStorage.setItem("livechalk-theme", dataset.theme);
    } catch {
      // With storage blocked, the choice lasts for this page.
    }
  });
}
