// Starts the live figures, if the page has any. Every number in them comes from the C
// in live/, which is loaded here as WebAssembly.
"use strict";
{
  const load = (src) => new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), {onload, onerror, src})));

  // The library asks nothing of the system, but the C library declares a few calls.
  const openLibrary = async () => {
    await Promise.all(["code", "plot", "handles", "controls", "figure"].map((part) => load(`live-${part}.js`)));
    const bytes = Uint8Array.from(atob(window.liveCode), (c) => c.charCodeAt(0));
    const system = new Proxy({}, {get: () => () => 0});
    const {instance} = await WebAssembly.instantiate(bytes, {wasi_snapshot_preview1: system});
    instance.exports._initialize();
    return instance.exports;
  };

  // A scene is a list of items, each with a kind, some words and some numbers.
  const sceneFor = (library, request) => {
    new Uint8Array(library.memory.buffer).set(new TextEncoder().encode(`${request}\0`), library.live_request());
    const start = library.live_draw();
    const bytes = new Uint8Array(library.memory.buffer, start);
    const numbers = new Float64Array(library.memory.buffer, library.live_numbers());
    return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))))
      .map(([kind, first, count, ...words]) => ({kind, words, numbers: [...numbers.subarray(first, first + count)]}));
  };

  const start = async (element, opening) => {
    const view = Object.assign(document.createElement("div"), {className: "view", textContent: "Loading the figure…"});
    element.prepend(view);
    const fail = (cause) => {
      element.dataset.state = "failed";
      view.setAttribute("role", "status");
      view.textContent = `${cause} Reloading the page may mend it. It would show this: ${element.dataset.alt}`;
    };
    element.dataset.state = "loading";
    try {
      const library = await opening;
      new window.LiveFigure(element, view, (request) => sceneFor(library, request),
        () => fail("This figure has stopped working."));
    } catch (error) {
      fail("This figure could not be loaded. It needs WebAssembly.");
    }
  };

  const figures = document.querySelectorAll("figure.live");
  if (figures.length > 0) {
    const opening = openLibrary();
    figures.forEach((element) => start(element, opening));
  }
}
