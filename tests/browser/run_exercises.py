"""Checks exercises, and runs examples, with one page's compiler.
IN_BROWSER lists their names or their chapters' numbers, or is "all". Without
it, the first exercise of each kind is checked, and every example is run."""

import os
from pathlib import Path

from browser import skip_without_editor
from exercise import part
from reader import Reader

WANTED = {word.lstrip("0")
          for word in os.environ.get("IN_BROWSER", "").split()}
SAYING = """(async () => {
    const said = [];
    const view = {say: (words) => said.push(words), onProgress() {}};
    return [await %s, said.join("\\n")];
})()"""


def attempt(reader: Reader, name: str, code: str) -> tuple[bool, str]:
    passed, report = reader.ask(SAYING % "linreg.check(...arguments, view)",
                                name, code)
    return passed, report


def is_checked_as_in_the_terminal(reader: Reader, name: str) -> None:
    passed, report = attempt(reader, name, part(name, "starter.c"))
    assert not passed and "error: " not in report, report
    assert "@" not in report.splitlines()[-1], report
    passed, report = attempt(reader, name, part(name, "solution.c"))
    assert passed, report
    mistakes = reader.ask(f"linreg.load('kits/{name}.js')")["mistakes"]
    listed = Path("build/exercises", name, "mistakes.txt")
    assert len(mistakes) >= 2 or not listed.exists()
    for mistake in mistakes:
        assert mistake["message"] in listed.read_text()


def each_mistake_is_diagnosed(reader: Reader, name: str) -> None:
    mistakes = reader.ask(f"linreg.load('kits/{name}.js')")["mistakes"]
    assert mistakes
    for mistake in mistakes:
        passed, report = attempt(reader, name, mistake["code"])
        assert report.endswith(mistake["message"].strip()), (mistake, report)
        assert not passed


def the_example_runs(reader: Reader, name: str) -> None:
    ran, report = reader.ask(
        SAYING % "linreg.runExample(arguments[0],"
        " linreg.catalogue.examples[arguments[0]], [], view)", name)
    assert ran and "printed nothing" not in report, report


def chosen(*names: str) -> bool:
    return bool(WANTED & {"all", *(name.lstrip("0") for name in names)})


skip_without_editor()
reader = Reader()
try:
    reader.open("index.html")
    reader.ask("Promise.all(['compiler.js', 'runner.js', 'check.js']"
               ".map((path) => linreg.load(path)))")
    kinds: set[str] = set()
    for line in Path("build/manifest.tsv").read_text().splitlines():
        row = line.split("\t")
        if row[0] == "exercise" and row[5] == "yes" and (
                chosen(row[2], row[1].split("-")[0]) if WANTED
                else row[3] not in kinds):
            reader.check(is_checked_as_in_the_terminal, row[2])
            if row[3] != "lab":
                reader.check(each_mistake_is_diagnosed, row[2])
            kinds.add(row[3])
    for example in reader.ask("linreg.catalogue.examples"):
        if chosen(example) or not WANTED:
            reader.check(the_example_runs, example)
finally:
    reader.quit()
