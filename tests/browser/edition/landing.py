"""Links to code land on the line that they mean. tests/book/links.py checks
the target of every one; here a sample is followed."""

from arrival import arrives
from browser import Browser

# Follows a link within the page, and says whether its name is then uncovered,
# on a marked line.
FOLLOW = """
const drawn = () => new Promise((done) => requestAnimationFrame(done));
window.hasLanded = () => {
  const name = document.querySelector(".anchor:target");
  const {left, right, top, height} = name.getClientRects()[0];
  const isAt = (x) => name.contains(
    document.elementFromPoint(x, top + height / 2));
  const line = getComputedStyle(name.closest("code > span"));
  return isAt(left + 2) && (isAt(right - 2) || right - left > innerWidth / 2)
    && line.backgroundColor !== "rgba(0, 0, 0, 0)";
};
window.follow = async (link) => {
  link.click();
  // Firefox follows a link some time after the click.
  for (let frame = 0; frame < 200; frame++) {
    await drawn();
    await drawn();
    if (location.hash === link.hash && hasLanded()) return true;
  }
  return false;
};
"""


def links_within_a_page_land_on_their_lines(browser: Browser) -> None:
    browser.load("04-r-squared.html")
    browser.run(FOLLOW)
    count, missed = browser.ask("""(async () => {
        const links = [...document.querySelectorAll("a.identifier, a.tie")]
          .filter((link) => link.pathname === location.pathname &&
                  link.hash.includes("/"));
        const sample = [...new Map(links.map((link) => [link.hash, link]))
          .values()].slice(0, 16);
        const missed = [];
        for (const link of [...sample, sample.at(-1)]) {
          scrollTo(0, 0);
          if (!await follow(link)) missed.push(link.hash);
        }
        return [sample.length, missed];
      })()""")
    assert count >= 8 and not missed, (count, missed)


def a_link_from_afar_lands_on_its_line(browser: Browser, name: str) -> None:
    browser.load("identifiers.html")
    browser.press(f"a.definition[href$='/{name}']")
    arrives(browser, "/" + name)
    browser.run(FOLLOW)
    browser.settle()
    assert browser.ask("hasLanded()")


def run(browser: Browser) -> None:
    browser.check(links_within_a_page_land_on_their_lines)
    browser.check(a_link_from_afar_lands_on_its_line, "lr_make_printable")
