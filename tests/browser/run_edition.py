"""Runs the tests in edition/, each of whose modules has run(browser).

usage: run_edition.py chromium|firefox [MODULE...]
Each browser reads the book in two ways, which between them have both sites,
sizes and themes. With VIEWS=all it reads in all eight; VIEWS=1 is the first.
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
views = {
    "chromium": [View(files, PHONE, "light"), View(server, DESKTOP, "dark")],
    "firefox": [View(files, DESKTOP, "light"), View(server, PHONE, "dark")],
}[name]
if os.environ.get("VIEWS") == "all":
    views = [View(*ways) for ways in product(
        (files, server), (PHONE, DESKTOP), ("light", "dark"))]
elif os.environ.get("VIEWS"):
    views = [views[int(os.environ["VIEWS"]) - 1]]

browser = Firefox() if name == "firefox" else Reader()
try:
    for view in views:
        browser.use(**view._asdict())
        for module in modules:
            import_module("edition." + module).run(browser)
finally:
    browser.quit()
