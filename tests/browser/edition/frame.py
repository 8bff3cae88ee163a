"""What surrounds the text: the contents, the theme, the front page, print."""

import subprocess
import tempfile
from pathlib import Path

from browser import BOOK, PHONE, Browser

PAGE = "probability.html"
PAPER = {"light": "rgb(255, 254, 251)", "dark": "rgb(25, 28, 32)"}
THEME_IS = "document.documentElement.dataset.theme === arguments[0]"
IS_ON_TOP = """(element => element.contains(document.elementFromPoint(
  ...(({x, y, width, height}) => [x + width / 2, y + height / 2])(
    element.getBoundingClientRect()))))(document.querySelector(arguments[0]))
"""


def contents_and_search_are_at_hand(browser: Browser) -> None:
    browser.load(PAGE)
    browser.run("document.querySelectorAll('h2')[2].scrollIntoView()")
    browser.settle()
    assert browser.ask(IS_ON_TOP, ".search input")
    if browser.view.is_phone:
        assert not browser.ask(IS_ON_TOP, ".sidebar")
        browser.tap(".menu")
    browser.wait(IS_ON_TOP, ".expanded li:nth-child(3) [aria-current]")
    browser.press(".expanded li:nth-child(2) a")
    browser.wait(IS_ON_TOP, "h2:nth-of-type(2):target")


def has_theme(browser: Browser, theme: str) -> None:
    """A figure is an image, and takes its colours from the same scheme."""
    assert browser.ask("getComputedStyle(document.body).backgroundColor"
                       ) == PAPER[theme]
    assert browser.ask("[...document.images].every((image) => getComputedStyle"
                       "(image).colorScheme === arguments[0])", theme)


def the_theme_is_the_systems_until_chosen(browser: Browser) -> None:
    system = browser.view.theme
    other, = set(PAPER) - {system}
    browser.load("notation.html")
    has_theme(browser, system)
    try:
        browser.press(".theme")
        has_theme(browser, other)
        browser.load("choosing.html")
        has_theme(browser, other)
        # Nothing is drawn before a plain script in the head has run.
        assert browser.ask("!!document.querySelector('head script"
                           "[src=\"theme.js\"]:not([defer], [async])')")
        # It outlasts the cookie, even on a page that has never seen it.
        browser.run("document.cookie = 'linreg-theme=; max-age=0'")
        browser.load("pitfalls.html")
        browser.wait(THEME_IS, other)
    finally:
        browser.run("book.memory.set('theme', null)")
    browser.reload()
    browser.wait(THEME_IS, system)
    browser.use(theme=other)
    browser.wait(THEME_IS, other)


def the_front_page_offers_ways_in(browser: Browser) -> None:
    browser.load("index.html")
    assert browser.ask("[...document.querySelectorAll('.route h3')]"
                       ".map((title) => title.textContent)") == [
        "Statistics", "Machine learning", "Numerical methods"]
    assert browser.ask("document.querySelector('a[href$=pdf]')"
                       ".getAttribute('href')") == "linear-regression.pdf"
    assert (BOOK / "linear-regression.pdf").resolve() == Path(
        "book/linear-regression.pdf").resolve()
    if (BOOK / "live-code.js").exists():
        browser.wait("document.querySelector('.live svg')")
    browser.press(".route a")
    browser.wait("document.title.startsWith('Simple')")


def a_chapters_foot_leads_along_a_route(browser: Browser) -> None:
    browser.load("02-multiple-regression.html")
    browser.press(".jumps a")
    browser.wait("location.pathname.endsWith('04-r-squared.html')")


def what_is_wide_scrolls_by_keyboard(browser: Browser) -> None:
    browser.use(size=PHONE)
    browser.load("00-preface.html")
    browser.wait("document.querySelector('[data-more=right]')")
    browser.run("document.querySelector('[data-more=right]').focus()")
    browser.type("\ue014")
    browser.wait("document.activeElement.matches('[data-more~=left]')")


def print_has_the_text_and_no_controls(browser: Browser) -> None:
    browser.load("00-preface.html")
    with tempfile.NamedTemporaryFile() as pdf:
        browser.print(pdf.name)
        text = subprocess.check_output(["pdftotext", pdf.name, "-"], text=True)
        greys = subprocess.check_output(
            ["pdftoppm", "-gray", "-r", "20", "-l", "1", pdf.name])
    assert "grams in all" in text
    assert not {"Copy", "Contents", "Search"} & set(text.split())
    assert sum(greys) / len(greys) > 200 and min(greys[20:]) < 200


def run(browser: Browser) -> None:
    browser.check(contents_and_search_are_at_hand)
    browser.check(the_theme_is_the_systems_until_chosen)
    browser.check(the_front_page_offers_ways_in)
    browser.check(a_chapters_foot_leads_along_a_route)
    if browser.view.is_phone:
        browser.check(what_is_wide_scrolls_by_keyboard)
    if browser.view.theme == "dark":
        browser.check(print_has_the_text_and_no_controls)
