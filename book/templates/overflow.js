// A formula, table or listing that is too wide says on which side there is more, and takes the
// focus, so that the arrow keys scroll it.
"use strict";
{
  const WIDE = ".math.display, .scrolls, .chunk > pre, .listing > pre, pre.output, pre.report";

  const sidesOf = ({scrollLeft, scrollWidth, clientWidth}) =>
    [scrollLeft > 2 && "left", scrollWidth - clientWidth - scrollLeft > 2 && "right"].filter(Boolean).join(" ");

  // All are measured before any is changed, so that the page is laid out once.
  const mark = (boxes) => boxes.map((box) => [box, sidesOf(box)]).forEach(([box, sides]) => {
    if (sides) {
      box.dataset.more = sides;
      box.tabIndex = 0;
    } else {
      ["data-more", "tabindex"].forEach((name) => box.removeAttribute(name));
    }
  });

  const all = () => [...document.querySelectorAll(WIDE)];
  const observer = new ResizeObserver((changes) => requestAnimationFrame(() => mark(changes.map(({target}) => target))));
  window.book.watchOverflow = (box) => observer.observe(box);
  all().forEach(window.book.watchOverflow);
  document.fonts.addEventListener("loadingdone", () => mark(all().filter((box) => box.checkVisibility())));
  document.addEventListener("scroll", ({target}) => target.matches && target.matches(WIDE) && mark([target]), true);
}
