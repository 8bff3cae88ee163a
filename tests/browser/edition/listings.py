"""Chunks that open in place, and what is copied from a listing."""

from pathlib import Path

from browser import Browser

EXAMPLE = "[id='chunk:examples-chunks-c']"
CONTROL, ENTER = "\ue009", "\ue007"


def with_control(browser: Browser, key: str) -> None:
    browser.send("PerformActions", actions=[{
        "type": "key", "id": "keyboard", "actions": [
            {"type": "key" + way, "value": each} for way, each in (
                ("Down", CONTROL), ("Down", key),
                ("Up", key), ("Up", CONTROL))]}])


def pasted(browser: Browser) -> str:
    browser.run("document.body.appendChild(document.createElement('textarea'))"
                ".focus({preventScroll: true})")
    with_control(browser, "v")
    browser.wait("document.activeElement.value")
    return str(browser.run("""const box = document.activeElement;
        box.remove();
        return box.value;"""))


def copied_by_hand(browser: Browser, first: str, last: str) -> str:
    """Selects from one piece of the example's text to another."""
    browser.run("""const [root, first, last] = arguments;
        const walker = document.createTreeWalker(
          document.querySelector(root), NodeFilter.SHOW_TEXT);
        const find = (words) => {
          while (!walker.nextNode().data.includes(words));
          return [walker.currentNode, walker.currentNode.data.indexOf(words)];
        };
        const [start, [node, at]] = [find(first), find(last)];
        getSelection().setBaseAndExtent(...start, node, at + last.length);
        """, EXAMPLE, first, last)
    with_control(browser, "c")
    return pasted(browser)


def a_chunk_opens_and_copies_as_c(browser: Browser) -> None:
    program = Path("tangled/examples/chunks.c").read_text().strip()
    browser.load("00-preface.html")
    for is_open in (False, True):
        browser.press(EXAMPLE + " .copy")
        assert pasted(browser) == program[program.index("#include"):]
        assert copied_by_hand(browser, "total", "printf") == (
            "total = 0;\n    total += 1 + 2 + 4;\n"
            "    total += 6 + 7;\n    printf")
        assert browser.ask("!!document.querySelector('.opened')") == is_open
        browser.press(EXAMPLE + " .reference")
    browser.type(ENTER)
    assert "1 + 2 + 4;\ntotal += 6 + 7;" in browser.ask(
        "document.querySelector('.opened').innerText")
    assert copied_by_hand(browser, "2", "6") == "2 + 4;\ntotal += 6"
    browser.press(".listing .copy")
    assert pasted(browser) == "make setup all\nmake test"


def a_file_copies_as_it_is_tangled(browser: Browser, page: str,
                                   file: str) -> None:
    """Its chunks are nested, or are continued in later chapters."""
    browser.load(page)
    chunk = "[id='chunk:%s']" % file.replace("/", "-").replace(".", "-")
    browser.run("document.querySelectorAll('details')"
                ".forEach((fold) => { fold.open = true; })")
    browser.press(chunk + " .copy")
    _, *lines = Path("tangled", file).read_text().splitlines()
    assert [*filter(None, pasted(browser).splitlines())] == [
        *filter(None, lines)]


def run(browser: Browser) -> None:
    browser.check(a_chunk_opens_and_copies_as_c)
    if not browser.view.is_phone:
        browser.check(a_file_copies_as_it_is_tangled,
                      "07-gradient-descent.html", "include/linreg/descent.h")
