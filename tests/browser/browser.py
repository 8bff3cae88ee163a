"""What the tests ask of any browser."""

import base64
import subprocess
import tarfile
import time
import traceback
from functools import cache
from pathlib import Path
from typing import Any, Callable, NamedTuple

BOOK = Path("book/html").resolve()
PHONE, DESKTOP = (375, 700), (1280, 900)

Point = tuple[float, float]


class View(NamedTuple):
    """How the book is being read."""
    site: str = BOOK.as_uri()
    size: tuple[int, int] = DESKTOP
    theme: str = "light"

    @property
    def is_phone(self) -> bool:
        return self.size == PHONE

    def __str__(self) -> str:
        return "from %s, %d px, %s" % (
            "files" if self.site.startswith("file:") else "a server",
            self.size[0], self.theme)


@cache
def axe_core() -> str:
    path = subprocess.check_output(
        ["sh", "chapters/tools/setup/npm.sh", "find", "axe-core"], text=True)
    with tarfile.open(path.strip()) as archive:
        file = archive.extractfile("package/axe.min.js")
        assert file
        return file.read().decode()


class Browser:
    view = View()

    def send(self, name: str, **parameters: Any) -> Any:
        """A WebDriver command, by the name that Marionette gives it."""
        raise NotImplementedError

    def emulate(self, view: View) -> None:
        raise NotImplementedError

    def complaints(self) -> list[str]:
        """What has gone wrong in the pages since the last call."""
        raise NotImplementedError

    def quit(self) -> None:
        raise NotImplementedError

    def use(self, **changes: Any) -> None:
        """Changes the view, until the end of the test."""
        self.view = self.view._replace(**changes)
        self.emulate(self.view)

    def visit(self, url: str) -> None:
        self.send("Navigate", url=url)

    def load(self, address: str, site: str = "") -> None:
        url = f"{site or self.view.site}/{address}"
        # Otherwise the browser would keep the page, or the reader's place.
        if self.ask("location.href").split("#")[0] == url.split("#")[0]:
            self.visit("about:blank")
        self.visit(url)
        self.ask("window.linreg && linreg.ready")

    def back(self) -> None:
        self.send("Back")

    def forward(self) -> None:
        self.send("Forward")

    def reload(self) -> None:
        self.send("Refresh")

    def run(self, script: str, *values: Any) -> Any:
        return self.send("ExecuteScript", script=script, args=values)

    def ask(self, expression: str, *values: Any) -> Any:
        """The expression's value, or what it promises."""
        return self.run("return " + expression, *values)

    def wait(self, expression: str, *values: Any) -> None:
        deadline = time.monotonic() + 120
        while not self.ask(f"Boolean({expression})", *values):
            assert time.monotonic() < deadline, "never true: " + expression
            time.sleep(0.05)

    def settle(self) -> None:
        """Waits until the page has been drawn again."""
        self.ask("new Promise((drawn) => requestAnimationFrame("
                 "() => requestAnimationFrame(() => drawn(0))))")

    def centre(self, selector: str) -> Point:
        """The middle of an element, which is scrolled to if it is hidden."""
        x, y = self.run("""
            const element = document.querySelector(arguments[0]);
            const middle = ({x, y, width, height} =
                element.getClientRects()[0]) =>
              [x + width / 2, y + height / 2];
            if (!element.contains(document.elementFromPoint(...middle()))) {
              element.scrollIntoView(
                {block: "center", inline: "nearest", behavior: "instant"});
            }
            return middle();""", selector)
        return x, y

    def point(self, kind: str, *actions: Point | str) -> None:
        """Moves a mouse or a touch to each point; "Down" and "Up" press."""
        self.send("PerformActions", actions=[{
            "type": "pointer", "id": kind, "parameters": {"pointerType": kind},
            "actions": [
                {"type": "pointer" + a, "button": 0} if isinstance(a, str) else
                {"type": "pointerMove", "x": round(a[0]), "y": round(a[1]),
                 "duration": 0} for a in actions]}])

    def drag(self, kind: str, start: Point, *path: Point) -> None:
        self.point(kind, start, "Down", *path, "Up")

    def press(self, selector: str) -> None:
        self.drag("mouse", self.centre(selector))

    def tap(self, selector: str) -> None:
        self.drag("touch", self.centre(selector))

    def hover(self, selector: str) -> None:
        self.point("mouse", self.centre(selector))

    def type(self, keys: str) -> None:
        """Types into whatever has the focus."""
        self.send("PerformActions", actions=[{
            "type": "key", "id": "keyboard",
            "actions": [{"type": kind, "value": key}
                        for key in keys for kind in ("keyDown", "keyUp")]}])

    def photograph(self, path: str) -> None:
        Path(path).write_bytes(base64.b64decode(
            self.send("TakeScreenshot", full=False)))

    def print(self, path: str) -> None:
        Path(path).write_bytes(base64.b64decode(self.send("Print")))

    def barriers(self, context: Any = "html") -> list[str]:
        """The serious and critical findings of axe-core in part of a page."""
        if not self.ask("Boolean(window.axe)"):
            self.run("document.head.append(Object.assign(document."
                     "createElement('script'), {text: arguments[0]}))",
                     axe_core())
        return list(self.ask("""window.axe.run(arguments[0], {
              resultTypes: ["violations"], preload: false, iframes: false,
            }).then(({violations}) => violations
              .filter(({impact}) => ["serious", "critical"].includes(impact))
              .flatMap(({id, nodes}) => nodes.slice(0, 5).map((node) =>
                `${id} at ${node.target}: ${node.failureSummary}`)))""",
                             context))

    def check(self, test: Callable[..., None], *words: Any) -> None:
        """Runs one test, and reports as the shell tests do."""
        view = self.view
        name = " ".join([test.__name__, *map(str, words), f"({view})"])
        try:
            test(self, *words)
            complaints = self.complaints()
            assert not complaints, complaints
            print("ok -", name, flush=True)
        except Exception:
            print("not ok -", name)
            print(traceback.format_exc().split("Stacktrace")[0][-1500:])
            self.complaints()
        if self.view != view:
            self.use(**view._asdict())


def skip_without_editor() -> None:
    if not (BOOK / "editor").exists():
        print("ok - # SKIP the book was built without its editor")
        raise SystemExit
