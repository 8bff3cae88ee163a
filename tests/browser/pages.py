"""Reading: every page, the search box, links, and chunks that open."""

from pathlib import Path

from reader import Reader

FAULTS = Path("tests/browser/faults.js").read_text()


def is_sound_on_a_phone(reader: Reader, page: str) -> None:
    reader.open(page, 375)
    reader.driver.execute_script(FAULTS)
    faults = reader.ask("findFaults()")
    assert not faults, faults


def has_enough_contrast(reader: Reader, theme: str) -> None:
    reader.use_theme(theme)
    reader.open("04-r-squared.html")
    reader.driver.execute_script(FAULTS)
    assert reader.ask("leastContrast()") >= 4.5
    dark = reader.ask("getComputedStyle(document.body).backgroundColor")
    assert (dark == "rgb(25, 28, 32)") == (theme == "dark")


def is_in_view(reader: Reader, identifier: str) -> None:
    reader.wait(f"decodeURIComponent(location.hash) === '#{identifier}'"
                " && document.readyState === 'complete'")
    reader.wait("(box => box.height > 0 && box.top > -2 && box.top < 850)("
                f"document.getElementById('{identifier}')"
                ".getBoundingClientRect())")


def search_finds(reader: Reader, words: str, identifier: str) -> None:
    reader.open("01-simple-regression.html", 375)
    box = reader.find(".search input")
    box.send_keys(words)
    reader.wait("document.querySelector('.search li a')")
    box.send_keys("\n")
    is_in_view(reader, identifier)


def search_treats_markup_as_text(reader: Reader) -> None:
    reader.open("index.html")
    reader.find(".search input").send_keys("<img src=x> (")
    reader.wait("document.querySelector('.search li')")
    assert reader.find(".search ol").text == "Nothing in the book matches."


def a_deep_link_opens_its_fold(reader: Reader) -> None:
    target = "chunk:exercises-soft-threshold-check-c"
    reader.open("17-lasso.html#" + target)
    is_in_view(reader, target)


def a_chunk_opens_in_place(reader: Reader) -> None:
    reader.open("00-preface.html")
    reference = reader.find("a.reference")
    reference.click()
    assert "1 + 2 + 4;\ntotal += 6 + 7;" in reader.find(".opened").text
    reference.send_keys("\n")
    assert not reader.ask("document.querySelector('.opened')")


def a_chunk_brings_code_from_later_chapters(reader: Reader) -> None:
    reader.open("07-gradient-descent.html")
    reader.find("a.reference[href$='further-options-of-descent']").click()
    assert "size_t batch;" in reader.find(".opened").text


def leads_to(reader: Reader, page: str, link: str, words: str) -> None:
    reader.open(page)
    element = reader.find(link)
    identifier = element.get_attribute("href").split("#")[1]
    element.click()
    is_in_view(reader, identifier)
    assert words in reader.find(f"[id='{identifier}']").text


def the_contents_unfold_on_a_phone(reader: Reader) -> None:
    reader.open("16-ridge.html", 375)
    assert not reader.find(".sidebar .contents").is_displayed()
    reader.find(".menu").click()
    assert reader.find(".sidebar .contents").is_displayed()
    reader.find(".next a").click()
    reader.wait("document.title.startsWith('The lasso')")
