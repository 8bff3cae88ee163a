"""The live figures: their numbers, their controls and their layout.

Their mathematics is tested natively, in the appendices that hold them.
"""

import json
import math
import subprocess
from pathlib import Path
from typing import Any

from browser import BOOK, PHONE, Browser, Point
from reader import Reader

NAMES = sorted(path.stem for path in Path("tangled/live/figures").glob("*.c"))
TAB, ENTER, END = "\ue004", "\ue007", "\ue010"
UP, RIGHT = "\ue013", "\ue014"


def settle(browser: Browser) -> None:
    browser.settle()
    browser.wait("!document.querySelector("
                 "'.live:not([data-state=ready], [data-state=failed])')")


def show(browser: Browser, *names: str, before: str = "") -> list[float]:
    """Puts these figures in a page, and gives their heights unloaded."""
    browser.load("index.html")
    settle(browser)
    heights = browser.run("""
        document.querySelectorAll(".live").forEach((old) => old.remove());
        document.querySelector("main").className = "";
        document.querySelector("main").insertAdjacentHTML("afterbegin",
          arguments[0].map((name) => `<figure class="live" data-name="${name}"
            data-alt="Some ${name}."></figure>`).join(""));
        const heights = [...document.querySelectorAll(".live")]
          .map((figure) => figure.offsetHeight);
        for (const source of [{text: arguments[1]}, {src: "live.js"}]) {
          document.head.append(
            Object.assign(document.createElement("script"), source));
        }
        return heights;""", names, before)
    settle(browser)
    return list(heights)


def of_each(browser: Browser, expression: str) -> list[Any]:
    return list(browser.ask(
        f"[...document.querySelectorAll('.live')].map((f) => {expression})"))


def inputs(browser: Browser) -> list[float]:
    """The values that the first figure's scene was asked for."""
    settle(browser)
    request = of_each(browser, "f.dataset.request")[0]
    return [float(word) for word in request.split()[1:]]


def agrees_with_the_native_library(browser: Browser) -> None:
    requests = of_each(browser, "f.dataset.request")
    lines = subprocess.check_output("build/checked/plain/live", text=True,
                                    input="\n".join(requests)).splitlines()
    pages = of_each(browser, "[...f.querySelectorAll('data')]"
                    ".map((data) => data.value)")
    assert len(lines) == 2 * len(pages)
    for request, outline, numbers, page in zip(
            requests, lines[::2], lines[1::2], pages):
        native = [float(numbers.split()[item[1]])
                  for item in json.loads(outline) if item[0] == "reading"]
        assert len(page) == len(native), request
        for ours, theirs in zip(map(float, page), native):
            assert math.isclose(ours, theirs, rel_tol=1e-7, abs_tol=1e-12) or (
                math.isnan(ours) and math.isnan(theirs)), (request, page)


def all_keep_their_room_and_are_legible_and_right(browser: Browser) -> None:
    heights = show(browser, *NAMES)
    for at_the_end in False, True:
        if at_the_end:
            browser.run("""
                for (const input of document.querySelectorAll(".track > *")) {
                  input.value = input.max;
                  input.dispatchEvent(new Event("input"));
                }""")
            settle(browser)
        assert set(of_each(browser, "f.dataset.state")) == {"ready"}
        assert of_each(browser, "f.offsetHeight") == heights
        agrees_with_the_native_library(browser)
        faults = of_each(browser, """[
            ...[...f.querySelectorAll(".frame")].filter((frame) =>
              frame.getBBox().height < 170).map(() => "a low plot"),
            ...[...f.querySelectorAll("text, span")].filter((words) => {
              const box = words.getBoundingClientRect();
              const room = words.closest("svg, .view").getBoundingClientRect();
              return parseFloat(getComputedStyle(words).fontSize) < 12 ||
                box.width > 0 &&
                (box.left < room.left - 2 || box.right > room.right + 2);
            }).map((words) => words.textContent),
          ].map((fault) => `${f.dataset.name}: ${fault}`)""")
        assert not any(faults), sum(faults, [])


