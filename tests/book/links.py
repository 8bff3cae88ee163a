"""Holds each link's target against the link, or against the chapter's source.
It reports as the shell tests do."""

import json
import re
from html import unescape
from itertools import pairwise
from pathlib import Path
from typing import Iterator

BOOK = Path("book/html")
PAGES = {path.name: path.read_text() for path in BOOK.glob("*.html")}


def text_of(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html))


# The text of each name that has an anchor, and of its line.
ANCHORS = {
    f"{page}#{anchor}": (name, text_of(line))
    for page, html in PAGES.items() for line in html.split("\n")
    for anchor, name in re.findall('class="anchor" id="(.*?)">(.*?)<', line)}


def links(html: str, kind: str) -> Iterator[tuple[str, str]]:
    for tag, inside in re.findall("<a ([^>]*)>(.*?)</a>", html):
        if re.search(f'class="{kind}[ "]', tag):
            yield re.findall('href="(.*?)"', tag)[0], text_of(inside)


def defines(address: str, name: str) -> bool:
    marked, line = ANCHORS.get(address, ("", ""))
    return marked == name and bool(re.search(
        rf"^\w[\w *]*\b{name}\([^;]*$|^\w.*\b{name}\(.*\) {{|^TEST\({name}\)"
        rf"|^#define {name}\b|^}} {name};"
        rf"|^(typedef enum {{| )[\w ,=<]*\b{name}\b *([,=}}/]|$)", line))


def every_identifier_leads_to_its_definition() -> Iterator[tuple[str, bool]]:
    for html in PAGES.values():
        for address, name in links(html, "identifier"):
            yield address, defines(address, name)


def the_index_leads_to_lines_with_the_name() -> Iterator[tuple[str, bool]]:
    for entry in re.findall("<li><code>(.*?)</code>(.*?)</li>",
                            PAGES["identifiers.html"]):
        for address, _ in links(entry[1], "definition"):
            yield address, defines(address, entry[0])
        for address, _ in links(entry[1], "place"):
            yield address, ANCHORS.get(address, "?")[0] == entry[0]


def every_tie_leads_to_what_it_names() -> Iterator[tuple[str, bool]]:
    excerpts = {address.split("#")[1]: html for address, html in previews()}
    for source in Path("chapters").rglob("*.nw"):
        for label, rest in re.findall(
                r"\{#((?:eq|def|thm|alg):[\w-]+)([^\n]*(?:\n[^\n]*)??)\}$",
                source.read_text(), re.M):
            # A box's own links come before those of its equations.
            ties = {role: address for address, role in
                    reversed(list(links(excerpts[label], "tie")))}
            for role, quoted, name in re.findall(
                    r'\b(code|test)=(?:"([^"]*)"|(\w+))', rest):
                name, address = name or quoted, ties[role]
                slug = re.sub(r"[\W_]+", "-", name).strip("-")
                yield f"{label} {role}", (
                    address.endswith("#chunk:" + slug)
                    or defines(address, name))


def previews() -> Iterator[list[str]]:
    for script in BOOK.glob("*.previews.js"):
        for line in script.read_text().split("\n")[1:-2]:
            yield json.loads(line.rstrip(","))


def every_reference_has_a_whole_excerpt() -> Iterator[tuple[str, bool]]:
    whole = {address for address, html in previews() if all(
        html.count(f"<{tag}") == html.count(f"</{tag}>")
        for tag in ("div", "span")) and len(text_of(html)) > 8}
    for page, html in PAGES.items():
        for other, label in re.findall(
                'href="([^"#]*)(#(?:eq|def|thm|alg|gloss):[^"]*)"', html):
            yield page + label, (other or page) + label in whole


def every_route_can_be_followed() -> Iterator[tuple[str, bool]]:
    """Each chapter's foot offers the chapter that follows it on a route."""
    pages = {label: f"{source.stem}.html"
             for source in Path("chapters").glob("*.nw")
             for label in re.findall(r"{#(ch:[\w-]+)", source.read_text())}
    for route in re.findall(r'{\.route .*chapters="(.*?)"',
                            Path("chapters/00-preface.nw").read_text()):
        for here, there in pairwise(pages[label] for label in route.split()):
            offers = re.findall('<p class="next.*?</p>', PAGES[here], re.S)
            yield (f"{here} to {there}",
                   "".join(offers).count(f'href="{there}"') == 1)


for test, too_few in ((every_identifier_leads_to_its_definition, 300),
                      (the_index_leads_to_lines_with_the_name, 300),
                      (every_tie_leads_to_what_it_names, 300),
                      (every_reference_has_a_whole_excerpt, 300),
                      (every_route_can_be_followed, 30)):
    outcomes = list(test())
    wrong = [what for what, is_right in outcomes if not is_right]
    passed = len(outcomes) > too_few and not wrong
    print("ok -" if passed else "not ok -", test.__name__,
          f"({len(outcomes)} links)", *wrong[:10])
