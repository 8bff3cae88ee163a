// Shows what a reference leads to, beside it: on hover, on keyboard focus, and on a first tap.
// A second tap follows the link. Each page's excerpts are in a script of their own.
"use strict";
{
  const {book} = window;
  const GAP = 8;
  window.previews = [];

  const panel = Object.assign(document.createElement("div"), {id: "preview", className: "preview", hidden: true});
  panel.setAttribute("role", "tooltip");
  document.body.append(panel);

  let current = null;
  let timer = null;
  let pointer = "";

  // The number of an equation or a box is a link to itself, and is left alone.
  const referenceAt = (element) => {
    const link = element.closest("main a[href]");
    const id = link && /^#(eq|def|thm|alg|gloss):/.test(link.hash) && link.hash.slice(1);
    return id && !link.closest(`[id="${id}"]`) ? link : null;
  };

  const excerptFor = async (link) => {
    const page = link.pathname.split("/").pop();
    await book.load(page.replace(/(\.html)?$/, ".previews.js"));
    const excerpt = document.createElement("div");
    excerpt.innerHTML = window.previews.find(([address]) => address.endsWith(link.hash))[1];
    excerpt.querySelectorAll("[id]").forEach((element) => element.removeAttribute("id"));
    excerpt.querySelectorAll('[href^="#"]').forEach((each) => { each.href = page + each.getAttribute("href"); });
    excerpt.querySelectorAll(".math").forEach(book.typeset);
    excerpt.querySelectorAll(".math.display").forEach(book.watchOverflow);
    return excerpt;
  };

  // Under the reference if it fits there, and otherwise on the side with more room.
  // It is measured in the corner: if it overhung the page even once, a phone would zoom out.
  const place = () => {
    panel.style.cssText = "top: 0; left: 0";
    const {top, bottom, left} = current.getBoundingClientRect();
    const {clientWidth, clientHeight} = document.documentElement;
    const above = top - parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    const below = clientHeight - bottom - 2 * GAP;
    const isBelow = panel.offsetHeight <= below || below >= above;
    panel.style.maxHeight = `${isBelow ? below : above}px`;
    panel.style.left = `${scrollX + Math.max(GAP, Math.min(left - 2 * GAP, clientWidth - panel.offsetWidth - GAP))}px`;
    panel.style.top = `${scrollY + (isBelow ? bottom + GAP : top - GAP - panel.offsetHeight)}px`;
  };

  const hide = () => {
    clearTimeout(timer);
    if (current) {
      current.removeAttribute("aria-describedby");
    }
    [current, panel.hidden] = [null, true];
  };

  const show = async (link) => {
    hide();
    current = link;
    const excerpt = await excerptFor(link).catch(() =>
      Object.assign(document.createElement("p"), {textContent: "This could not be loaded here."}));
    if (current === link) {
      const way = document.createElement("p");
      way.append(Object.assign(document.createElement("a"),
        {href: link.href, textContent: link.matches(".gloss") ? "Go to the glossary" : "Go to it in the text"}));
      panel.replaceChildren(excerpt, way);
      panel.hidden = false;
      link.setAttribute("aria-describedby", panel.id);
      place();
      document.fonts.ready.then(() => current === link && place());
    }
  };

  // The delays spare a mouse that is only passing, and let it cross the gap to the panel.
  document.addEventListener("pointerover", ({target, pointerType}) => {
    const link = referenceAt(target);
    if (pointerType !== "touch") {
      clearTimeout(timer);
      if (link && link !== current) {
        timer = setTimeout(show, 150, link);
      } else if (current && !link && !panel.contains(target) && !current.matches(":focus-visible")) {
        timer = setTimeout(hide, 300);
      }
    }
  });

  document.addEventListener("focusin", ({target}) => {
    if (referenceAt(target) && target.matches(":focus-visible")) {
      show(target);
    } else if (target !== current && !panel.contains(target)) {
      hide();
    }
  });

  document.addEventListener("pointerdown", ({pointerType}) => { pointer = pointerType; });

  document.addEventListener("keydown", ({key}) => {
    pointer = "";
    if (key === "Escape") {
      hide();
    }
  });

  document.addEventListener("click", (event) => {
    const link = referenceAt(event.target);
    if (link && link !== current && pointer === "touch") {
      event.preventDefault();
      show(link);
    } else if (!panel.contains(event.target) || event.target.closest("a")) {
      hide();
    }
  });

  window.addEventListener("resize", () => panel.hidden || place());
  window.addEventListener("arrive", hide);
}
