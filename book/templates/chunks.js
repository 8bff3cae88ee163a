// Chunks that open in place.
"use strict";
{
  const firstOf = (reference) => reference.getAttribute("href").split("#")[1];
  const isOpen = (reference) => reference.getAttribute("aria-expanded") === "true";
  const references = () => [...document.querySelectorAll("main a.reference[aria-expanded]")];

  const definitions = new Map();
  for (const chunk of [...document.querySelectorAll("[data-first]")].sort((a, b) => a.dataset.place - b.dataset.place)) {
    definitions.set(chunk.dataset.first, [...definitions.get(chunk.dataset.first) || [], chunk.querySelector("pre code")]);
  }

  for (const reference of document.querySelectorAll("a.reference")) {
    if (definitions.has(firstOf(reference))) {
      reference.setAttribute("role", "button");
      reference.setAttribute("aria-expanded", false);
    }
  }

  const close = (reference) => {
    reference.nextSibling.remove();
    reference.setAttribute("aria-expanded", false);
  };

  // A fresh copy of the code that a reference stands for, with nothing open in it.
  const codeFor = (reference) => {
    const copy = document.createElement("span");
    copy.innerHTML = definitions.get(firstOf(reference)).map((code) => code.innerHTML).join("\n");
    copy.querySelectorAll('[aria-expanded="true"]').forEach(close);
    copy.querySelectorAll("[id]").forEach((element) => element.removeAttribute("id"));
    return copy;
  };

  const open = (reference) => {
    const opened = Object.assign(codeFor(reference), {className: "opened"});
    opened.style.marginLeft = `${/^ */.exec(reference.parentElement.textContent)[0].length}ch`;
    opened.append(Object.assign(document.createElement("a"),
      {className: "explanation", href: reference.getAttribute("href"), textContent: "Go to its explanation"}));
    reference.after(opened);
    reference.setAttribute("aria-expanded", true);
  };

  const toggle = (event) => {
    const reference = event.target.closest("a.reference[aria-expanded]");
    if (reference && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      (isOpen(reference) ? close : open)(reference);
    }
  };
  document.addEventListener("click", toggle);
  document.addEventListener("keydown", (event) => event.key === " " && toggle(event));

  // Opening a reference adds others only after it, so the open ones can be told by counting.
  window.book.chunks = {
    codeFor,
    get opened() {
      return references().flatMap((reference, k) => isOpen(reference) ? k : []);
    },
    set opened(wanted) {
      if (String(wanted) !== String(this.opened)) {
        references().filter(isOpen).forEach(close);
        wanted.forEach((k) => references().slice(k, k + 1).forEach(open));
      }
    },
  };
}
