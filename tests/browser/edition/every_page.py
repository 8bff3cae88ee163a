"""Faults that any page could have, and the findings of axe-core.

Every page is searched for faults in the first phone-sized view of Chromium,
and a few in the other views. Axe-core is slow, and reads only those few.
With PAGES=all, both read every page in every view.
"""

import os
from pathlib import Path

from browser import BOOK, Browser
from firefox import Firefox

FAULTS = Path("tests/browser/faults.js").read_text()
FEW = ["index.html", "00-preface.html"]
ALL = sorted(path.name for path in BOOK.glob("*.html"))


def is_sound(browser: Browser, page: str) -> None:
    browser.load(page)
    faults = browser.run(FAULTS + "return window.findFaults();")
    assert not faults, faults


def is_sound_and_accessible(browser: Browser, page: str) -> None:
    is_sound(browser, page)
    barriers = browser.barriers()
    assert not barriers, barriers


def run(browser: Browser) -> None:
    for page in ALL:
        if page in FEW or os.environ.get("PAGES") == "all":
            browser.check(is_sound_and_accessible, page)
        elif browser.view.is_phone and not isinstance(browser, Firefox):
            browser.check(is_sound, page)
