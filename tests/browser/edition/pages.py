"""Faults that any page could have, and the findings of axe-core.

A few pages are read, or with PAGES=all every one. Axe-core is slow, so it is
shown only the kinds of markup that it has not yet seen, in both themes.
"""

import os
from pathlib import Path

from browser import BOOK, Browser

FAULTS = Path("tests/browser/faults.js").read_text()
FEW = ["index.html", "00-preface.html", "19-sensor.html"]

# Removes each block that has no new kind of element, and gives the new kinds.
PRUNE = """
const [seen, found] = [new Set(arguments[0]), []];
const name = (element) => element.localName + "." + [...element.classList];
const kindOf = (element) => name(element) + name(element.matches("a")
  ? element.parentElement : element.closest(".box, .editor, pre, main"));
document.querySelectorAll(".katex-html, .katex math > *")
  .forEach((part) => part.remove());
for (const block of document.querySelectorAll(
    "main > *, .exercise > *, details > :not(summary), .index li")) {
  const kinds = block.isConnected ? [block, ...block.querySelectorAll(
    "*:not(.katex *, svg *)")].map(kindOf)
    .filter((kind) => !seen.has(kind)) : [];
  found.push(...kinds);
  if (!block.matches(".exercise, details, .index")) {
    kinds.forEach((kind) => seen.add(kind));
  }
  if (kinds.length === 0 && !block.matches("h1")) {
    block.remove();
  }
}
return [...new Set(found)];"""


def is_sound(browser: Browser, page: str, seen: set[str]) -> None:
    browser.load(page)
    faults = browser.run(FAULTS + "return window.findFaults();")
    context = "main" if seen else "html"
    kinds = browser.run(PRUNE, list(seen))
    seen.update(kinds)
    for theme in ("light", "dark") if kinds else ():
        browser.run("document.documentElement.dataset.theme = arguments[0]",
                    theme)
        faults += browser.barriers(context)
    assert not faults, faults


def run(browser: Browser) -> None:
    seen: set[str] = set()

    def is_sound_and_accessible(browser: Browser, page: str) -> None:
        is_sound(browser, page, seen)

    for page in sorted(path.name for path in BOOK.glob("*.html")):
        if page in FEW or os.environ.get("PAGES") == "all":
            browser.check(is_sound_and_accessible, page)
