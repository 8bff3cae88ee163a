// The reader's place. Each entry of the browser's history keeps one, for Back, Forward and reload.
//
// Formulas, figures and editors change the page's height as they arrive, so a place is not a
// distance from the top. It is a block of the text and its height on the screen, and the block
// is held there until the reader moves.
"use strict";
{
  const {book} = window;
  const main = document.querySelector("main");
  const page = location.pathname.split("/").pop();
  const folds = [...main.querySelectorAll("details")];

  // A block is named by the last id before it, so that an edit elsewhere does not change its name.
  const blocks = new Map();
  let [id, count] = ["", 0];
  for (const block of main.querySelectorAll("h1, h2, h3, p, li, tr, figure, summary, .chunk, .box, .exercise, .csl-entry")) {
    [id, count] = block.id ? [block.id, 0] : [id, count + 1];
    blocks.set(`${id} ${count}`, block);
  }

  const topOf = (element) => element.getBoundingClientRect().top;
  const shown = (element) => element.checkVisibility() ? element : shown(element.parentElement);
  const margin = () => parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);

  // {element, top}, while a place is held, and the height that the text had when it was last put there.
  let held = null;
  let height = 0;
  let timer = null;

  const measure = () => {
    const visible = [...blocks].filter(([, block]) => block.checkVisibility());
    const edge = margin();
    const [name, block] = visible.filter(([, each]) => topOf(each) <= edge + 1).pop() || visible[0];
    return {
      block: name, top: topOf(block), chunks: book.chunks.opened,
      folds: folds.flatMap((fold, k) => fold.open ? k : []),
    };
  };

  const save = () => {
    clearTimeout(timer);
    timer = null;
    const place = {...measure(), ...held && held.place};
    history.replaceState({...history.state, place}, "");
    if (!main.matches(".cover *")) {
      book.memory.set("place", {page, place, title: document.title.split(" · ")[0]});
    }
  };

  const saveSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(save, 150);
  };

  const drift = () => topOf(shown(held.element)) - held.top;

  const pin = () => {
    if (held) {
      scrollBy(0, drift());
      [held.drift, height] = [drift(), main.offsetHeight];
      saveSoon();
    }
  };

  const restore = (place) => {
    folds.forEach((fold, k) => { fold.open = place.folds.includes(k); });
    book.chunks.opened = place.chunks;
    held = {element: blocks.get(place.block) || main, top: place.top, place: {block: place.block, top: place.top}};
    pin();
  };

  // Opens the folds round an element, and holds it `top` pixels below the top of the window.
  book.show = (element, top = margin() + parseFloat(getComputedStyle(element).scrollMarginTop)) => {
    for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) {
      fold.open = true;
    }
    element.scrollIntoView();
    held = {element, top};
    pin();
  };

  const arrive = () => {
    const last = book.memory.get("place");
    let place = history.state && history.state.place;
    if (location.hash === "#continue") {
      history.replaceState(null, "", location.pathname);
      place = last && last.page === page && last.place;
    }
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    held = null;
    if (place) {
      restore(place);
    } else if (target) {
      book.show(target);
    }
    window.dispatchEvent(new CustomEvent("arrive", {detail: {target, returning: Boolean(place)}}));
    saveSoon();
  };

  history.scrollRestoration = "manual";
  new ResizeObserver(pin).observe(main);
  document.addEventListener("DOMContentLoaded", arrive);
  window.addEventListener("popstate", arrive);
  window.addEventListener("load", pin);

  // A scroll is the reader's if the text has kept its height, and the browser has finished loading.
  window.addEventListener("scroll", () => {
    if (held && Math.abs(drift() - held.drift) > 2) {
      held = main.offsetHeight === height && document.readyState === "complete" ? null : held;
      pin();
    }
    saveSoon();
  }, {passive: true});

  // Any of these may be about to leave the page, or to open a fold or a chunk.
  for (const kind of ["click", "keydown", "pointerdown", "wheel"]) {
    window.addEventListener(kind, () => {
      if (kind === "click") {
        save();
      }
      held = null;
      saveSoon();
    }, {capture: true, passive: true});
  }
  main.addEventListener("toggle", saveSoon, true);
  window.addEventListener("beforeunload", () => timer && save());
}
