// Loads a script when it is first wanted. Data comes as scripts too, since a page on file://
// cannot fetch. A script that fails is tried afresh the next time.
"use strict";
{
  const scripts = new Map();

  const load = (src) => new Promise((onload, reject) => {
    const script = Object.assign(document.createElement("script"), {src, onload});
    script.onerror = () => {
      scripts.delete(src);
      script.remove();
      reject(new Error(`${src} could not be loaded`));
    };
    document.head.append(script);
  });

  window.book.load = (...sources) =>
    Promise.all(sources.map((src) => scripts.get(src) || scripts.set(src, load(src)).get(src)));
}
