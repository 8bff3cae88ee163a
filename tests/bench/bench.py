"""Times the library and its peers side by side, and checks that they agree.

usage: python3 bench.py [--record] [WORK...]
"""

import argparse
import csv
import math
import subprocess
import sys
from typing import Iterator

import digits
import machine
from entrants import is_installed, run
from problems import FOLDER
from works import WORKS


def compare(name: str) -> Iterator[list[object]]:
    work = WORKS[name]
    path = work.problem()
    ours = run(work.entrants[0], path)
    for entrant in work.entrants:
        if not is_installed(entrant):
            print(f"{name}: {entrant} is not installed", file=sys.stderr)
            continue
        result = ours if entrant == work.entrants[0] else run(entrant, path)
        error = (0.0 if entrant == "C:floor" else
                 work.judge(path, ours.answer, result.answer))
        if math.isnan(error):
            sys.exit(f"{name}: the answer of {entrant} is not ours")
        yield [name, entrant, f"{result.seconds:.4f}",
               f"{result.seconds / ours.seconds:.2f}",
               f"{result.megabytes:.0f}", f"{error:.1e}"]


def times(works: list[str]) -> Iterator[list[object]]:
    yield ["work", "entrant", "seconds", "ratio", "megabytes", "error"]
    for work in works:
        yield from compare(work)


def kernels() -> Iterator[list[object]]:
    yield ["kernels", "task", "operations", "seconds"]
    for kind in "plain", "lapack":
        printed = subprocess.check_output(
            f"build/release/{kind}/bench-kernels", text=True)
        for line in printed.splitlines():
            yield [kind, *line.split()]


def main() -> None:
    everything = [*WORKS, "kernels", "digits", "machine"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", action="store_true")
    parser.add_argument("works", nargs="*", default=everything)
    asked = parser.parse_args()
    if set(asked.works) - set(everything):
        parser.error("the works are " + ", ".join(everything))
    if asked.record and set(asked.works) != set(everything):
        parser.error("a record must come from one whole run")
    if asked.record and not is_installed("R:fread-fixest"):
        parser.error("a record needs R's package fixest")
    FOLDER.mkdir(parents=True, exist_ok=True)
    timed = [work for work in asked.works if work in WORKS]
    sources = {"times": times(timed), "kernels": kernels(),
               "digits": digits.measure(), "machine": machine.describe()}
    tables: dict[str, list[list[object]]] = {}
    for name, rows in sources.items():
        if name in asked.works or (name == "times" and timed):
            for row in rows:
                tables.setdefault(name, []).append(row)
                print(f"{row[0]:<12} {row[1]:<22}",
                      *(f"{cell:>10}" for cell in row[2:]), flush=True)
            print()
    for name, table in tables.items() if asked.record else ():
        with open(f"data/record/{name}.csv", "w", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(table)


if __name__ == "__main__":
    main()
