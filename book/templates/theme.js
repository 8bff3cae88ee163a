// The theme: the system's, until the reader chooses. It is set before the page is first drawn.
"use strict";
{
  const {memory} = window.book;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const isDark = () => root.dataset.theme === "dark";
  let chosen = null;

  const show = () => {
    root.dataset.theme = chosen || (system.matches ? "dark" : "light");
    document.querySelectorAll(".frame .theme").forEach((button) => button.setAttribute("aria-pressed", isDark()));
  };

  const recall = () => {
    chosen = memory.get("theme") || chosen;
    show();
  };

  recall();
  system.addEventListener("change", show);
  window.addEventListener("remember", recall);
  document.addEventListener("click", ({target}) => {
    if (target.closest(".frame .theme")) {
      chosen = isDark() ? "light" : "dark";
      memory.set("theme", chosen);
      show();
    }
  });
}
