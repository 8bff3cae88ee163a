"""Runs the tests in edition/, each of whose modules has run(browser).

usage: run_edition.py chromium|firefox [MODULE...]
A view is a site, a size and a theme. A browser reads the book in as many of
the eight as VIEWS says. The browsers' first views are opposite in all three,
and so are each one's first and second.
"""

import os
import sys
from importlib import import_module
from itertools import product
from pathlib import Path

from browser import BOOK, DESKTOP, PHONE, View
from firefox import Firefox
from reader import Reader
from server import serve

name, *modules = sys.argv[1:]
modules = modules or sorted(
    path.stem for path in Path(__file__).with_name("edition").glob("*.py"))
files, server = BOOK.as_uri(), serve()
first, *rest, last = [View(*ways) for ways in product(
    (files, server), (DESKTOP, PHONE), ("light", "dark"))]
views = [first, last, *rest] if name == "firefox" else [last, first, *rest]

browser = Firefox() if name == "firefox" else Reader()
try:
    for view in views[:int(os.environ.get("VIEWS") or 1)]:
        browser.use(**view._asdict())
        for module in modules:
            import_module("edition." + module).run(browser)
finally:
    browser.quit()
