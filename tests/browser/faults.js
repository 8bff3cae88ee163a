// Lists what is wrong with the open page, once every fold is open.
"use strict";

window.findFaults = () => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  all("details").forEach((fold) => { fold.open = true; });
  all(".math").filter((formula) => !formula.querySelector(".katex"))
    .concat(all('.katex-error, .katex [style*="cc0000"], .katex [style*="204, 0, 0"]'))
    .forEach((formula) => faults.push(`a formula failed: ${formula.textContent}`));
  all("main img").filter((image) => !image.naturalWidth || image.alt.length < 20)
    .forEach((image) => faults.push(`missing, or not described: ${image.src}`));
  all(".exercise:has(.command)").filter((exercise) => window.linreg && !exercise.querySelector(".CodeMirror"))
    .forEach((exercise) => faults.push(`no editor: ${exercise.id}`));
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    faults.push(`it scrolls sideways, to ${document.documentElement.scrollWidth}`);
  }
  return faults;
};

// The least contrast of any text with what is behind it, as WCAG measures it.
window.leastContrast = () => {
  const luminance = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((byte) => byte / 255)
    .map((c) => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, k) => sum + c * [0.2126, 0.7152, 0.0722][k], 0.05);
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
  };
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
  return [...document.querySelectorAll("body *:not(.katex *)")].filter(hasText).reduce((least, element) => {
    const ratio = luminance(getComputedStyle(element).color) / luminance(behind(element));
    return Math.min(least, Math.max(ratio, 1 / ratio));
  }, 21);
};
