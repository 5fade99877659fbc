// Runs before the first paint. Light or dark follows the system until the reader chooses.
(() => {
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  try {
    root.dataset.theme = localStorage.getItem("arg-theme") ?? "";
  } catch {
    // Storage is switched off, so a choice lasts for one page.
  }

  function toggle() {
    const isDark = root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches;
    root.dataset.theme = isDark === systemIsDark.matches ? (isDark ? "light" : "dark") : "";
    try {
      localStorage.setItem("arg-theme", root.dataset.theme);
    } catch {
      // As above.
    }
  }

  addEventListener("DOMContentLoaded", () => {
    const button = Object.assign(document.createElement("button"), { className: "theme", onclick: toggle });
    button.ariaLabel = button.title = "Switch between light and dark";
    document.querySelector(".top")?.append(button);
  });
})();
