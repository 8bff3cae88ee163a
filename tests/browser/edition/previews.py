"""References to equations, boxes and terms, shown in place."""

from arrival import arrives
from browser import Browser

TAB, ESCAPE = "\ue004", "\ue00c"
PANEL = "document.querySelector('.preview')"
THEOREM = "main a[href$='#thm:svd']"


def shows(browser: Browser, link: str, words: str) -> None:
    """The panel is on the screen, typeset, and clear of its reference."""
    browser.wait(f"!{PANEL}.hidden"
                 f" && {PANEL}.innerText.includes(arguments[0])", words)
    browser.ask("document.fonts.ready.then(() => 0)")
    browser.settle()
    faults = browser.run(f"""
        const panel = {PANEL}, box = panel.getBoundingClientRect();
        const link = document.querySelector(arguments[0]);
        const own = link.getBoundingClientRect();
        const {{clientWidth, clientHeight, scrollWidth}} =
          document.documentElement;
        return Object.entries({{
          outside: box.left < 0 || box.right > clientWidth || box.top < 0 ||
            box.bottom > clientHeight || scrollWidth > clientWidth,
          covers: box.top < own.bottom && box.bottom > own.top,
          raw: panel.querySelector(".math:not(:has(.katex)), .katex-error"),
          ids: panel.querySelector("[id]"),
          unnamed: link.getAttribute("aria-describedby") !== panel.id,
        }}).filter(([, holds]) => holds).map(([fault]) => fault);""", link)
    assert not faults, faults


def hover_shows_each_kind(browser: Browser) -> None:
    for label, words in {
            "eq:quadratic": "(", "thm:svd": "singular value decomposition",
            "def:hat-matrix": "Hat matrix and leverage"}.items():
        link = f"main a[href$='#{label}']"
        browser.hover(link)
        shows(browser, link, words)
        browser.type(ESCAPE)
        assert browser.ask(PANEL + ".hidden")


def the_mouse_may_enter_it_and_leave(browser: Browser) -> None:
    browser.hover(THEOREM)
    shows(browser, THEOREM, "Theorem")
    browser.hover(".preview .head")
    assert not browser.barriers(".preview")
    browser.ask("new Promise((done) => setTimeout(done, 400))")
    assert not browser.ask(PANEL + ".hidden")
    browser.point("mouse", (2, 2))
    browser.wait(PANEL + ".hidden")


def focus_shows_it(browser: Browser) -> None:
    browser.run("""const before = document.createElement("button");
        document.querySelector(arguments[0]).before(before);
        before.focus();""", THEOREM)
    browser.type(TAB)
    shows(browser, THEOREM, "Theorem")
    browser.type(ESCAPE)
    assert browser.ask(f"{PANEL}.hidden && document.activeElement.matches("
                       "arguments[0])", THEOREM)


def a_failed_load_leaves_the_link(browser: Browser) -> None:
    link = "main a[href$='#def:ridge']"
    browser.run("document.head.append(Object.assign("
                "document.createElement('base'), {href: 'nowhere/'}))")
    browser.hover(link)
    shows(browser, link, "could not be loaded")
    browser.run("document.querySelector('base').remove()")
    browser.type(ESCAPE)
    assert all("nowhere" in each for each in browser.complaints())


def a_tap_shows_it_and_another_follows(browser: Browser) -> None:
    link = "main a[href$='#def:normal-distribution']"
    browser.tap(link)
    shows(browser, link, "Definition")
    browser.tap("main td")
    browser.wait(PANEL + ".hidden")
    browser.tap(link)
    shows(browser, link, "Definition")
    browser.tap(".preview > :last-child a" if browser.view.is_phone else link)
    arrives(browser, "#def:normal-distribution")


def a_term_shows_its_entry(browser: Browser) -> None:
    browser.load("choosing.html")
    link = "a[href$='#gloss:standard-error']"
    (browser.tap if browser.view.is_phone else browser.hover)(link)
    shows(browser, link, "sampling distribution")


def run(browser: Browser) -> None:
    browser.load("notation.html")
    for test in (hover_shows_each_kind, the_mouse_may_enter_it_and_leave,
                 focus_shows_it, a_failed_load_leaves_the_link,
                 a_tap_shows_it_and_another_follows, a_term_shows_its_entry):
        browser.check(test)