def the_nearest_handle_takes_the_touch(browser: Browser) -> None:
    browser.load("02-multiple-regression.html")
    settle(browser)
    browser.run("document.querySelector('[data-name=projection]').remove()")
    for kind in "touch", "mouse":
        browser.centre(".live .panels")
        fourth, fifth = browser.run("""
          return [...document.querySelectorAll(".handle")]
          .slice(3).map((handle) => handle.getBoundingClientRect())
          .map(({x, y, width}) => [x + width / 2, y + width / 2])""")
        x, y = (0.6 * a + 0.4 * b for a, b in zip(fourth, fifth))
        browser.drag(kind, (x, y), (x, y + 20), (x, y + 40))
        now = inputs(browser)
        assert now[:7] + now[8:] == [1, 1, 2, 6, 4, 11, 6, 7, 13], now
        assert now[7] < 13, now
        agrees_with_the_native_library(browser)
        browser.press(".live .again")
        settle(browser)
        assert of_each(browser, "f.querySelector('data').value") == ["1"]


def along(browser: Browser, part: float) -> Point:
    _, y = browser.centre(".track")
    box = browser.ask(
        "document.querySelector('.track').getBoundingClientRect().toJSON()")
    return box["left"] + 8 + part * (box["width"] - 16), y


def a_slider_follows_a_finger_but_not_a_scroll(browser: Browser) -> None:
    browser.use(size=PHONE)
    show(browser, "degree")
    browser.drag("touch", along(browser, 0.5))
    assert inputs(browser) == [8, 0]
    browser.drag("touch", along(browser, 0.5), along(browser, 0.7),
                 along(browser, 1))
    assert inputs(browser) == [15, 0]
    browser.drag("mouse", along(browser, 1), along(browser, 0.5))
    assert inputs(browser) == [8, 0]
    x, y = along(browser, 0.1)
    top = browser.ask("scrollY")
    browser.drag("touch", (x, y), *[(x + k, y - 30 * k) for k in (1, 2, 3)])
    if isinstance(browser, Reader):
        browser.wait("scrollY > arguments[0]", top)
    assert inputs(browser) == [8, 0]


def every_kind_of_control_obeys_the_keys(browser: Browser) -> None:
    show(browser, "refinement", "points")
    browser.run("document.querySelector('.live input').focus()")
    browser.type(RIGHT + TAB + RIGHT + TAB + ENTER)
    assert inputs(browser) == [1.8e6, 1, 1]
    browser.type(TAB + ENTER + TAB + UP * 4)
    assert inputs(browser) in ([], [1e6, 0, 0])
    slope = of_each(browser, "f.querySelectorAll('data')[1].value")[1]
    assert math.isclose(float(slope), 2 - 3 / 26)
    assert not browser.barriers(".live")


def what_leaves_is_marked_and_divergence_is_named(browser: Browser) -> None:
    show(browser, "noise", "rate")
    assert of_each(browser, "f.querySelector('.off')") == [None, None]
    for name in "noise", "rate":
        browser.run(
            f"document.querySelector('[data-name={name}] input').focus()")
        browser.type(END)
    settle(browser)
    assert all(of_each(browser, "Boolean(f.querySelector('.off.orange'))"))
    assert "diverges" in of_each(browser, "f.textContent")[1]


def a_failed_load_says_so(browser: Browser) -> None:
    for fault in ("WebAssembly.instantiate = () => Promise.reject()",
                  """document.head.append = (script) =>
                    document.head.appendChild(Object.assign(script,
                      {src: script.src.replace("-code", "-missing")}))"""):
        heights = show(browser, "points", before=fault)
        words = of_each(browser, "f.innerText")[0]
        assert "could not be loaded" in words and "Some points." in words
        assert of_each(browser, "f.offsetHeight") == heights
    browser.complaints()  # of the missing file


def every_chapter_has_a_figure_and_every_figure_a_chapter(_: Browser) -> None:
    pages = [page.read_text() for page in BOOK.glob("[0-9][0-9]-*.html")
             if not page.name.startswith("00")]
    assert all('<figure class="live"' in page for page in pages)
    for name in NAMES:
        assert any(f'id="live:{name}"' in page for page in pages), name


def run(browser: Browser) -> None:
    if not (BOOK / "live-code.js").exists():
        print("ok - # SKIP the book was built without its live figures")
        return
    for test in (all_keep_their_room_and_are_legible_and_right,
                 the_nearest_handle_takes_the_touch,
                 a_slider_follows_a_finger_but_not_a_scroll,
                 every_kind_of_control_obeys_the_keys,
                 what_leaves_is_marked_and_divergence_is_named,
                 a_failed_load_says_so,
                 every_chapter_has_a_figure_and_every_figure_a_chapter):
        browser.check(test)
