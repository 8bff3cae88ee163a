"""Runs one entrant in a process of its own, and measures it."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from problems import FOLDER, Array

BUILT = "build/release/lapack"
ANSWER = FOLDER / "answer"


class Result(NamedTuple):
    seconds: float
    megabytes: float
    answer: Array


def command(entrant: str, problem: Path) -> list[str]:
    system, _, name = entrant.partition(":")
    if system == "linreg":
        return [f"{BUILT}/linreg", "fit", str(problem), "--target", "y",
                "--json", *name.split()]
    program = {"C": [f"{BUILT}/bench-entrant"],
               "R": ["Rscript", "tests/bench/peers.R"],
               "Python": [sys.executable, "-B", "tests/bench/peers.py"]}
    return [*program[system], name, str(problem), str(ANSWER)]


def is_installed(entrant: str) -> bool:
    """Debian has every peer but fixest."""
    return entrant != "R:fread-fixest" or 0 == subprocess.call(
        ["Rscript", "-e", "library(fixest)"], stderr=subprocess.DEVNULL)


def run_once(entrant: str, problem: Path) -> Result:
    usage = FOLDER / "usage"
    printed = subprocess.check_output(
        ["/usr/bin/time", "-f", "%e %M", "-o", str(usage),
         *command(entrant, problem)])
    seconds, kibibytes = map(float, usage.read_text().split())
    if entrant.startswith("linreg:"):
        report = json.loads(printed)
        penalty = [report["strength"]] if report.get("cv_curve") else []
        answer = np.array(
            [term["estimate"] for term in report["coefficients"]] + penalty)
    else:
        answer = np.fromfile(ANSWER)
        seconds = float(printed or seconds)
    return Result(seconds, kibibytes * 1024 / 1e6, answer)


def run(entrant: str, problem: Path) -> Result:
    """Work on a text file is timed as a whole process, so is repeated here.
    The first run may have had to fetch the file from the disk."""
    runs = [run_once(entrant, problem)]
    while (problem.suffix == ".csv" and len(runs) < 5
           and (len(runs) < 3 or sum(r.seconds for r in runs) < 8)):
        runs.append(run_once(entrant, problem))
    return min(runs, key=lambda r: r.seconds)
