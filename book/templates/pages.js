// Moving about: deep links, the contents, and chunks that open in place.
"use strict";

// What the address points at may be inside a fold, and typesetting will have moved it.
function reveal() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!target) {
    return;
  }
  for (let node = target; node; node = node.parentElement) {
    if (node.tagName === "DETAILS") {
      node.open = true;
    }
  }
  target.scrollIntoView();
}

window.addEventListener("hashchange", reveal);
window.addEventListener("load", reveal);

const menu = document.querySelector(".menu");
if (menu) {
  menu.addEventListener("click", () => {
    menu.setAttribute("aria-expanded", menu.getAttribute("aria-expanded") === "false");
  });
  const here = document.querySelector("[aria-current]");
  menu.parentElement.scrollTop = here.offsetTop - innerHeight / 3;
}

function definitionsOf(reference) {
  const first = reference.getAttribute("href").split("#")[1];
  return [...document.querySelectorAll(`[data-first="${first}"]`)]
    .sort((a, b) => a.dataset.place - b.dataset.place);
}

function openInPlace(reference) {
  const opened = document.createElement("span");
  opened.className = "opened";
  const before = reference.previousSibling ? reference.previousSibling.textContent : "";
  opened.style.marginLeft = `${/ *$/.exec(before)[0].length}ch`;
  opened.innerHTML = definitionsOf(reference)
    .map((chunk) => chunk.querySelector("pre code").innerHTML).join("\n");
  const link = opened.appendChild(document.createElement("a"));
  link.href = reference.getAttribute("href");
  link.textContent = "Go to its explanation";
  reference.after(opened);
}

for (const reference of document.querySelectorAll("a.reference")) {
  if (definitionsOf(reference).length > 0) {
    reference.setAttribute("aria-expanded", false);
  }
}

document.addEventListener("click", (event) => {
  const reference = event.target.closest("a.reference[aria-expanded]");
  if (!reference || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  event.preventDefault();
  const wasOpen = reference.getAttribute("aria-expanded") === "true";
  if (wasOpen) {
    reference.nextSibling.remove();
  } else {
    openInPlace(reference);
  }
  reference.setAttribute("aria-expanded", !wasOpen);
});
