"""The reader's work, which nothing may lose."""

import subprocess
import tempfile
import time
from pathlib import Path

from browser import Browser
from checking import FIRST, NAME
from exercise import Exercise, part
from reader import Reader

FILL = """(() => {
    for (let size = 1 << 22, k = 0; size > 0; k++) {
        try { localStorage.setItem('filler' + k, 'x'.repeat(size)); }
        catch { size >>= 1; }
    }})()"""


def afresh(reader: Reader) -> Exercise:
    """Any file of the book can clear the storage, and the icon is quickest."""
    reader.open("icon.svg")
    reader.ask("localStorage.clear()")
    reader.open(FIRST)
    return Exercise(reader, NAME)


def progress_shows_on_other_pages(browser: Browser, done: str) -> None:
    browser.load("index.html")
    browser.wait(f"document.querySelector('[href=\"{FIRST}\"] .tally')"
                 ".textContent.startsWith('1/')")
    browser.wait("document.querySelector('.work span')"
                 f".textContent.startsWith('{done} of')")


def typing_survives_a_reload(browser: Browser) -> None:
    browser.load(FIRST)
    exercise = Exercise(browser, "running-spread")
    exercise.press(".CodeMirror")
    exercise.editor("setCursor(0, 0)")
    browser.type("// mine ")
    browser.wait(exercise.element(".editor") + ".textContent.includes('mine')")
    browser.load(FIRST)
    assert exercise.code() == "// mine " + part("running-spread", "starter.c")


def a_reset_keeps_the_attempt(reader: Reader) -> None:
    exercise = afresh(reader)
    exercise.write("first")
    exercise.press(".reset")
    assert exercise.code() == part(NAME, "starter.c")
    exercise.write("second")
    reader.find(exercise.place + "option:nth-child(2)").click()
    assert exercise.code() == "first"
    reader.find(exercise.place + "option:nth-child(3)").click()
    assert exercise.code() == "second"


def a_second_tab_keeps_in_step(reader: Reader) -> None:
    exercise, first = afresh(reader), reader.driver.current_window_handle
    reader.driver.switch_to.new_window("tab")
    reader.open(FIRST)
    exercise.write("from the second")
    reader.driver.close()
    reader.driver.switch_to.window(first)
    reader.wait(exercise.element(".editor") + ".textContent.includes('from')")
    assert exercise.code() == "from the second"


def a_save_that_was_missed_is_kept(reader: Reader) -> None:
    exercise = afresh(reader)
    reader.ask("(localStorage.setItem(arguments[0], JSON.stringify({code:"
               " 'theirs', attempts: [], time: 5})), "
               + exercise.element(".CodeMirror")
               + ".CodeMirror.setValue('mine'))", "linreg-work-1:" + NAME)
    assert reader.ask(f"linreg.work.get('{NAME}').attempts") == ["theirs"]


def work_of_another_edition_opens(reader: Reader) -> None:
    exercise = afresh(reader)
    for name, value in (
            (NAME, '{"hints":1,"attempts":["a"],"time":1767225600000,'
                   '"code":"old","passed":"old"}'),
            ("running-spread", "not a record"),
            ("since-removed", '{"attempts":[],"time":1,"code":"gone"}')):
        reader.ask("localStorage.setItem(...arguments)",
                   "linreg-work-1:" + name, value)
    reader.open(FIRST)
    assert (exercise.code(), exercise.text(".state")) == ("old", "✓ Done")
    assert Exercise(reader, "running-spread").code() == "not a record"
    with tempfile.TemporaryDirectory() as folder:
        work = downloaded(reader, ".work .download", Path(folder))
        assert (work / "since-removed/since-removed.c").read_text() == "gone"


def downloaded(reader: Reader, button: str, folder: Path) -> Path:
    reader.command("Browser.setDownloadBehavior", behavior="allow",
                   downloadPath=str(folder))
    reader.press(button)
    for _ in range(600):
        if not (folder / "work.zip").exists():
            time.sleep(0.05)
    subprocess.run(["unzip", "-q", "work.zip"], cwd=folder, check=True)
    return folder / "work"


def full_storage_is_announced(reader: Reader) -> None:
    exercise = afresh(reader)
    assert not exercise.shows(".warning")
    reader.ask(FILL)
    exercise.write("precious")
    assert exercise.shows(".warning")
    leaving = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert reader.ask(leaving)
    with tempfile.TemporaryDirectory() as folder:
        work = downloaded(reader, exercise.place + ".download", Path(folder))
        assert (work / NAME / f"{NAME}.c").read_text() == "precious"
    reader.ask("localStorage.clear()")
    exercise.write("precious still")
    assert not exercise.shows(".warning") and not reader.ask(leaving)
    reader.open(FIRST)
    assert exercise.code() == "precious still"


def no_storage_is_announced_at_once(reader: Reader) -> None:
    script = reader.driver.execute_cdp_cmd(
        "Page.addScriptToEvaluateOnNewDocument",
        {"source": "Object.defineProperty(window, 'localStorage',"
                   " {get() { throw 1; }})"})
    reader.open(FIRST)
    reader.command("Page.removeScriptToEvaluateOnNewDocument", **script)
    assert Exercise(reader, NAME).shows(".warning")


def upload(reader: Reader, file: Path) -> str:
    said = "document.querySelector('.work .said').textContent"
    reader.ask(said + " = ''")
    reader.find(".work input").send_keys(str(file))
    reader.wait(said)
    return str(reader.ask(said))


def work_goes_to_the_terminal_and_back(reader: Reader) -> None:
    exercise = afresh(reader)
    reader.ask(f"linreg.work.change('{NAME}', {{code: 'é', passed: 'é',"
               " hints: 2, attempts: ['early']})")
    with tempfile.TemporaryDirectory() as folder:
        work = downloaded(reader, ".work .download", Path(folder))
        assert {file.name: file.read_text("utf-8")
                for file in (work / NAME).iterdir()} == {
            f"{NAME}.c": "é", ".passed": "é", ".hints": "\n\n",
            "attempt-1.c": "early"}
        for file in f"{NAME}.c", ".passed":
            (work / NAME / file).write_bytes(b"later\r\n")
        subprocess.run(["zip", "-qr", "back.zip", "work"], cwd=folder,
                       check=True)
        assert "Loaded 1 of" in upload(reader, Path(folder, "back.zip"))
        assert "is not a zip" in upload(reader, work / NAME / f"{NAME}.c")
    assert (exercise.code(), exercise.text(".state")) == ("later\n", "✓ Done")
    assert reader.ask(f"linreg.work.get('{NAME}').attempts") == ["early", "é"]
