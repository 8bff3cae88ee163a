// The one script of the editor that every page loads. It brings in the rest as they are
// wanted, so a page that is only read never loads the compiler.
"use strict";

window.linreg = {
  add: (parent, tag, properties = {}) =>
    Object.assign(parent.appendChild(document.createElement(tag)), properties),

  // Runs a script of this folder, and gives the value that it sets, if any.
  fetch: (path) => new Promise((resolve, reject) => {
    const script = linreg.add(document.head, "script", {src: `editor/${path}`});
    script.onload = script.onerror = (event) => {
      script.remove();
      return event.type === "load" ? resolve(script.value) : reject(new Error(`editor/${path} did not load`));
    };
  }),

  // The same, but only once, unless it failed.
  loaded: new Map(),
  load(path) {
    if (!this.loaded.has(path)) {
      this.loaded.set(path, this.fetch(path).catch((error) => {
        this.loaded.delete(path);
        throw error;
      }));
    }
    return this.loaded.get(path);
  },
};

linreg.ready = (async () => {
  [linreg.catalogue] = await Promise.all([linreg.load("catalogue.js"), linreg.load("work.js")]);
  await linreg.work.open();
  await linreg.load("progress.js");
  if (document.querySelector('.exercise .command, [id^="chunk:examples-"]')) {
    await Promise.all(["codemirror.js", "editor.js"].map((path) => linreg.load(path)));
    await linreg.addEditors();
  }
})();

// Without its editor, an exercise still shows its command. Leaving the page early ends here too.
linreg.ready.catch(console.warn);
