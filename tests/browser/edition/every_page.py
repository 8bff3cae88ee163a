"""Faults that any page could have, and the findings of axe-core.

Chromium reads every page on a phone, and the other views read a few. Axe-core
is slow, so it is shown only the kinds of markup that it has not yet seen, in
both themes. With PAGES=all, every view reads the whole of every page.
"""

import os
from pathlib import Path

from browser import BOOK, Browser
from firefox import Firefox

FAULTS = Path("tests/browser/faults.js").read_text()
WHOLE = os.environ.get("PAGES") == "all"
FEW = ["index.html", "00-preface.html"]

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
    context = "html" if WHOLE or not seen else "main"
    kinds = [] if WHOLE else browser.run(PRUNE, list(seen))
    seen.update(kinds)
    for theme in ("light", "dark") if WHOLE or kinds else ():
        browser.run("document.documentElement.dataset.theme = arguments[0]",
                    theme)
        faults += browser.barriers(context)
    assert not faults, faults


def run(browser: Browser) -> None:
    seen: set[str] = set()

    def is_sound_and_accessible(browser: Browser, page: str) -> None:
        is_sound(browser, page, seen)

    reads_all = browser.view.is_phone and not isinstance(browser, Firefox)
    for page in sorted(path.name for path in BOOK.glob("*.html")):
        if WHOLE or reads_all or page in FEW:
            browser.check(is_sound_and_accessible, page)
