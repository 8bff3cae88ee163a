"""Back, Forward and reload return to the reader's place."""

from typing import Any

from browser import Browser

PAGE = "19-sensor.html"
# The last exercise has formulas, figures and editors above it.
MARK = ".exercise:nth-last-of-type(1)"
STATE = f"""[
  Math.round(document.querySelector('{MARK}').getBoundingClientRect().top),
  [...document.querySelectorAll('details')].map((fold) => fold.open),
  [...document.querySelectorAll('.opened')].map((code) => code.textContent)]"""


def state(browser: Browser) -> Any:
    """What is on the screen, once everything has arrived."""
    browser.wait("document.readyState === 'complete'")
    browser.ask("window.linreg && linreg.ready")
    browser.ask("document.fonts.ready.then(() => 0)")
    browser.settle()
    return browser.ask(STATE)


def is_as_before(browser: Browser, before: Any) -> None:
    top, *opened = state(browser)
    assert abs(top - before[0]) <= 2, (top, before[0])
    assert opened == before[1:]


def scroll_to_mark(browser: Browser, top: int) -> Any:
    """Scrolls, and waits until the page has noted it."""
    browser.ask(f"""new Promise((noted) => {{
      const old = history.state;
      scrollBy(0, document.querySelector('{MARK}')
        .getBoundingClientRect().top - {top});
      const look = () => history.state === old ? setTimeout(look) : noted();
      look();
    }})""")
    return state(browser)


def read_on(browser: Browser) -> Any:
    """Arrives at a section, opens a chunk and a hint, and goes far past."""
    browser.load(PAGE)
    section = browser.ask("document.querySelectorAll('h2')[1].id")
    browser.load(f"{PAGE}#{section}")
    browser.press("main > .chunk .reference")
    browser.press(".hint summary")
    before = scroll_to_mark(browser, 400)
    assert abs(before[0] - 400) <= 1 and any(before[1]) and before[2], before
    return before


def follow(browser: Browser, address: str) -> None:
    browser.run("""const link = document.createElement("a");
        link.href = arguments[0];
        document.body.appendChild(link).click();""", address)
    browser.wait("location.href.endsWith(arguments[0])", address)


def history_returns_to_the_place(browser: Browser) -> None:
    before = read_on(browser)
    browser.reload()
    is_as_before(browser, before)

    # A page with this listener is loaded afresh, and not kept in memory.
    browser.run("addEventListener('unload', () => {})")
    follow(browser, "notation.html")
    browser.back()
    is_as_before(browser, before)

    follow(browser, "#ch:sensor")
    browser.wait("scrollY < 100")
    browser.press("main > .chunk .reference")
    later = scroll_to_mark(browser, 2000)
    assert not later[2]
    browser.back()
    is_as_before(browser, before)
    browser.forward()
    is_as_before(browser, later)


def is_below_the_frame(browser: Browser, target: str) -> None:
    top = browser.ask("document.getElementById(arguments[0])"
                      ".getBoundingClientRect().top", target)
    assert (48 if browser.view.is_phone else 0) <= top < 100, top


def a_link_opens_its_fold_and_is_held(browser: Browser) -> None:
    browser.load(PAGE)
    target = browser.ask("document.querySelector('.exercise ~ .exercise "
                         "details .chunk').id")
    browser.load(f"{PAGE}#{target}")
    state(browser)
    is_below_the_frame(browser, target)
    browser.run("document.querySelector('figure').style.height = '2000px'")
    browser.settle()
    is_below_the_frame(browser, target)

    scroll_to_mark(browser, 3000)
    follow(browser, "#" + target)
    browser.settle()
    is_below_the_frame(browser, target)


def the_front_page_continues_from_the_place(browser: Browser) -> None:
    before = read_on(browser)
    browser.press(".frame .book")
    browser.wait("document.querySelector('.continue[data-place]')")
    assert "sensor" in browser.ask(
        "document.querySelector('.continue').dataset.place")
    browser.press(".continue")
    browser.wait("location.href.endsWith(arguments[0])", PAGE)
    is_as_before(browser, before)


def run(browser: Browser) -> None:
    browser.check(history_returns_to_the_place)
    browser.check(a_link_opens_its_fold_and_is_held)
    browser.check(the_front_page_continues_from_the_place)
