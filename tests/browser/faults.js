// Lists what is wrong with the open page, once every fold is open.
"use strict";

window.findFaults = async () => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const report = (fault, elements) =>
    elements.slice(0, 5).forEach((element) => faults.push(`${fault}: ${element.outerHTML.slice(0, 60)} ${element.textContent.slice(0, 60)}`));
  const drawn = () => new Promise(requestAnimationFrame);

  all("details").forEach((fold) => { fold.open = true; });
  await drawn();
  await document.fonts.ready;
  await drawn().then(drawn);

  report("a formula failed", all('.math:not(:has(.katex)), .katex-error, .katex [style*="cc0000"], .katex [style*="204, 0, 0"]'));
  report("missing, or not described", all("main img").filter((image) => !image.naturalWidth || image.alt.length < 20));
  report("no editor", all(".exercise:has(.command)").filter((exercise) => window.linreg && !exercise.querySelector(".CodeMirror")));
  report("a chunk cannot be opened or copied", all("a.reference:not([aria-expanded])"));
  report("it scrolls, and does not say so", all("main :is(pre:not(.CodeMirror *), .scrolls, .math.display)")
    .filter((box) => box.scrollWidth > box.clientWidth + 2 && !box.matches("[data-more][tabindex]")));

  const isBroken = (range) => (([first, ...rest]) => rest.some((box) => box.top >= first.bottom - 1))([...range.getClientRects()]);
  const numbersIn = (cell) => [...cell.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)
    .flatMap((node) => [...node.data.matchAll(/[-−]?\d[\d.,]*(e[-−+]?\d+)?/g)].map(({index, 0: digits}) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + digits.length);
      return range;
    }));
  report("a number is broken", all("td").filter((cell) => [...numbersIn(cell), ...cell.querySelectorAll(".math")].some(isBroken)));

  // A control may reach beyond its box, by its ::before.
  if (innerWidth < 500) {
    const reach = (control) => Math.max(control.offsetHeight, parseFloat(getComputedStyle(control, "::before").height) || 0);
    report("too small for a finger", all("button, select, summary, .frame > a, nav a, .ways-in a, .route li a, .beside a, .ties a")
      .filter((control) => control.offsetHeight > 0 && reach(control) < 43));
  }

  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    faults.push(`it scrolls sideways, to ${document.documentElement.scrollWidth}`);
  }
  return faults;
};
