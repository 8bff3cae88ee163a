"""The search box: what it finds, its keys, and where it leads."""

import re
from functools import cache
from pathlib import Path

from arrival import arrives
from browser import BOOK, Browser

UP, DOWN, ENTER, ESCAPE = "\ue013", "\ue015", "\ue007", "\ue00c"
BOX = "document.querySelector('.search input')"
OPTIONS = "[...document.querySelectorAll('.search [role=option]')]"
STATUS = "document.querySelector('.search [role=status]').textContent"
ACTIVE = f"{BOX}.getAttribute('aria-activedescendant')"
SHORT_PAGE = "choosing.html"


@cache
def sections() -> dict[str, str]:
    """For every id in the book, the section or chapter that it lies in."""
    found, section = {}, ""
    for page in BOOK.glob("*.html"):
        for tag, name in re.findall(r'<(\w+)[^<>]*? id="([^"]*)"',
                                    page.read_text()):
            section = name if tag in ("h1", "h2") else section
            found[name] = section
    return found


def section_of(address: str) -> str:
    return sections()[address.split("#")[1]]


def start(browser: Browser) -> None:
    browser.load(SHORT_PAGE)
    browser.type("/")
    browser.wait("book.shelves && book.shelves.areComplete")


def results(browser: Browser, query: str) -> list[tuple[str, str]]:
    """The address and the words of each result, in the box as it is."""
    return list(browser.run(f"""
        {BOX}.value = arguments[0];
        {BOX}.dispatchEvent(new Event("input"));
        return {OPTIONS}.map((each) => [each.href, each.innerText]);
        """, query))


def finds_what_a_teacher_would(browser: Browser) -> None:
    lines = Path(__file__).with_name("queries.txt").read_text().splitlines()
    rows = [line.split(" | ") for line in lines if line and line[0] != "#"]
    wrong = []
    for query, places, *latest in rows:
        found = results(browser, query)
        first = [section_of(address) for address, _ in found]
        if not set(first[:int(*latest or "1")]) & set(places.split()):
            wrong.append((query, first[:3]))
        assert not any(re.search(r"\\[a-z]|[\^_]\{|@[a-z]+:", words)
                       for address, words in found if "/writing" not in address
                       ), (query, found)
    assert len(rows) >= 100 and not wrong, wrong


def each_name_in_the_glossary_finds_its_definition(browser: Browser) -> None:
    homes: dict[str, set[str]] = {}
    for name, address in browser.ask("""searchIndex
            .filter(([kind]) => kind === "term" || kind === "synonym")
            .map(([, address, name]) => [name, address])"""):
        homes.setdefault(name, set()).add(section_of(address))
    found = browser.ask("arguments[0].map((name) => "
                        "book.search(name).results[0].entry.address)",
                        list(homes))
    wrong = [name for name, address in zip(homes, found)
             if section_of(address) not in homes[name]]
    assert len(homes) > 500 and not wrong, wrong


def finds_code_by_its_names(browser: Browser) -> None:
    for query, ending in {
            "lr_fit()": "/lr_fit", "lr_fit_line(x, y)": "/lr_fit_line",
            "lr_two_prod": "/lr_two_product", "lr_cholseky": "/lr_cholesky",
            "lib/fit/ridge.c": "#chunk:lib-fit-ridge-c",
            "through-origin": "#ex:through-origin",
            "--lasso": "#command-penalties"}.items():
        first = results(browser, query)[0]
        assert first[0].endswith(ending), (query, first)


def puts_lessons_above_exercises_and_files(browser: Browser) -> None:
    for query in ("soft thresholding lasso", "leave one out", "seedling dose"):
        is_lesson = [bool(re.search(r"/\d\d-[^#]*#(?!ex:|chunk:)", address))
                     for address, _ in results(browser, query)]
        assert all(is_lesson[:3]), (query, is_lesson)


