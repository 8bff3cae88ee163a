// The contents in the frame: they unfold on a narrow screen, and mark the section being read.
"use strict";

for (const sidebar of document.querySelectorAll(".sidebar")) {
  const menu = document.querySelector(".menu");
  const isUnfolded = () => menu.getAttribute("aria-expanded") === "true";
  const links = [...sidebar.querySelectorAll(".expanded li a")];
  const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));

  const markSection = () => {
    const passed = headings.filter((heading) => heading.getBoundingClientRect().top < innerHeight / 3).length;
    links.forEach((link, k) => { link.ariaCurrent = k === passed - 1 ? "location" : null; });
  };

  const centre = () => {
    const here = [...sidebar.querySelectorAll("[aria-current]")].pop();
    sidebar.scrollTop = here.offsetTop - sidebar.clientHeight / 3;
  };

  const unfold = (wanted) => {
    menu.setAttribute("aria-expanded", wanted);
    if (wanted) {
      centre();
    }
  };

  menu.addEventListener("click", () => unfold(!isUnfolded()));
  sidebar.addEventListener("click", ({target}) => target.closest("a") && unfold(false));
  document.addEventListener("focusin", ({target}) => target.closest("main, .search") && unfold(false));
  document.addEventListener("keydown", ({key}) => {
    if (key === "Escape" && isUnfolded()) {
      unfold(false);
      menu.focus();
    }
  });
  window.addEventListener("scroll", markSection, {passive: true});
  requestAnimationFrame(centre);
}
