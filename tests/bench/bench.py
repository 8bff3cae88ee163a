"""Times the library and its peers side by side, and checks that they agree.

usage: python3 bench.py [--record] [WORK...]
"""

import argparse
import csv
import subprocess
import sys
from pathlib import Path
from typing import Callable, Iterator

import numpy as np

import digits
import machine
from entrants import run
from problems import FOLDER, binary, load, text, violation

GLMNET = ["R:glmnet", "R:glmnet-tight", "R:glmnet-covariance"]

# For each work, its problem and its entrants. Ours comes first.
WORKS: dict[str, tuple[Callable[[], Path], list[str]]] = {
    "squares": (lambda: binary(500000, 100),
                ["C:fit", "C:qr", "C:floor", "R:lm", "R:lm.fit",
                 "Python:numpy", "Python:gelsy", "Python:sklearn",
                 "Python:normal"]),
    "squares-10": (lambda: binary(5000000, 100), ["C:fit"]),
    "ridge": (lambda: binary(16512, 656, "ridge"),
              ["C:ridge", "C:choose", "C:floor", "Python:ridgecv",
               "Python:ridgecv-svd"]),
    "tall": (lambda: binary(20000, 500, "lasso", 1000),
             ["C:lasso", "C:floor", *GLMNET]),
    "wide": (lambda: binary(500, 5000, "lasso", 100), ["C:lasso", *GLMNET]),
    "file": (lambda: text(1000000, 20),
             ["linreg:", "linreg:--stream", "R:fread-lm", "R:fread-lm.fit",
              "Python:pandas"]),
    "file-10": (lambda: text(10000000, 20), ["linreg:", "linreg:--stream"]),
}


def compare(work: str) -> Iterator[list[object]]:
    """The error is the distance from our answer, or a lasso's violation."""
    make_problem, entrants = WORKS[work]
    path = make_problem()
    is_lasso = entrants[0] == "C:lasso"
    ours = run(entrants[0], path)
    for entrant in entrants:
        result = ours if entrant == entrants[0] else run(entrant, path)
        whole = entrant not in ("C:floor", "C:choose")
        error = np.abs(result.answer - ours.answer).max() if whole else 0.0
        allowed = 0.05 if entrant == "R:glmnet" else 1e-3 if is_lasso else 1e-8
        if not error <= allowed:
            sys.exit(f"{work}: {entrant} differs from us by {error:.2g}")
        if is_lasso and whole:
            error = violation(load(path), result.answer)
        yield [work, entrant, f"{result.seconds:.3f}",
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
