"""The lettering of every figure can be read on a phone."""

from browser import BOOK, Browser

# The drawing takes the place of a figure's image, where it can be measured.
FAULTS = """
const faults = [];
const picture = document.querySelector("picture");
for (const [name, drawing] of arguments[0]) {
  picture.innerHTML = drawing;
  const frame = picture.querySelector("svg").getBoundingClientRect();
  const texts = [...picture.querySelectorAll("text")]
    .filter((text) => text.textContent.trim());
  const boxes = texts.map((text) => text.getBoundingClientRect());
  texts.forEach((text, i) => {
    const say = (fault) =>
      faults.push(`${name}: "${text.textContent.trim()}" ${fault}`);
    const {a, b} = text.getScreenCTM();
    const box = boxes[i];
    if (parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) < 11) {
      say("is too small");
    }
    if (box.left < frame.left - 2 || box.right > frame.right + 2
        || box.top < frame.top - 3 || box.bottom > frame.bottom + 3) {
      say("is cut off");
    }
    if (boxes.slice(0, i).some((other) =>
        Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1
        && Math.abs(box.top + box.bottom - other.top - other.bottom) < 16)) {
      say("runs into other lettering");
    }
  });
}
return faults;"""


def all_lettering_is_large_whole_and_apart(browser: Browser) -> None:
    browser.load("probability.html")
    assert browser.ask("document.querySelector('picture img').currentSrc"
                       ).endswith(".narrow.svg")
    drawings = [[path.name, path.read_text()]
                for path in sorted(BOOK.glob("figures/*.narrow.svg"))]
    faults = browser.run(FAULTS, drawings)
    assert drawings and not faults, faults


def run(browser: Browser) -> None:
    if browser.view.is_phone:
        browser.check(all_lettering_is_large_whole_and_apart)