def matches_nothing_inside_a_word(browser: Browser) -> None:
    results(browser, "OLS")
    marked = browser.ask("[...document.querySelectorAll('.search mark')]"
                         ".map((mark) => mark.textContent.toLowerCase())")
    assert "ols" in marked and "tools" not in marked, marked
    assert not results(browser, "istogra")


def says_what_it_did(browser: Browser) -> None:
    for query, message in {
            "regresion": "Showing results for “regression”.",
            "ridge zzyzx": "No section has all", "zzyzx": "Nothing in the",
            "* ~ ^ : + (": "Type a word", "constructor __proto__ " * 4: "No",
            "<img src=x onerror=a>": "No"}.items():
        results(browser, query)
        assert browser.ask(STATUS).startswith(message), query
    assert not browser.ask("document.querySelector('.search img')")
    results(browser, "")


def is_worked_by_the_keyboard(browser: Browser) -> None:
    browser.type("ridge")
    ids = browser.ask(OPTIONS + ".map((each) => each.id)")
    assert browser.ask(ACTIVE) == ids[0]
    assert not browser.barriers(".search")
    browser.type(UP)
    assert browser.ask(ACTIVE) == ids[-1]
    assert browser.ask(f"""(({{left, right, bottom}}) => left >= 0 &&
        right <= innerWidth && bottom <= innerHeight + 1)(
        {OPTIONS}.pop().getBoundingClientRect())""")
    browser.type(ESCAPE)
    assert browser.ask(f"[{BOX}.value, {BOX}.ariaExpanded]") == [
        "ridge", "false"]
    browser.type(ESCAPE)
    assert browser.ask(BOX + ".value") == ""
    browser.type("gradebook" + ESCAPE + DOWN + DOWN)
    second = browser.ask(OPTIONS + "[1].hash")
    browser.type(ENTER)
    arrives(browser, second)


def marks_in_view(browser: Browser) -> list[str]:
    arrives(browser, "")
    browser.wait("document.querySelector('main mark')")
    browser.settle()
    return list(browser.ask("""[...document.querySelectorAll("main mark")]
        .filter((mark) => (({x, y, width, height}) => mark.contains(
          document.elementFromPoint(x + width / 2, y + height / 2)))(
          mark.getClientRects()[0] || new DOMRect()))
        .map((mark) => mark.textContent.toLowerCase())"""))


def an_early_enter_waits_and_marks_the_word(browser: Browser) -> None:
    browser.load(SHORT_PAGE)
    browser.type("/anscomb quartett" + ENTER)
    assert "quartet" in marks_in_view(browser)
    assert browser.ask("location.search") == ""
    assert section_of(browser.ask("location.hash")) == "sec:quartet"


def a_word_far_below_its_heading_is_scrolled_to(browser: Browser) -> None:
    start(browser)
    results(browser, "bolted")
    (browser.tap if browser.view.is_phone else browser.press)("[role=option]")
    assert any("bolted" in word for word in marks_in_view(browser))


def a_failed_load_is_told_and_tried_again(browser: Browser) -> None:
    browser.load(SHORT_PAGE)
    browser.run("document.head.append(Object.assign("
                "document.createElement('base'), {href: 'nowhere/'}))")
    browser.type("/lasso")
    browser.wait(STATUS + ".includes('could not be loaded')")
    browser.run("document.querySelector('base').remove()")
    browser.type(DOWN)
    browser.wait(OPTIONS + ".length > 0")
    assert all("nowhere" in each for each in browser.complaints())


def run(browser: Browser) -> None:
    start(browser)
    # What is found does not depend on the view.
    if not browser.view.is_phone:
        for test in (finds_what_a_teacher_would,
                     each_name_in_the_glossary_finds_its_definition,
                     finds_code_by_its_names,
                     puts_lessons_above_exercises_and_files,
                     matches_nothing_inside_a_word, says_what_it_did):
            browser.check(test)
    browser.check(is_worked_by_the_keyboard)
    browser.check(an_early_enter_waits_and_marks_the_word)
    browser.check(a_word_far_below_its_heading_is_scrolled_to)
    browser.check(a_failed_load_is_told_and_tried_again)
