// What the book remembers of its reader from page to page: the theme, and the last place.
//
// Firefox gives each file a storage of its own. So pages that are files also share a cookie, which
// can be read at once but may not outlive the tab, and trade with memory.svg, in a hidden frame,
// which lasts but answers later. Of several records, the newest counts.
"use strict";
{
  const NAMES = ["theme", "place"];
  const isFile = location.protocol === "file:";
  const newer = (a, b) => b && b.time > a.time ? b : a;
  let other = null;

  // A browser that refuses storage throws at any mention of it, and then nothing is remembered.
  const attempt = (action) => {
    try {
      return action();
    } catch (error) {
      return null;
    }
  };

  const read = (name) => [
    () => localStorage.getItem(`linreg-${name}`),
    () => decodeURIComponent(new RegExp(`linreg-${name}=([^;]*)`).exec(document.cookie)[1]),
  ].map((source) => attempt(() => JSON.parse(source()))).reduce(newer, {value: null, time: 0});

  const write = (name, record) => attempt(() => {
    localStorage.setItem(`linreg-${name}`, JSON.stringify(record));
    if (isFile) {
      document.cookie = `linreg-${name}=${encodeURIComponent(JSON.stringify(record))}; samesite=strict`;
    }
  });

  const send = () => other && other.postMessage(NAMES.map(read), "*");

  const trade = (partner) => {
    other = partner;
    window.addEventListener("message", ({source, data}) => {
      if (source === other) {
        NAMES.forEach((name, k) => write(name, newer(read(name), data[k])));
        window.dispatchEvent(new Event("remember"));
      }
    });
    send();
  };

  if (!document.head) {
    trade(parent);
  } else if (isFile) {
    const frame = Object.assign(document.createElement("iframe"), {hidden: true, src: "memory.svg"});
    trade(document.head.appendChild(frame).contentWindow);
    frame.addEventListener("load", send);
  }

  // After the event "remember", `get` may have something new to say.
  ["pageshow", "storage", "focus"].forEach((kind) =>
    window.addEventListener(kind, () => window.dispatchEvent(new Event("remember"))));

  window.book = {
    memory: {
      get: (name) => read(name).value,
      set(name, value) {
        write(name, {value, time: Math.max(Date.now(), read(name).time + 1)});
        send();
      },
    },
  };
}
